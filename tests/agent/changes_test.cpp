#include "tests/agent/lab.h"
#include "tests/gateway/support/link_peers.h"

#include <QJsonDocument>

using namespace playscope;
using namespace playscope::test;

class ChangesTest : public QObject {
    Q_OBJECT

    static Json step(const char* tool, const Json& arguments) { return {{"tool", tool}, {"arguments", arguments}}; }

private slots:
    void undoGoesToTheObjectThatWasWrittenAndNeverToOneInItsPlace()
    {
        Lab lab;
        const auto undo = [&](const Json& written) {
            return lab.call("undo_changes", {{"change_id", written["change_id"]}});
        };
        const Json first = lab.read("Values", "items[0]")["reference"];
        const Json ofObject = lab.write("Values", "items[0].count", 3);
        const Json ofStruct = lab.write("Values", "ranks[0].level", 3);
        for (const char* list : {"items", "ranks"})
            lab.invoke(lab.read("Values", list)["reference"], "RemoveAt", {0});

        QCOMPARE(codeOf(undo(ofStruct)), "value_changed");
        // The game has let go of the item, which is then either restored or gone.
        const bool isRestored = codeOf(undo(ofObject)) == "ok";
        QVERIFY(isRestored ? lab.read(first, "count")["value"] == 0
                           : codeOf(lab.read(first, "count")) == "reference_collected");
        COMPARE_JSON(
            Json({lab.read("Values", "items[0].count")["value"], lab.read("Values", "ranks[0].level")["value"]}),
            Json({3, 3}));
    }

    void aSetterThatThrowsAfterItsChangeLeavesAListedChange()
    {
        Lab lab;
        QCOMPARE(codeOf(lab.write("Values", "Clamped", -1)), "write_failed");
        VERIFY_HAS(lab.write("Values", "Halfway", 5), "see change 1");
        Json changes = lab.call("list_changes")["changes"];
        COMPARE_JSON(column(changes, "saveable"), Json::array({false}));
        VERIFY_HAS(changes[0]["summary"], "Halfway: 0 → 5");
    }

    void aPathOrASearchInABatchSeesTheChangesBeforeIt()
    {
        Lab lab;
        lab.make("Old");
        const Json activate{{"path", "New"}, {"action", "set_active"}, {"value", false}};
        Json batch = lab.call(
            "batch", {{"calls",
                       {step("mutate_game_object", {{"path", "Old"}, {"action", "rename"}, {"value", "New"}}),
                        step("mutate_game_object", activate), step("hierarchy_search", {{"query", "New"}}),
                        step("invoke_method", {{"type", "Lab.Stage"}, {"method", "Make"}, {"arguments", {"New"}}}),
                        step("mutate_game_object", activate)}}});
        COMPARE_JSON(column(batch["results"][2]["result"]["matches"], "active"), Json::array({false}));
        COMPARE_JSON(batch["results"][4]["error"]["code"], "ambiguous");
        COMPARE_JSON(Json({batch["failed"], batch["same_frame"]}), Json({1, false}));
    }

    void changesAreListedByWhomAndUndoneOneOrAll()
    {
        Lab lab;
        const Json item = lab.read("Values", "items[1]")["reference"];
        const Json first = lab.write("Values", "int32", 1)["change_id"];
        lab.write("Values", "int32", 2);
        lab.write("Values", "items[1]", nullptr);
        lab.write("Values", "StatsProperty.title", "boss");
        lab.call("mutate_game_object", {{"path", "Keeper"}, {"action", "set_position"}, {"value", {1, 2, 3}}});
        lab.invoke("Methods", "Count");
        lab.sandbox.call("write_member",
                         {{"path", "Keeper"}, {"component", "Values"}, {"member", "text"}, {"value", "from a shell"}});
        lab.stage("Collect");

        const QJsonArray seenByShell = lab.sandbox.call("list_changes").value("changes").toArray();
        QCOMPARE(seenByShell.at(6)["client"], "cli");
        Json own = lab.call("list_changes")["changes"];
        COMPARE_JSON(column(own, "undoable"), R"([true, true, true, true, true, false, false])"_json);
        COMPARE_JSON(own[0]["summary"], "Keeper (Values).int32: 0 → 1");

        QCOMPARE(codeOf(lab.call("undo_changes", {{"change_id", first}})), "value_changed");
        QCOMPARE(codeOf(lab.call("undo_changes", {{"change_id", own[5]["change_id"]}})), "write_failed");
        QCOMPARE(codeOf(lab.call("undo_changes", {{"change_id", 7}})), "not_found");
        Json undone = lab.call("undo_changes", {{"all", true}});
        COMPARE_JSON(Json({undone["undone"], undone["skipped"].size()}), R"([5, 2])"_json);
        COMPARE_JSON(lab.read("Values", "int32")["value"], 0);
        COMPARE_JSON(lab.read("Values", "items[1]")["reference"], item);
        COMPARE_JSON(lab.read("Values", "StatsProperty.title")["kind"], "null");
        COMPARE_JSON(lab.call("inspect_game_object", {{"path", "Keeper"}})["local_position"],
                     R"([0.0, 0.0, 0.0])"_json);
        COMPARE_JSON(lab.read("Values", "text")["value"], "from a shell");
        VERIFY_HAS(lab.call("undo_changes", {{"change_id", first}}), "undone already");

        const Json overwritten = lab.write("Ticker", "recomputed", 1)["change_id"];
        VERIFY_HAS(lab.call("undo_changes", {{"change_id", overwritten}}), "from 1 to 42");
    }

