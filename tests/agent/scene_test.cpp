#include "tests/agent/lab.h"

#include <set>

using namespace playscope;
using namespace playscope::test;

class SceneTest : public LabSuite {
    Q_OBJECT

    Json search(const std::string& query) { return lab().call("hierarchy_search", {{"query", query}})["matches"]; }
    Json childrenOf(const Json& parent) { return lab().call("get_hierarchy", {{"parent", parent}})["children"]; }
    Json mutate(const std::string& reference, const char* action, const Json& value)
    {
        return lab().call("mutate_game_object", {{"reference", reference}, {"action", action}, {"value", value}});
    }

private slots:
    void initTestCase_data() { addRuntimes(); }

    void hazard16_treeAndSearchCoverDontDestroyOnLoadAndAdditiveScenes()
    {
        lab().stage("MakeInNewScene", {"Overlay", "Popup"});
        Json scenes = lab().call("get_hierarchy")["children"];
        COMPARE_JSON(column(scenes, "name"),
                     R"(["Main", "Overlay", "DontDestroyOnLoad", "Assets and hidden objects"])"_json);
        COMPARE_JSON(scenes[0]["child_count"], 0);
        COMPARE_JSON(column(childrenOf(scenes[1]["reference"]), "name"), R"(["Popup"])"_json);
        COMPARE_JSON(column(childrenOf(scenes[2]["reference"]), "name"), R"(["Keeper"])"_json);
        COMPARE_JSON(search("popup")[0]["scene"], "Overlay");
        COMPARE_JSON(search("keeper")[0]["scene"], "DontDestroyOnLoad");
    }

    void hazard18_theSameAgentResolvesEveryBindingInBothShapes()
    {
        QFETCH_GLOBAL(QString, unity);
        Json status = lab().call("runtime_status");
        VERIFY_HAS(status["unity_version"], unity);
        COMPARE_JSON(status["unavailable"], Json::array());
        COMPARE_JSON(status["scene_count"], 2);
        QVERIFY(status["managed_used_bytes"] > 0 && status["object_count"] >= 2);
    }

    void hazard17_inactiveHiddenAndAssetObjectsAreFoundAndLabelled()
    {
        const std::string asleep = lab().make("Asleep");
        lab().make("Under Sleeper", asleep);
        mutate(asleep, "set_active", false);
        lab().stage("MakeHidden", {"Secret"});
        lab().stage("LoadPrefab", {"Prefabs/Crate"});

        COMPARE_JSON(search("under sleeper")[0]["active"], false);
        COMPARE_JSON(
            lab().call("hierarchy_search", {{"query", "under sleeper"}, {"active_only", true}})["total_matches"], 0);
        for (const auto& [name, location] : {std::pair("Secret", "hidden"), std::pair("Crate", "asset")}) {
            Json found = search(name)[0];
            COMPARE_JSON(found["location"], location);
            QVERIFY(found["scene"].is_null());
            COMPARE_JSON(lab().call("inspect_game_object", referenceTo(found["reference"]))["location"], location);
        }
        COMPARE_JSON(column(search("crate"), "location"), R"(["asset", "asset"])"_json);
        const Json outside =
            childrenOf(itemWith(lab().call("get_hierarchy")["children"], "kind", "no_scene")["reference"]);
        COMPARE_JSON(itemWith(outside, "name", "Crate")["location"], "asset");
        QCOMPARE(codeOf(lab().call("mutate_game_object", {{"path", "Crate"}, {"action", "destroy"}})), "write_failed");
    }

    void hazard19_idsThatShareTheirLowHalfStayApart()
    {
        lab().stage("MakeMany", {referenceTo(lab().make("Brood")), 12});
        std::set<std::string> ids;
        for (Json& match : search("brood/child")) {
            ids.insert(toText(match["instance_id"]));
            COMPARE_JSON(lab().call("inspect_game_object", referenceTo(match["reference"]))["name"], match["name"]);
            COMPARE_JSON(search(toText(match["instance_id"]))[0]["name"], match["name"]);
        }
        QCOMPARE(ids.size(), 12U);
    }

