#include "tests/agent/lab.h"

#include <set>

using namespace playscope;
using namespace playscope::test;

class HeapTest : public LabSuite {
    Q_OBJECT

    static Json finished(Lab& lab, const Json& started, const std::function<void()>& meanwhile = {})
    {
        Json scan;
        waitUntil([&] {
            if (meanwhile)
                meanwhile();
            scan = lab.call("get_instance_scan", {{"scan_reference", started["scan_reference"]}});
            return scan["active"] != true;
        });
        return scan;
    }
    Json scan(const Json& arguments) { return finished(lab(), lab().call("start_instance_scan", arguments)); }

    Json decodeStored(Json more = Json::object())
    {
        more["reference"] = lab().read("Holder", "data")["reference"];
        return lab().call("decode_byte_array", more);
    }
    Json decode(const QByteArray& bytes, const Json& more = Json::object())
    {
        lab().invoke("Holder", "Store", {bytes.toBase64().toStdString()});
        return decodeStored(more);
    }
    static QByteArray zlib(const QByteArray& bytes) { return qCompress(bytes).mid(4); }

private slots:
    void initTestCase_data() { addRuntimes(); }

    void aScanFindsInstancesFromScriptsAndFromGenericStatics()
    {
        Json found = scan({{"type", "Lab.Treasure"}});
        COMPARE_JSON(Json({found["complete"], found["truncated"], found["strategy"]}),
                     R"([true, false, "bounded_static_root_graph"])"_json);
        COMPARE_JSON(found["found"], 3);
        for (const char* source :
             {"Lab.Registry<System.Int32>.chests._entries[0].value.inside", "Keeper (Holder).near.twin"})
            QVERIFY2(!itemWith(found["instances"], "source", source).is_null(), toText(found).c_str());
        COMPARE_JSON(itemWith(found["instances"], "type", "Lab.RareTreasure")["reference"],
                     lab().read("Holder", "near.twin")["reference"]);
        COMPARE_JSON(lab().read("Values", "lazyRuns")["value"], 0);
        QCOMPARE(codeOf(ToolClient(lab().sandbox, "other")
                            .call("get_instance_scan", {{"scan_reference", found["scan_reference"]}})),
                 "scan_superseded");
    }

    void theEngineListsItsOwnObjects()
    {
        lab().make("Awake");
        lab().call("mutate_game_object",
                   {{"reference", lab().make("Asleep")}, {"action", "set_active"}, {"value", false}});
        Json all = scan({{"type", "Lab.Marker"}});
        COMPARE_JSON(Json({all["strategy"], all["found"]}), R"(["unity_object_query", 2])"_json);
        COMPARE_JSON(column(scan({{"type", "Lab.Marker"}, {"include_all_loaded", false}})["instances"], "name"),
                     R"x(["Awake (Marker)"])x"_json);
    }