    void anEditSetIsAppliedInALaterRunAndReportsWhatNoLongerFits()
    {
        Lab lab;
        lab.write("Values", "int32", 1);
        lab.write("Values", "int32", 2);
        // Through a reference of its own, as the workbench edits a nested object.
        lab.write(lab.read("Values", "items[1]")["reference"], "count", 9);
        lab.call("write_member", {{"type", "Lab.Values"}, {"member", "staticText"}, {"value", "kept"}});
        lab.call("mutate_game_object", {{"path", "Keeper"}, {"action", "set_layer"}, {"value", 3}});
        for (const char* name : {"Twin", "Absent"})
            lab.call("write_member",
                     {{"reference", lab.make(name)}, {"component", "Marker"}, {"member", "number"}, {"value", 5}});
        lab.write("Values", "nothing", referenceTo(lab.read("Values", "items[0]")["reference"]));
        lab.write("Values", "boxed.small", 3);
        Json saved = lab.call("save_edit_set", {{"name", "cheats"}});
        COMPARE_JSON(saved["edit_count"], 7);
        VERIFY_HAS(saved["skipped"], "Values).nothing");

        lab.restart();
        lab.make("Twin");
        lab.make("Twin");
        QFile file(lab.sandbox.home() + "/data/edit-sets.json");
        QVERIFY(file.open(QFile::ReadWrite));
        // As if a new build of the game had made that field wider.
        const QByteArray stored = file.readAll().replace("System.Int16", "System.SByte");
        QVERIFY(stored.contains("\"version\""));
        lab.sandbox.run({"stop"});
        file.seek(0);
        file.write(stored);
        file.close();

        const QJsonObject applied = lab.sandbox.call("apply_edit_set", {{"name", "cheats"}});
        QCOMPARE(applied["applied"], 4);
        COMPARE_JSON(column(Json::parse(jsonText(applied).toStdString())["skipped"], "code"),
                     R"(["ambiguous", "object_unavailable", "target_type_mismatch"])"_json);
        ToolClient client(lab.sandbox, "again");
        const auto read = [&](const char* member) {
            return client.call("read_member",
                               {{"path", "Keeper"}, {"component", "Values"}, {"member", member}})["value"];
        };
        COMPARE_JSON(Json({read("int32"), read("items[1].count"), read("staticText"), read("boxed.small")}),
                     R"([2, 9, "kept", 5])"_json);
        COMPARE_JSON(client.call("list_edit_sets")["sets"], Json::array());
        QCOMPARE(codeOf(client.call("delete_edit_set", {{"name", "cheats"}})), "not_found");
    }

    void onlyThePersonHasAnEditSetAppliedOnEachRun()
    {
        Lab lab;
        lab.write("Values", "int32", 7);
        lab.call("write_member",
                 {{"reference", lab.make("Latecomer")}, {"component", "Marker"}, {"member", "number"}, {"value", 5}});
        lab.call("save_edit_set", {{"name", "mine"}});
        const QJsonObject automate{{"name", "mine"}, {"automatic", true}};
        QCOMPARE(codeOf(lab.call("automate_edit_set", {{"name", "mine"}, {"automatic", true}})), "tool_not_allowed");
        QCOMPARE(errorCode(lab.sandbox.call("automate_edit_set", automate)), "tool_not_allowed");
        QCOMPARE(errorCode(AdminClient(lab.sandbox, "workbench")
                               .request("call", {{"tool", "automate_edit_set"}, {"arguments", automate}})),
                 "");
        QCOMPARE(codeOf(lab.call("save_edit_set", {{"name", "mine"}})), "tool_not_allowed");

        lab.restart();
        QVERIFY(waitUntil([&] { return lab.read("Values", "int32")["value"] == 7; }));
        lab.write("Values", "int32", 8);
        const Json number{
            {"reference", lab.make("Latecomer")}, {"component", "Marker"}, {"member", "number"}, {"value", 5}};
        COMPARE_JSON(lab.call("wait_for", number)["met"], true);

        // The next gateway knows that this run has had its edits.
        lab.sandbox.run({"stop"});
        ToolClient client(lab.sandbox, "again");
        COMPARE_JSON(client.call("wait_for", {{"path", "Keeper"},
                                              {"component", "Values"},
                                              {"member", "int32"},
                                              {"value", 7},
                                              {"timeout_ms", 500}})["met"],
                     false);
        QVERIFY(lab.sandbox.run({"audit"}).output.contains("edit set 'mine'"));
    }