    void aPathInALargeSceneNeedsNoCensusAndStillNoticesATwin()
    {
        const std::unique_ptr<Lab> large = ownLab({"--objects", "3000"});
        const auto write = [&large](const char* path, int value) {
            return large->call("write_member",
                               {{"path", path}, {"component", "Marker"}, {"member", "number"}, {"value", value}});
        };
        const auto censuses = [&large] { return large->call("runtime_status")["hierarchy_revision"]; };
        large->call("hierarchy_search", {{"fresh", true}});
        const Json taken = censuses();

        const std::string shelf = large->make("Shelf");
        const std::string box = large->make("Box/Lid", shelf);
        large->make("Box", large->make("Other"));
        large->call("mutate_game_object", {{"reference", shelf}, {"action", "set_active"}, {"value", false}});
        QCOMPARE(codeOf(write("Shelf/Box/Lid", 4)), "ok");
        QCOMPARE(codeOf(write("/Other/Box", 5)), "ok");
        COMPARE_JSON(
            large->call("read_member", {{"reference", box}, {"component", "Marker"}, {"member", "number"}})["value"],
            4);
        // It is in DontDestroyOnLoad.
        COMPARE_JSON(large->call("inspect_game_object", {{"path", "Keeper"}})["name"], "Keeper");
        large->waitFrames(100);
        COMPARE_JSON(censuses(), taken);

        large->make("Lid", large->make("Box", shelf));
        QCOMPARE(codeOf(write("Shelf/Box/Lid", 6)), "ambiguous");
        large->make("Keeper");
        QCOMPARE(codeOf(write("Keeper", 7)), "ambiguous");
        QCOMPARE(codeOf(write("Shelf/Nothing", 8)), "object_unavailable");
        QVERIFY(censuses() > taken);
    }

    void hazard20_aPathThatTwoSiblingsShareIsRefusedWithBoth()
    {
        const std::string robot = lab().make("Robot");
        const std::array bodies{lab().make("Body", robot), lab().make("Body", robot)};
        const Json refused = lab().call(
            "write_member", {{"path", "Robot/Body"}, {"component", "Marker"}, {"member", "number"}, {"value", 1}});
        QCOMPARE(codeOf(refused), "ambiguous");
        for (const std::string& body : bodies) {
            VERIFY_HAS(refused, body.c_str());
            COMPARE_JSON(
                lab().call("read_member",
                           {{"component_reference", body}, {"component", "Marker"}, {"member", "number"}})["value"],
                0);
        }
        QCOMPARE(codeOf(lab().call("list_components", {{"path", "robot"}})), "object_unavailable");
        VERIFY_HAS(lab().call("read_member", {{"path", "Robot"}, {"component", "Nope"}, {"member", "x"}}),
                   "Transform, Marker");
    }

    void hazard21_aMissingScriptIsListedAmongTheOthers()
    {
        lab().stage("MakeBroken", {"Wreck"});
        Json components = lab().call("list_components", {{"path", "Wreck"}})["components"];
        COMPARE_JSON(column(components, "type"),
                     R"(["UnityEngine.Transform", "missing script", "UnityEngine.SpriteRenderer"])"_json);
        COMPARE_JSON(components[1]["missing_script"], true);
        QVERIFY(!itemWith(search("missing script"), "name", "Wreck").is_null());
    }

