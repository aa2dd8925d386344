#include "tests/agent/lab.h"

using namespace playscope;
using namespace playscope::test;

class InvocationTest : public LabSuite {
    Q_OBJECT

    Json invoke(const std::string& method, const Json& arguments = Json::array())
    {
        return lab().invoke("Methods", method, arguments);
    }
    Json valueOf(const std::string& method, const Json& arguments)
    {
        return invoke(method, arguments)["result"]["value"];
    }
    Json invokeOn(const char* field, const std::string& method, const Json& arguments = Json::array())
    {
        return lab().invoke(lab().read("Methods", field)["reference"], method, arguments);
    }

private slots:
    void initTestCase_data() { addRuntimes(); }

    void typesAndMembersAreFoundWithoutLoadingMoreOfDotNet()
    {
        Json types = lab().call("search_types", {{"query", "MOOD"}, {"image", "lab"}});
        COMPARE_JSON(Json({types["matches"][0]["full_name"], types["matches"][0]["is_enum"], types["total_matches"]}),
                     R"(["Lab.Mood", true, 1])"_json);
        Json values = lab().call("search_types", {{"query", "values"}})["matches"][0];
        COMPARE_JSON(Json({values["parent"], values["is_component"], values["is_unity_object"]}),
                     R"(["Lab.Base", true, true])"_json);
        Json list = lab().call("search_types", {{"query", "System.Collections.Generic.List"}})["matches"][0];
        COMPARE_JSON(Json({list["name"], list["is_generic"], list["image"]}), R"(["List`1", true, "mscorlib"])"_json);
        COMPARE_JSON(lab().call("search_types", {{"image", "System.Xml"}})["total_matches"], 0);

        Json members = lab().call("search_members", {{"query", "divide"}, {"type_query", "lab."}});
        COMPARE_JSON(column(members["matches"], "declaring_type"), R"(["Lab.Methods"])"_json);
        Json listed = lab().call("inspect_type", {{"type_reference", members["matches"][0]["type_reference"]},
                                                  {"member_query", "divide"}})["methods"][0];
        COMPARE_JSON(listed["method_reference"], members["matches"][0]["method_reference"]);
        COMPARE_JSON(listed["signature"],
                     "Boolean Methods.Divide(Int32 number, out Int32 half, ref String note, out Stats stats)");
        COMPARE_JSON(column(lab().call("search_members",
                                       {{"query", "clamped"}, {"kind", "property"}, {"type_query", "lab"}})["matches"],
                            "name"),
                     R"(["Clamped"])"_json);
    }

    void everyLoadedTypeCanBeInspectedWithoutHarm()
    {
        // A sample of all of them: generic, abstract, by-ref-like, with pointers, and with constructors that have not
        // run.
        const int total = lab().call("search_types")["total_matches"];
        for (int offset = 0; offset < total; offset += 37) {
            const Json type =
                lab().call("search_types", {{"offset", offset}, {"limit", 1}})["matches"][0]["type_reference"];
            const QString listed =
                codeOf(lab().call("inspect_type", {{"type_reference", type}, {"enum_options", true}}));
            const QString statics = codeOf(lab().call("inspect_managed_object", referenceTo(type)));
            QVERIFY2((listed == "ok" || listed == "type_unavailable") &&
                         (statics == "ok" || statics == "type_unavailable"),
                     qPrintable(listed + ' ' + statics + ' ' + QString::number(offset)));
        }
    }

    void hazard1_aTypeWithAMissingDependencyIsCountedAndTheRestAreFound()
    {
        COMPARE_JSON(lab().call("search_types", {{"query", "orphan"}, {"image", "orphans"}})["total_matches"], 0);
        lab().stage("LoadAssembly", {builtFile("tests/agent/Orphans.dll").toStdString()});
        Json found = lab().call("search_types", {{"query", "orphan"}, {"image", "orphans"}});
        COMPARE_JSON(column(found["matches"], "name"), R"(["SoundOrphan", "NeedyOrphan"])"_json);
        COMPARE_JSON(found["skipped_types"], 1);
        QCOMPARE(codeOf(lab().call("inspect_type", {{"type", "NeedyOrphan"}})), "ok");
        QCOMPARE(codeOf(lab().invokeStatic("NeedyOrphan", "Make")), "method_unavailable");
    }

    void hazard5_aNameThatFitsAGenericOverloadTooIsRefusedWithBoth()
    {
        const Json refused = lab().invokeStatic("Lab.Methods", "Parse", {"x"});
        QCOMPARE(codeOf(refused), "ambiguous");
        Json overloads = lab().call("inspect_type", {{"type", "Lab.Methods"}, {"member_query", "parse"}})["methods"];
        COMPARE_JSON(
            column(overloads, "signature"),
            R"x(["static String Methods.Parse(String text)", "static String Methods.Parse<T>(String text)"])x"_json);
        for (Json& overload : overloads)
            VERIFY_HAS(refused, overload["method_reference"].get<std::string>().c_str());
        COMPARE_JSON(lab().call("invoke_method", {{"method_reference", overloads[0]["method_reference"]},
                                                  {"arguments", {"x"}}})["result"]["value"],
                     "plain x");
        VERIFY_HAS(
            lab().call("invoke_method", {{"method_reference", overloads[1]["method_reference"]}, {"arguments", {"x"}}}),
            "generic");
        COMPARE_JSON(lab().invokeStatic("Lab.Methods", overloads[0]["signature"], {"y"})["result"]["value"], "plain y");
    }

    void theArgumentsChooseTheOverload()
    {
        COMPARE_JSON(valueOf("Pick", {1}), "int");
        COMPARE_JSON(valueOf("Pick", {1.5}), "float");
        COMPARE_JSON(valueOf("Pick", {"1"}), "string");
        COMPARE_JSON(valueOf("Pick", {{1, 2, 3}, true}), "vector");
        VERIFY_HAS(invoke("Pick", {true}), "Pick(Single number)");
        QCOMPARE(codeOf(invoke("Nope")), "member_not_found");
    }

    void optionalRefAndOutParametersWork()
    {
        COMPARE_JSON(valueOf("Greet", {"Ann"}), "Hello Ann Merry 2 True");
        COMPARE_JSON(valueOf("Greet", {"Ann", "Hi", "Gloomy", nullptr,
                                       referenceTo(lab().read("Values", "items[0]")["reference"])}),
                     "Hi Ann Gloomy  False");
        QCOMPARE(codeOf(invoke("Greet")), "invalid_arguments");
        VERIFY_HAS(invoke("Greet", {"Ann", 5}), "For 'greeting'");
        for (const Json& arguments : {Json{8, "note"}, Json{8, nullptr, "note", nullptr}}) {
            Json divided = invoke("Divide", arguments);
            COMPARE_JSON(divided["result"]["value"], true);
            COMPARE_JSON(column(divided["out_arguments"], "value"), R"([4, "note!", null])"_json);
            COMPARE_JSON(lab().read(divided["out_arguments"][2]["reference"], "title")["value"], "made");
        }
        COMPARE_JSON(valueOf("Sum", {{1, 2}, {3, 4}}), 10);
    }

    void aStructsMethodChangesTheGamesOwnStruct()
    {
        for (const std::string field : {"counter", "sharedCounter"}) {
            invokeOn(field.c_str(), "Bump");
            COMPARE_JSON(lab().read("Methods", field + ".count")["value"], 1);
        }
        COMPARE_JSON(invokeOn("counter", "ToString")["result"]["value"], "Lab.Counter");
    }

    void aConstructorMakesAnObjectThatCanBeStored()
    {
        const Json made = lab().invokeStatic("Lab.Item", ".ctor")["result"]["reference"];
        lab().stage("Collect");
        lab().write("Ticker", "item", referenceTo(made));
        COMPARE_JSON(lab().read("Ticker", "item.name")["value"], "item");
        COMPARE_JSON(lab().invokeStatic("UnityEngine.Vector2", ".ctor", {1, 2})["result"]["components"],
                     R"([1.0, 2.0])"_json);
        COMPARE_JSON(lab().invokeStatic("System.String", ".ctor", {"x", 3})["result"]["value"], "xxx");
        VERIFY_HAS(lab().invokeStatic("Lab.Marker", ".ctor"), "manage_component");
    }

    void anExceptionComesBackWithItsTypeMessageAndStack()
    {
        const Json failed = invoke("Fail");
        QCOMPARE(codeOf(failed), "invocation_failed");
        for (const char* part : {"System.InvalidOperationException: It went wrong", "Lab.Methods.Fail",
                                 "System.FormatException: The cause", "Lab.Methods.Deeper"})
            VERIFY_HAS(failed, part);
    }

    void aMethodNeedsAnObjectOfItsType()
    {
        const Json count = lab().call(
            "search_members",
            {{"query", "Count"}, {"type_query", "Lab.Methods"}, {"kind", "method"}})["matches"][0]["method_reference"];
        QCOMPARE(codeOf(lab().call("invoke_method", {{"method_reference", count}})), "invalid_arguments");
        QCOMPARE(codeOf(lab().call("invoke_method",
                                   {{"method_reference", count}, {"target_reference", lab().referenceOf("Values")}})),
                 "target_type_mismatch");
        const Json good{
            {"method_reference", count}, {"target_reference", lab().referenceOf("Methods")}, {"request_key", "once"}};
        QCOMPARE(codeOf(ToolClient(lab().sandbox, "writer", "writes").call("invoke_method", good)),
                 "game_permission_required");
        lab().call("invoke_method", good);
        lab().call("invoke_method", good);
        COMPARE_JSON(lab().read("Methods", "calls")["value"], 1);
    }

    void invocationIsNoWayOutOfTheGame()
    {
        const std::string file = (lab().sandbox.home() + "/escaped").toStdString();
        const Json itemType = referenceTo(lab().call("inspect_type", {{"type", "Lab.Item"}})["type_reference"]);
        const Json refused[] = {
            lab().invokeStatic("System.IO.File", "WriteAllText", {file, "x"}),
            lab().invokeStatic("System.Activator", "static Object Activator.CreateInstance(Type type)",
                               Json::array({itemType})),
            lab().invokeStatic("System.Activator", "CreateInstance", Json::array({itemType})),
            lab().invokeStatic("UnityEngine.Application", "OpenURL", {"file:///"}),
            lab().invokeStatic("System.Environment", "Exit", {1}),
            lab().invokeStatic("System.Reflection.Assembly", "LoadFrom", {file}),
            lab().invokeStatic("System.Type", "GetType", {"System.IO.File"}),
            lab().invokeStatic("System.Array", "CreateInstance", {itemType, 1}),
            lab().invokeStatic("System.Runtime.InteropServices.Marshal", "AllocHGlobal", {8}),
            lab().invokeStatic("Lab.Methods", "getpid"),
            lab().invokeStatic("Lab.Methods", "Peek", {0}),
            invokeOn("escape", "DynamicInvoke", Json::array({nullptr})),
            invokeOn("escape", "Invoke"),
            invokeOn("names", "ForEach", Json::array({referenceTo(lab().read("Methods", "deleter")["reference"])})),
            invokeOn("stream", "Close"),
            invokeOn("list", "EnsureCapacity", {1}),
            invoke("GetType"),
            lab().call("read_member", {{"type", "System.Environment"}, {"member", "CurrentDirectory"}}),
            lab().call("write_member",
                       {{"type", "System.Environment"}, {"member", "CurrentDirectory"}, {"value", "/"}}),
        };
        for (const Json& each : refused)
            QVERIFY2(codeOf(each) == "member_unsafe", toText(each).c_str());
        QVERIFY(!QFile::exists(file.c_str()));

        QCOMPARE(codeOf(invokeOn("list", "Add", {7})), "ok");
        COMPARE_JSON(lab().read("Methods", "list[2]")["value"], 7);
        COMPARE_JSON(lab().invokeStatic("System.Math", "Sqrt", {2.25})["result"]["value"], 1.5);
        COMPARE_JSON(invoke("GetComponent",
                            Json::array({referenceTo(lab().call(
                                "inspect_type", {{"type", "Lab.Ticker"}})["type_reference"])}))["result"]["reference"],
                     lab().referenceOf("Ticker"));
    }

    void thePersonCanListAMemberForOneGame()
    {
        const auto own = ownLab();
        const auto list = [&](const QString& setting) {
            return own->sandbox.run({"permissions", "member", setting, "--target", own->game.id}).status;
        };
        const auto exists = [&] {
            return own->invokeStatic("System.IO.Directory", "Exists", {own->sandbox.home().toStdString()});
        };
        QCOMPARE(list("System.IO.Directory.Exists=allow"), 0);
        COMPARE_JSON(exists()["result"]["value"], true);
        QCOMPARE(codeOf(own->invokeStatic("System.IO.Directory", "GetCurrentDirectory")), "member_unsafe");
        QVERIFY(own->sandbox.run({"permissions", "show", "--target", own->game.id})
                    .output.contains("System.IO.Directory.Exists"));

        own->sandbox.run({"stop"});
        QCOMPARE(errorCode(own->sandbox.call(
                     "invoke_method",
                     {{"type", "System.IO.Directory"}, {"method", "Exists"}, {"arguments", QJsonArray{"."}}})),
                 "");
        QCOMPARE(list("System.IO.Directory.Exists=default"), 0);
        QCOMPARE(errorCode(own->sandbox.call(
                     "invoke_method",
                     {{"type", "System.IO.Directory"}, {"method", "Exists"}, {"arguments", QJsonArray{"."}}})),
                 "member_unsafe");
        QCOMPARE(list("*=allow"), 2);
        QCOMPARE(list("System.*.Exists=allow"), 2);
    }

    void aCallNeedsTheCapabilityOfWhatItDoes()
    {
        const auto own = ownLab();
        const std::string thing = own->make("Thing");
        ToolClient caller(own->sandbox, "caller", "invocation");
        const auto codeFor = [&](const Json& arguments) { return codeOf(caller.call("invoke_method", arguments)); };
        QCOMPARE(codeFor({{"type", "UnityEngine.Object"},
                          {"method", "Destroy"},
                          {"arguments", Json::array({referenceTo(thing)})}}),
                 "destructive_permission_required");
        QCOMPARE(codeFor({{"type", "SceneManager"}, {"method", "LoadScene"}, {"arguments", {"Second"}}}),
                 "destructive_permission_required");
        QCOMPARE(codeFor({{"type", "UnityEngine.Application"}, {"method", "Quit"}}), "destructive_permission_required");
        QCOMPARE(codeFor({{"target_reference", thing}, {"method", "SetActive"}, {"arguments", {false}}}),
                 "write_permission_required");
        QCOMPARE(codeFor({{"target_reference", thing}, {"method", "set_name"}, {"arguments", {"x"}}}),
                 "write_permission_required");
        QCOMPARE(codeFor({{"target_reference", thing}, {"method", "get_name"}}), "property_permission_required");
        QCOMPARE(codeFor({{"target_reference", thing}, {"method", "CompareTag"}, {"arguments", {"Player"}}}), "ok");
        COMPARE_JSON(own->call("inspect_game_object", {{"path", "Thing"}})["active"], true);
    }
};

QTEST_GUILESS_MAIN(InvocationTest)
#include "invocation_test.moc"