    void twoSnapshotsDifferInExactlyWhatChanged()
    {
        Lab lab;
        const std::string root = lab.make("Root");
        lab.make("Arm", root);
        const std::string second = lab.make("Arm", root);
        const std::string leg = lab.make("Leg", root);
        const Json before = lab.call("take_snapshot", referenceTo(root))["snapshot"];
        COMPARE_JSON(lab.call("diff_snapshots", {{"before", before}})["total"], 0);

        lab.call("write_member", {{"reference", second}, {"component", "Marker"}, {"member", "number"}, {"value", 3}});
        lab.call("mutate_game_object", {{"reference", leg}, {"action", "destroy"}});
        Json difference = lab.call("diff_snapshots", {{"before", before}});
        COMPARE_JSON(difference["differences"][0],
                     Json({{"path", "/Arm#2:Marker.number"}, {"change", "changed"}, {"before", "0"}, {"after", "3"}}));
        COMPARE_JSON(itemWith(difference["differences"], "path", "/Leg.name")["change"], "removed");
        COMPARE_JSON(lab.call("diff_snapshots", {{"before", difference["after"]}, {"after", before}})["total"],
                     difference["total"]);
        QCOMPARE(codeOf(ToolClient(lab.sandbox, "other").call("diff_snapshots", {{"before", before}})), "not_found");

        const Json values = lab.call("take_snapshot", referenceTo(lab.referenceOf("Values")))["snapshot"];
        lab.write("Values", R"(byMood["Merry"].packed.flag)", true);
        lab.write("Values", "cube[1,2,3]", 1);
        COMPARE_JSON(column(lab.call("diff_snapshots", {{"before", values}})["differences"], "path"),
                     Json::array({"cube[1,2,3]", "byMood[7].packed.flag"}));
        COMPARE_JSON(lab.read("Values", "getterRuns")["value"], 0);
    }

    void aBatchRunsInOrderInOneFrameWithEachCallCheckedAndAudited()
    {
        Lab lab;
        const std::string ticker = lab.referenceOf("Ticker");
        Json calls = Json::array();
        for (int index = 0; index < 60; ++index) {
            calls.push_back(step("write_member", {{"reference", ticker}, {"member", "level"}, {"value", index}}));
            calls.push_back(
                step("read_member",
                     {{"path", "Keeper"}, {"component", "Ticker"}, {"member", index % 2 == 0 ? "level" : "ticks"}}));
        }
        Json batch = lab.call("batch", {{"calls", calls}});
        COMPARE_JSON(Json({batch["failed"], batch["same_frame"]}), R"([0, true])"_json);
        COMPARE_JSON(batch["results"][119]["frame"], batch["results"][0]["frame"]);
        COMPARE_JSON(batch["results"][119]["result"]["value"], batch["results"][3]["result"]["value"]);
        QVERIFY(batch["results"][117]["result"]["value"] == 58);

        ToolClient reader(lab.sandbox, "reader", "read");
        Json mixed = reader.call(
            "batch",
            {{"calls", {calls[0], step("batch", {{"calls", calls}}), step("read_member", Json::object()), calls[1]}}});
        COMPARE_JSON(
            column(column(Json({mixed["results"][0], mixed["results"][1], mixed["results"][2]}), "error"), "code"),
            R"(["write_permission_required", "tool_not_allowed", "invalid_arguments"])"_json);
        QVERIFY(mixed["results"][3]["result"]["value"] == 59);
        COMPARE_JSON(column(reader.call("get_activity_log")["events"], "operation").size(), 5);

        // More than fits in a reply: each call still has its entry.
        const Json large(100, step("inspect_managed_object", referenceTo(lab.referenceOf("Values"))));
        QCOMPARE(lab.call("batch", {{"calls", large}})["results"].size(), 100U);
    }

    void anUnlistedToolIsFoundAndCalledAsItself()
    {
        Lab lab;
        Json found = lab.call("find_tools", {{"query", "undo changes"}});
        COMPARE_JSON(found["tools"][0]["name"], "undo_changes");
        QVERIFY(found["tools"][0]["inputSchema"]["properties"].contains("change_id"));
        const QString all = shown(column(lab.call("find_tools")["tools"], "name"));
        QVERIFY(all.contains("wait_for") && !all.contains("copy_bytes") && !all.contains("select_object"));
        QCOMPARE(codeOf(lab.call("call_tool", step("copy_bytes", Json::object()))), "tool_not_found");
        QCOMPARE(codeOf(lab.call("call_tool", step("no_such_tool", Json::object()))), "tool_not_found");

        ToolClient reader(lab.sandbox, "reader", "read");
        QCOMPARE(codeOf(reader.call("call_tool", step("undo_changes", {{"all", true}}))), "write_permission_required");
        COMPARE_JSON(reader.call("call_tool", step("list_changes", Json::object()))["total"], 0);
        COMPARE_JSON(column(reader.call("get_activity_log")["events"], "operation"),
                     R"(["undo_changes", "list_changes"])"_json);
    }
};

QTEST_GUILESS_MAIN(ChangesTest)
#include "changes_test.moc"