    void hazard22_aHugeHierarchyComesInBoundedPagesWhileFramesGoOn()
    {
        const auto big = ownLab();
        const std::string parent = big->make("Crowd");
        big->stage("MakeMany", {referenceTo(parent), 50'000});
        const int framesBefore = big->call("runtime_status")["frames"];

        Json found = big->call("hierarchy_search", {{"query", "child"}, {"limit", 500}});
        COMPARE_JSON(found["total_matches"], 50'000);
        COMPARE_JSON(found["truncated"], true);
        COMPARE_JSON(found["next_offset"], found["matches"].size());
        QVERIFY2(big->call("runtime_status")["frames"] > framesBefore + 10, "the census was spread over frames");

        Json page = big->call("get_hierarchy", {{"parent", parent}, {"limit", 500}, {"offset", 49'000}});
        COMPARE_JSON(page["total"], 50'000);
        COMPARE_JSON(page["children"].back()["name"], "Child " + std::to_string(page["next_offset"].get<int>() - 1));

        // A large scene is searched from its last census, but never from before a change made through us.
        big->call("mutate_game_object",
                  {{"reference", page["children"][0]["reference"]}, {"action", "rename"}, {"value", "Renamed"}});
        COMPARE_JSON(column(big->call("hierarchy_search", {{"query", "renamed"}})["matches"], "path"),
                     R"(["Crowd/Renamed"])"_json);
    }

    void aSearchPutsTheBestMatchFirstAndIgnoresCase()
    {
        const std::string parent = lab().make("Große Äpfel");
        lab().make("Stiel", parent);
        lab().make("Äpfel");
        lab().make("Äpfelbaum");
        COMPARE_JSON(column(search("äPFEL"), "name"), R"(["Äpfel", "Äpfelbaum", "Große Äpfel", "Stiel"])"_json);
        COMPARE_JSON(column(search("pfel/st"), "path"), R"(["Große Äpfel/Stiel"])"_json);
        COMPARE_JSON(column(search("ticker"), "name"), R"(["Keeper"])"_json);
        Json nothing = lab().call("hierarchy_search", {{"query", "no such thing"}});
        QVERIFY(nothing["matches"].empty() && nothing["scanned"] > 4);
    }

    void theRankedSearchGivesItsPointsAndReasons()
    {
        const std::string player = lab().make("Player");
        lab().make("Hat", player);
        Json byName =
            lab().call("find_game_objects", {{"query", "player"}, {"required_dynamic_behaviours", {"marker"}}});
        COMPARE_JSON(column(byName["matches"], "score"), R"([100, 53])"_json);
        COMPARE_JSON(byName["matches"][1]["reasons"], R"(["path", "required dynamic behaviours", "active"])"_json);
        COMPARE_JSON(column(byName["matches"], "confidence"), R"(["high", "medium"])"_json);
        COMPARE_JSON(byName["ambiguous"], false);

        Json byRole = lab().call("find_game_objects", {{"role", "player"}});
        COMPARE_JSON(column(byRole["matches"], "name"), R"(["Player", "Hat"])"_json);
        COMPARE_JSON(byRole["ambiguous"], true);
        COMPARE_JSON(column(lab().call("find_game_objects", {{"scene", "dontdestroy"}})["matches"], "name"),
                     R"(["Keeper"])"_json);

        Json discovered = lab().call("discover_runtime", {{"query", "ticker"}});
        COMPARE_JSON(discovered["objects"][0]["name"], "Keeper");
        COMPARE_JSON(discovered["types"][0]["full_name"], "Lab.Ticker");
    }

    void eachMutationGivesTheValueReadBack()
    {
        const std::string thing = lab().make("Thing");
        COMPARE_JSON(mutate(thing, "rename", "Widget")["previous"], "Thing");
        mutate(thing, "set_tag", "Player");
        mutate(thing, "set_layer", 5);
        mutate(thing, "set_static", true);
        mutate(thing, "set_position", {1, 2.5, -3});
        mutate(thing, "set_scale", {{"y", 4}});
        QVERIFY(std::abs(mutate(thing, "set_rotation", {0, 0, -90})["value"][2].get<double>() - 270) < 0.01);

        Json seen = lab().call("inspect_game_object", referenceTo(thing));
        COMPARE_JSON(Json({seen["name"], seen["tag"], seen["layer"], seen["is_static"], seen["local_position"],
                           seen["local_scale"]}),
                     R"(["Widget", "Player", 5, true, [1.0, 2.5, -3.0], [1.0, 4.0, 1.0]])"_json);
    }

    void whatUnityRefusesIsAnErrorAndChangesNothing()
    {
        const std::string thing = lab().make("Stubborn");
        const Json before = lab().call("inspect_game_object", referenceTo(thing));
        QCOMPARE(codeOf(mutate(thing, "set_tag", "NoSuchTag")), "write_failed");
        QCOMPARE(codeOf(mutate(thing, "set_layer", 32)), "invalid_value");
        QCOMPARE(codeOf(mutate(thing, "set_position", {1, "NaN", 3})), "invalid_value");
        QCOMPARE(codeOf(mutate(thing, "set_position", {1, 2})), "invalid_value");
        QCOMPARE(codeOf(mutate(thing, "rename", 5)), "invalid_value");
        QCOMPARE(codeOf(lab().call("mutate_game_object", {{"reference", thing}, {"action", "rename"}})),
                 "invalid_arguments");
        QCOMPARE(codeOf(lab().call("mutate_game_object", {{"reference", before["components"][1]["component_reference"]},
                                                          {"action", "destroy"}})),
                 "reference_kind_mismatch");
        COMPARE_JSON(lab().call("inspect_game_object", referenceTo(thing)), before);
    }

    void aCopyGoesBesideItsOriginalAndDestroyingNeedsItsOwnCapability()
    {
        lab().stage("MakeInNewScene", {"Annex", "Original"});
        Json copy = lab().call("mutate_game_object", {{"path", "Original"}, {"action", "duplicate"}});
        COMPARE_JSON(lab().call("inspect_game_object", referenceTo(copy["reference"]))["scene"], "Annex");

        const Json destroy{{"reference", copy["reference"]}, {"action", "destroy"}};
        QCOMPARE(codeOf(ToolClient(lab().sandbox, "writer", "writes").call("mutate_game_object", destroy)),
                 "destructive_permission_required");
        COMPARE_JSON(search("original").size(), 2);
        COMPARE_JSON(lab().call("mutate_game_object", destroy)["status"], "destroyed");
        COMPARE_JSON(search("original").size(), 1);
    }

    void componentsAreAddedDisabledAndRemoved()
    {
        const std::string thing = lab().make("Carrier");
        const auto manage = [&](const char* action, Json arguments) {
            arguments["action"] = action;
            return lab().call("manage_component", arguments);
        };
        const auto components = [&] { return lab().call("list_components", referenceTo(thing))["components"]; };
        const Json added = manage(
            "add", {{"object_reference", thing}, {"class", "Ticker"}, {"namespace", "Lab"}})["component_reference"];
        manage("add", {{"path", "Carrier"}, {"class", "BoxCollider"}});
        manage("set_enabled", {{"component_reference", added}, {"enabled", false}});
        manage("set_enabled", {{"path", "Carrier"}, {"component", "Collider"}, {"enabled", false}});
        COMPARE_JSON(column(components(), "enabled"), R"([null, true, false, false])"_json);

        QCOMPARE(codeOf(manage("add", {{"object_reference", thing}, {"class", "Lab.Item"}})), "type_unavailable");
        QCOMPARE(codeOf(manage("remove", {{"path", "Carrier"}, {"component", "Transform"}})), "write_failed");
        QCOMPARE(codeOf(manage("remove", {{"component_reference", thing}})), "reference_kind_mismatch");
        QCOMPARE(codeOf(manage("remove", {{"component_reference", added}})), "ok");
        COMPARE_JSON(column(components(), "class"), R"(["Transform", "Marker", "BoxCollider"])"_json);
    }

    void onlyThePersonSelects()
    {
        COMPARE_JSON(lab().call("get_selected_object")["selected"], false);
        QCOMPARE(codeOf(lab().call("inspect_game_object")), "selection_required");
        QCOMPARE(codeOf(lab().call("build_reference_graph")), "selection_required");
        QCOMPARE(codeOf(lab().call("select_object", referenceTo(lab().make("Chosen")))), "tool_not_allowed");
    }

    void hazard37_callsWorkAfterTheGameDestroysEverythingAndLoadsAScene()
    {
        const auto own = ownLab();
        COMPARE_JSON(own->call("hierarchy_search")["scanned"], 1);
        const Json oldScene = own->call("get_hierarchy")["children"][0]["reference"];
        own->stage("RemoveEverything");
        own->waitFrames(3);
        COMPARE_JSON(own->call("get_hierarchy")["children"][0]["name"], "Second");
        COMPARE_JSON(own->call("hierarchy_search")["scanned"], 0);
        QCOMPARE(codeOf(own->call("get_hierarchy", {{"parent", oldScene}})), "reference_expired");

        QCOMPARE(codeOf(own->call("load_scene", {{"name", "Nowhere"}})), "object_unavailable");
        QCOMPARE(codeOf(own->call("load_scene", {{"build_index", 7}})), "object_unavailable");
        QCOMPARE(codeOf(own->call("load_scene")), "invalid_arguments");
        COMPARE_JSON(own->call("load_scene", {{"build_index", 0}, {"additive", true}})["scene"], "Main");
        COMPARE_JSON(own->call("runtime_status")["scene_count"], 2);
        COMPARE_JSON(own->call("load_scene", {{"name", "Second"}})["status"], "loaded");
        COMPARE_JSON(own->call("runtime_status")["scene_count"], 1);
    }
};

QTEST_GUILESS_MAIN(SceneTest)
#include "scene_test.moc"