    void aLargeScanCountsEachObjectOnceWhileTheCollectorMovesThem()
    {
        const auto own = ownLab();
        own->invokeStatic("Lab.Holder", "BuildCrowd", {200'000});
        Json found = finished(*own, own->call("start_instance_scan", {{"type", "Lab.RareTreasure"}}),
                              [&] { own->stage("Collect"); });
        COMPARE_JSON(Json({found["found"], found["complete"], found["truncated"], found["has_more"]}),
                     R"([200001, true, true, true])"_json);

        const Json again{
            {"scan_reference", own->call("start_instance_scan", {{"type", "Lab.RareTreasure"}})["scan_reference"]}};
        COMPARE_JSON(own->call("cancel_instance_scan", again)["cancelled"], true);
        Json cancelled = own->call("get_instance_scan", again);
        QVERIFY(cancelled["active"] == false && cancelled["complete"] == false && cancelled["found"] < 200'001);
    }

    void aLeakedObjectIsTracedToTheStaticThatHoldsIt()
    {
        const Json marker =
            lab().call("list_components", referenceTo(lab().make("Leaky")))["components"][1]["component_reference"];
        lab().invokeStatic("Lab.Holder", "Leak", Json::array({referenceTo(marker)}));
        Json why = lab().call("find_retention_path", referenceTo(marker));
        COMPARE_JSON(column(why["path"], "via"), R"(["Lab.Holder.leaked", "_items", "[0]"])"_json);
        COMPARE_JSON(why["root"], "static");
        VERIFY_HAS(why["coverage"], "Thread stacks");

        Json near = lab().call("find_retention_path", referenceTo(lab().read("Holder", "near.twin")["reference"]));
        COMPARE_JSON(Json({near["root"], column(near["path"], "via")}),
                     R"(["scene", ["the engine", "near", "twin"]])"_json);

        Json unheld = lab().call("find_retention_path",
                                 referenceTo(lab().invokeStatic("Lab.Item", ".ctor")["result"]["reference"]));
        QVERIFY(unheld["found"] == false && unheld["complete"] == true && unheld["scanned_objects"] > 50);

        Json far =
            lab().call("find_retention_path",
                       referenceTo(lab().invokeStatic("Lab.Holder", "BuildChain", {20'000})["result"]["reference"]));
        COMPARE_JSON(Json({far["steps"], far["path"].size()}), R"([20000, 40])"_json);
    }

    void hazard13_loopsEndInReferencesAndWithinTheLimits()
    {
        Json graph = lab().call("build_reference_graph", referenceTo(lab().referenceOf("Holder")));
        const Json references = column(graph["nodes"], "reference");
        QCOMPARE(std::set<Json>(references.begin(), references.end()).size(), references.size());
        COMPARE_JSON(itemWith(graph["edges"], "label", "self"),
                     R"({"from": 0, "to": 0, "label": "self", "kind": "back_reference"})"_json);
        COMPARE_JSON(graph["nodes"][itemWith(graph["edges"], "kind", "owner")["to"].get<std::size_t>()]["kind"],
                     "game_object");
        QVERIFY(!itemWith(graph["edges"], "kind", "array_element").is_null());

        lab().invokeStatic("Lab.Holder", "BuildChain", {1000});
        const Json chain = lab().call("read_member", {{"type", "Lab.Holder"}, {"member", "chain"}})["reference"];
        Json shallow = lab().call("build_reference_graph", {{"reference", chain}, {"depth", 2}});
        COMPARE_JSON(Json({column(shallow["nodes"], "depth"), shallow["truncated"]}), R"([[0, 1, 2], true])"_json);
        COMPARE_JSON(lab().call("take_snapshot",
                                {{"reference", lab().read("Holder", "near")["reference"]}, {"depth", 8}})["values"],
                     2);
    }

    void bytesAreRecognisedAlsoInsideCompression()
    {
        const QByteArray packed = QByteArray::fromHex("83a161cb3ff800000000000007c0a16293c3d0ffc4020102");
        const Json packedDocument = R"({"a":1.5,"7":null,"b":[true,-1,{"$bin":"0102"}]})";
        const std::tuple<QByteArray, const char*, Json> cases[] = {
            {"", "Empty", ""},
            {"\xEF\xBB\xBF {\"a\": [1]}\r\n", "JSON text", " {\"a\": [1]}\r\n"},
            {"{not json", "Text", "{not json"},
            {"x^2 is text", "Text", "x^2 is text"},
            {packed, "MessagePack", packedDocument},
            {QByteArray::fromHex("00ff10c1"), "Unknown binary", ""},
            {zlib("[1]"), "Zlib", "[1]"},
            {zlib(packed), "Zlib", packedDocument},
        };
        for (const auto& [bytes, format, document] : cases) {
            Json decoded = decode(bytes);
            COMPARE_JSON(Json({decoded["format"], decoded["document"], decoded["total_length"]}),
                         Json({format, document, bytes.size()}));
        }
        VERIFY_HAS(decode("AB")["hex_preview"], "41 42");
        QCOMPARE(codeOf(lab().call("decode_byte_array", referenceTo(lab().read("Values", "numbers")["reference"]))),
                 "reference_kind_mismatch");
    }

    void truncatedDeepAndHugelyExpandingBytesGetAClearAnswer()
    {
        const std::pair<QByteArray, const char*> cases[] = {
            {zlib(QByteArray::number(1.0 / 7, 'f', 99).repeated(9)).chopped(9), "ends early"},
            {QByteArray::fromHex("ddffffffff01"), "ends in the middle"},
            {QByteArray::fromHex("91").repeated(100'000), "64 levels"},
            {QByteArray::fromHex("81").repeated(100'000), "64 levels"},
            {QByteArray::fromHex("dd00030000") + QByteArray(0x30000, '\1'), "100000 values"},
        };
        for (const auto& [bytes, cause] : cases) {
            Json decoded = decode(bytes);
            COMPARE_JSON(decoded["complete"], false);
            VERIFY_HAS(decoded["note"], cause);
        }
        COMPARE_JSON(decode(QByteArray(200'000, '[') + QByteArray(200'000, ']'))["format"], "JSON text");
        COMPARE_JSON(decode("some text", {{"max_bytes", 4}})["truncated"], true);

        lab().invoke("Holder", "StoreZippedZeros", {100});
        Json bomb = decodeStored();
        COMPARE_JSON(Json({bomb["format"], bomb["inflated_length"], bomb["complete"]}), Json({"GZip", 8 << 20, false}));
    }

    void aLongDocumentComesInPagesThatSplitNoCharacter()
    {
        const QByteArray text = QString("\"日本\" ").repeated(9000).toUtf8();
        std::string whole;
        for (Json page = decode(text);; page = decodeStored({{"offset", page["next_offset"]}})) {
            whole += page["document"].get<std::string>();
            // The game's later changes must not reach into the pages that follow.
            lab().write("Holder", "data[" + std::to_string(text.size() - 1) + "]", 33);
            if (!page.contains("next_offset"))
                break;
        }
        QCOMPARE(QByteArray::fromStdString(whole), text);
        QCOMPARE(codeOf(decodeStored({{"as_hex", true}, {"offset", 100}})), "not_found");
        VERIFY_HAS(decodeStored({{"as_hex", true}})["document"], "00000400");
    }
};

QTEST_GUILESS_MAIN(HeapTest)
#include "heap_test.moc"
