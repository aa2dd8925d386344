#include "tests/agent/lab.h"

#include <bit>
#include <random>

using namespace playscope;
using namespace playscope::test;

namespace {

/// Values as a read gives them, so that what is written must come back the same.
class RandomValues {
public:
    Json integer(int bits, bool isSigned)
    {
        const std::uint64_t edges[] = {0, ~0ULL, 1ULL << 63, ~0ULL >> 1, m_random(), m_random()};
        const std::uint64_t top = edges[m_random() % std::size(edges)];
        const std::string text = isSigned ? std::to_string(static_cast<std::int64_t>(top) >> (64 - bits))
                                          : std::to_string(top >> (64 - bits));
        const Json number = Json::parse(text);
        return std::abs(number.get<long double>()) <= 0x1p53L ? number : Json(text);
    }

    Json single()
    {
        const Json special[] = {"NaN", "Infinity", "-Infinity", 0.1, 3.4028235e38, 1e-45};
        return chance(4) ? special[m_random() % std::size(special)]
                         : Json(static_cast<double>(static_cast<std::int32_t>(m_random() % 2001) - 1000) / 8);
    }

    Json real()
    {
        const auto number = std::bit_cast<double>(m_random());
        return std::isfinite(number) ? Json(number) : Json("NaN");
    }

    Json decimal()
    {
        return (chance(2) ? "-1" : "7") + std::to_string(m_random() >> 8) + "." + std::to_string(m_random() % 100000) +
               "0";
    }

    Json text()
    {
        const std::string pieces[] = {"a", "\"", "\\", "\n", std::string(1, '\0'), "é", "日本", "😀", "<b>", "[1]"};
        std::string text;
        while (!chance(6))
            text += pieces[m_random() % std::size(pieces)];
        return text;
    }

    Json vector() { return {single(), single(), single()}; }
    Json orNull(const Json& value) { return chance(3) ? Json() : value; }
    bool chance(unsigned oneIn) { return m_random() % oneIn == 0; }

private:
    std::mt19937_64 m_random{20270102}; // NOLINT(bugprone-random-generator-seed): a failure must repeat.
};

constexpr const char* oddKey = "a.b[\"c\"]";

Json plain(const Json& value)
{
    return value.contains("components") ? value["components"] : value.value("value", value);
}

} // namespace

class ValuesTest : public LabSuite {
    Q_OBJECT

    Json read(const std::string& member) { return lab().read("Values", member); }
    Json write(const std::string& member, const Json& value) { return lab().write("Values", member, value); }
    Json itemsOf(const std::string& member)
    {
        return lab().call("read_array", referenceTo(read(member)["reference"]))["values"];
    }
    Json seenByGame(const char* field) { return lab().invoke("Values", "Show", {field})["result"]["value"]; }

private slots:
    void initTestCase_data() { addRuntimes(); }

    void everyKindOfValueReadsBackAsWrittenWithItsNeighboursIntact()
    {
        RandomValues random;
        const auto integer = [&](int bits, bool isSigned) {
            return [&random, bits, isSigned] { return random.integer(bits, isSigned); };
        };
        const auto boolean = [&] { return Json(random.chance(2)); };
        const auto single = [&] { return random.single(); };
        const auto text = [&] { return random.orNull(random.text()); };
        const auto vector = [&] { return random.vector(); };
        const auto maybe = [&] { return random.orNull(random.integer(32, true)); };
        const std::vector<std::pair<std::string, std::function<Json()>>> members{
            {"boolean", boolean},
            {"character", [&] { return random.chance(2) ? "ß" : "\t"; }},
            {"int8", integer(8, true)},
            {"uint8", integer(8, false)},
            {"int16", integer(16, true)},
            {"uint16", integer(16, false)},
            {"int32", integer(32, true)},
            {"uint32", integer(32, false)},
            {"int64", integer(64, true)},
            {"uint64", integer(64, false)},
            {"single", single},
            {"real", [&] { return random.real(); }},
            {"money", [&] { return random.decimal(); }},
            {"text", text},
            {"mood", integer(8, true)},
            {"senses", integer(64, false)},
            {"maybe", maybe},
            {"maybeWhere", [&] { return random.orNull(random.vector()); }},
            {"vector", vector},
            {"colour.g", integer(8, false)},
            {"colour.b", integer(8, false)},
            {"packed.before", integer(8, false)},
            {"packed.small", integer(16, true)},
            {"packed.flag", boolean},
            {"packed.mood", integer(8, true)},
            {"packed.wide", integer(64, true)},
            {"packed.after", integer(8, false)},
            {"stats.title", text},
            {"stats.packed.small", integer(16, true)},
            {"stats.packed.flag", boolean},
            {"stats.home", vector},
            {"boxed.small", integer(16, true)},
            {"boxed.flag", boolean},
            {"anything", single},
            {"numbers[0]", integer(32, true)},
            {"numbers[1]", integer(32, true)},
            {"cube[1,0,3]", integer(64, true)},
            {"cube[1,1,0]", integer(64, true)},
            {"structs[1].title", text},
            {"structs[2].level", integer(32, true)},
            {"items[0].name", text},
            {"prices[" + toText(Json(oddKey)) + "]", single},
            {R"(byMood["Merry"].title)", text},
            {"map[[1,2]]", text},
            {"secret", integer(32, true)},
            {"staticWide", integer(64, true)},
            {"perThread", integer(32, true)},
            {"staticText", text},
            {"staticMaybe", maybe},
            {"staticStats.title", text},
            {"staticStats.home.y", single},
            {"StatsProperty.title", text},
            {"StatsProperty.packed.wide", integer(64, true)},
            {"MaybeProperty", maybe},
        };

        const auto own = ownLab();
        const std::string values = own->referenceOf("Values");
        Json reads = Json::array();
        for (const auto& [member, generate] : members)
            reads.push_back(
                {{"tool", "read_member"}, {"arguments", {{"component_reference", values}, {"member", member}}}});
        const auto readAll = [&] {
            Json all;
            Json results = own->call("batch", {{"calls", reads}})["results"];
            for (std::size_t index = 0; index < members.size(); ++index)
                all[members[index].first] = plain(results[index].value("result", results[index]));
            return all;
        };

        Json expected = readAll();
        for (int round = 0; round < 4; ++round) {
            for (const auto& [member, generate] : members) {
                const Json value = expected[member] = generate();
                Json written = own->write(values, member, value);
                QVERIFY2(plain(written.value("value", written)) == value,
                         (member + " " + toText(value) + " " + toText(written)).c_str());
                const Json differences = Json::diff(expected, readAll());
                QVERIFY2(differences.empty(), (member + " " + toText(differences)).c_str());
            }
            // A reference that was stored without the collector's knowledge would be lost here.
            own->stage("Collect");
            COMPARE_JSON(Json::diff(expected, readAll()), Json::array());
        }
    }

    void theGameSeesWhatWasWritten()
    {
        const std::pair<const char*, Json> cases[] = {{"int8", -128},
                                                      {"uint64", "18446744073709551615"},
                                                      {"money", "-79228162514264337593543950335"},
                                                      {"money", "0.0000000000000000000000000001"},
                                                      {"money", "12.50"},
                                                      {"text", "日本 😀"},
                                                      {"mood", "Gloomy"},
                                                      {"senses", "Sight, Sixth"},
                                                      {"maybe", 7},
                                                      {"character", "ß"}};
        for (const auto& [field, value] : cases) {
            COMPARE_JSON(write(field, value)["value"]["display"], value.is_string() ? value : Json(toText(value)));
            COMPARE_JSON(seenByGame(field), read(field)["display"]);
        }
    }

    void aBadValueIsRefusedWithItsCauseAndChangesNothing()
    {
        const std::pair<const char*, Json> cases[] = {
            {"uint8", 256},
            {"uint8", -1},
            {"int32", 1.5},
            {"int32", "many"},
            {"int32", nullptr},
            {"int32", true},
            {"int64", 1e18},
            {"single", 1e39},
            {"single", "0,5"},
            {"money", "1e5"},
            {"money", "79228162514264337593543950336"},
            {"boolean", 1},
            {"text", 5},
            {"character", "ab"},
            {"character", "😀"},
            {"mood", "Furious"},
            {"mood", 128},
            {"vector", {1, 2}},
            {"vector", {1, 2, "x"}},
            {"stats", {{"level", 5}, {"title", 7}}},
            {"stats", {{"level", 5}, {"nope", 7}}},
            {"numbers", {1, "x"}},
            {"nothing", "text"},
            {"nothing", referenceTo(lab().referenceOf("Values"))},
            {"anything", "word"},
        };
        for (const auto& [member, value] : cases) {
            const Json before = read(member);
            QVERIFY2(codeOf(write(member, value)) == "invalid_value", (member + (" " + toText(value))).c_str());
            COMPARE_JSON(read(member), before);
        }
        VERIFY_HAS(write("uint8", 256), "from 0 to 255");
        VERIFY_HAS(write("mood", "Furious"), "Gloomy, Calm, Merry");
    }

    void whatMustNotBeWrittenIsNot()
    {
        QCOMPARE(codeOf(write("fixedNumber", 1)), "member_not_writable");
        QCOMPARE(codeOf(write("Constant", "x")), "member_not_writable");
        QCOMPARE(codeOf(write("Fresh", nullptr)), "member_not_writable");
        QCOMPARE(codeOf(write("seen[0]", 1)), "member_not_writable");
        QCOMPARE(codeOf(write("items._size", 1000)), "member_unsafe");
        QCOMPARE(codeOf(write("items._items[0]", nullptr)), "member_unsafe");
        QCOMPARE(codeOf(lab().write(read("items._items")["reference"], "[0]", nullptr)), "member_unsafe");
        QCOMPARE(codeOf(write("prices._entries[1].next", 1)), "member_unsafe");
        QCOMPARE(codeOf(lab().write(read("prices._entries[1]")["reference"], "next", 1)), "member_unsafe");
        QCOMPARE(codeOf(lab().call("read_member", {{"type", "UnityEngine.Random"}, {"member", "value"}})),
                 "member_unsafe");
        QCOMPARE(codeOf(write("m_CachedPtr", 0)), "member_unsafe");
        QCOMPARE(codeOf(write("file.IsReadOnly", true)), "member_unsafe");
        QCOMPARE(codeOf(read("file.Exists")), "member_unsafe");
        QCOMPARE(codeOf(read("address")), "member_unsafe");
        const QString everything = shown(lab().call(
            "inspect_managed_object", {{"reference", lab().referenceOf("Values")}, {"member_query", "addr"}}));
        QVERIFY(everything.contains("address") && !everything.contains("7654321") && !everything.contains("124076833"));
    }

    void aWriteThroughAGetterReachesTheGameOrFails()
    {
        QCOMPARE(codeOf(write("Fresh[0]", 1)), "write_failed");
        COMPARE_JSON(write("First.count", 4)["value"]["value"], 4);
        COMPARE_JSON(write("Main.maxParticles", 5)["value"]["value"], 5);
        COMPARE_JSON(read("items[0].count")["value"], 5);

        lab().stage("MakeCube", {"Painted"});
        Json written = lab().call(
            "write_member",
            {{"path", "Painted"}, {"component", "Renderer"}, {"member", "sharedMaterials[0]"}, {"value", nullptr}});
        COMPARE_JSON(Json({written["previous"]["kind"], written["value"]["kind"]}),
                     Json::array({"object_reference", "null"}));
        COMPARE_JSON(lab().call("undo_changes", {{"change_id", written["change_id"]}})["undone"], 1);
        COMPARE_JSON(
            lab().call("read_member",
                       {{"path", "Painted"}, {"component", "Renderer"}, {"member", "sharedMaterial"}})["reference"],
            written["previous"]["reference"]);
    }

    void aWrongPathSaysWhereItWentWrong()
    {
        VERIFY_HAS(read("INT32"), "Similar: int32");
        VERIFY_HAS(read("nothing.count"), "'nothing' is null");
        VERIFY_HAS(read("numbers[3]"), "size [3]");
        VERIFY_HAS(read("cube[1,2]"), "size [2,3,4]");
        VERIFY_HAS(read(R"(prices["gone"])"), "no key");
        for (const char* malformed : {"items[0", "items..name", "items[0]name", "items[x]", "items."})
            QCOMPARE(codeOf(read(malformed)), "invalid_arguments");
    }

    void collectionsShowTheirItemsAndHowToReachEach()
    {
        COMPARE_JSON(column(itemsOf("seen"), "value"), R"([5, 7])"_json);
        COMPARE_JSON(column(itemsOf("queue"), "value"), R"([4, 5, 6])"_json);
        COMPARE_JSON(column(column(itemsOf("prices"), "key"), "value"), Json::array({oddKey, "sword"}));
        COMPARE_JSON(itemsOf("cube")[17]["member"], "[1,1,1]");
        for (const char* collection : {"prices", "map", "cube", "queue"}) {
            Json item = itemsOf(collection).back();
            COMPARE_JSON(lab().read(read(collection)["reference"], item["member"])["display"], item["display"]);
        }
        Json page = lab().call("read_array", {{"reference", read("prices")["reference"]}, {"offset", 1}, {"limit", 1}});
        COMPARE_JSON(Json({page["values"][0]["value"], page["length"], page["has_more"]}), R"([2.5, 2, false])"_json);
        COMPARE_JSON(read("happened")["display"], "Action → Values.Awake, Values.Breakage");

        write("numbers", {9, 8});
        COMPARE_JSON(column(itemsOf("numbers"), "value"), R"([9, 8])"_json);
        write("numbers", {1, 2, 3});
    }

    void inheritedPrivateAndHiddenFieldsAreEachReachable()
    {
        Json fields = lab().call("inspect_managed_object",
                                 {{"reference", lab().referenceOf("Values")}, {"member_query", "SHADOW"}})["fields"];
        COMPARE_JSON(column(fields, "value"), R"([2, 1])"_json);
        COMPARE_JSON(fields[1]["declaring_type"], "Lab.Base");
        COMPARE_JSON(read(fields[1]["member"])["value"], 1);
        COMPARE_JSON(write("Virtual", 5)["value"]["value"], 105);
    }

    void aPropertyRunsOnlyWithItsCapability()
    {
        const std::string values = lab().referenceOf("Values");
        ToolClient writer(lab().sandbox, "writer", "writes");
        ToolClient getter(lab().sandbox, "getter", "properties");
        QCOMPARE(codeOf(writer.call("read_member", {{"component_reference", values}, {"member", "Counted"}})),
                 "property_permission_required");
        QCOMPARE(codeOf(writer.call("inspect_managed_object", {{"reference", values}, {"include_properties", true}})),
                 "property_permission_required");
        QCOMPARE(codeOf(writer.call("create_watch", {{"reference", values}, {"member", "Counted"}})),
                 "property_permission_required");
        QCOMPARE(codeOf(writer.call("write_member", {{"reference", values}, {"member", "Clamped"}, {"value", 1}})),
                 "property_permission_required");
        QCOMPARE(codeOf(getter.call("write_member", {{"reference", values}, {"member", "Clamped"}, {"value", 1}})),
                 "write_permission_required");
        Json listed = writer.call("inspect_managed_object", {{"reference", values}, {"member_query", "Counted"}});
        COMPARE_JSON(listed["properties"][0]["readable"], false);
        COMPARE_JSON(read("getterRuns")["value"], 0);
        COMPARE_JSON(getter.call("read_member", {{"component_reference", values}, {"member", "Counted"}})["value"], 1);

        const Json fresh = read("Fresh")["reference"];
        lab().stage("Collect");
        COMPARE_JSON(column(lab().call("read_array", referenceTo(fresh))["values"], "value"), R"([8, 9])"_json);
    }

    void hazard4_aStaticIsNotInitialisedUntilItsConstructorIsRunOnPurpose()
    {
        const Json number{{"type", "Lab.Lazy"}, {"member", "number"}};
        VERIFY_HAS(lab().call("read_member", number), "not initialised");
        VERIFY_HAS(lab().call("inspect_managed_object", {{"type", "Lab.Lazy"}})["fields"][0], "not initialised");
        VERIFY_HAS(lab().call("write_member", {{"type", "Lab.Lazy"}, {"member", "number"}, {"value", 1}}),
                   "not initialised");
        lab().call("inspect_type", {{"type", "Lab.Lazy"}});
        COMPARE_JSON(read("lazyRuns")["value"], 0);

        for (int time = 0; time < 2; ++time)
            QCOMPARE(codeOf(lab().invokeStatic("Lab.Lazy", ".cctor")), "ok");
        COMPARE_JSON(lab().call("read_member", number)["value"], 99);
        COMPARE_JSON(read("lazyRuns")["value"], 1);
    }

    void hazard6_whatIsNotFiniteHasASpellingThatWritesBack()
    {
        const Json parts{"NaN", "Infinity", "-Infinity"};
        COMPARE_JSON(write("vector", parts)["value"]["components"], parts);
        COMPARE_JSON(write("real", "-Infinity")["value"]["value"], "-Infinity");
        COMPARE_JSON(seenByGame("real"), "-Infinity");
    }

    void hazard7_anIntegerBeyondTwoToThe53TravelsAsAString()
    {
        COMPARE_JSON(write("int64", 9007199254740993)["value"]["value"], "9007199254740993");
        COMPARE_JSON(write("int64", read("int64")["value"])["value"]["value"], "9007199254740993");
        COMPARE_JSON(seenByGame("int64"), "9007199254740993");
        COMPARE_JSON(write("int64", "-9007199254740992")["value"]["value"], -9007199254740992);
    }

    void hazard8_textIsAlwaysWellFormedAndAnyLossIsFlagged()
    {
        lab().invoke("Values", "Breakage");
        Json broken = read("text");
        COMPARE_JSON(Json({broken["value"], broken["lossy"]}), R"(["half \uFFFD of a pair", true])"_json);
        write("text", "");
        COMPARE_JSON(write("text", {{"code_units", broken["code_units"]}})["value"]["code_units"],
                     broken["code_units"]);

        // One letter first, so that each even limit falls inside a pair.
        lab().invoke("Values", "MakeLongText", {10000});
        std::string whole;
        for (Json part{{"next_offset", 0}}; part.contains("next_offset");) {
            part = lab().call("read_member", {{"component_reference", lab().referenceOf("Values")},
                                              {"member", "text"},
                                              {"offset", part["next_offset"]}});
            QVERIFY(part["truncated"] == true && !part.contains("lossy"));
            whole += part["value"].get<std::string>();
        }
        QCOMPARE(QString::fromStdString(whole), "x" + QString("😀").repeated(10000));
        write("text", "");
    }

    void hazard9_aGermanGameKeepsAHalf()
    {
        const auto own = ownLab();
        own->stage("SpeakGerman");
        Json half = own->write("Values", "single", "0.5")["value"];
        COMPARE_JSON(half["display"], "0.5");
        COMPARE_JSON(own->write("Values", "single", half["display"])["value"]["value"], 0.5);
    }

    void hazard10_browsingClonesNoMaterialOrMesh()
    {
        lab().stage("MakeCube", {"Cube"});
        const Json before = lab().stage("CountAssets")["value"];
        for (const char* component : {"MeshRenderer", "MeshFilter"}) {
            Json properties =
                lab().call("inspect_managed_object",
                           {{"path", "Cube"}, {"component", component}, {"include_properties", true}})["properties"];
            const bool isRenderer = component == std::string_view("MeshRenderer");
            VERIFY_HAS(itemWith(properties, "name", isRenderer ? "material" : "mesh")["display"], "clones");
            COMPARE_JSON(itemWith(properties, "name", isRenderer ? "sharedMaterial" : "sharedMesh")["unity_object"],
                         true);
        }
        QCOMPARE(codeOf(lab().call("invoke_method",
                                   {{"path", "Cube"}, {"component", "Renderer"}, {"method", "get_materials"}})),
                 "member_unsafe");
        COMPARE_JSON(lab().stage("CountAssets")["value"], before);
    }

    void hazard14_structsAreTheirRawFields()
    {
        Json matrix = read("matrix");
        COMPARE_JSON(matrix["components"].size(), 16);
        COMPARE_JSON(read("matrix.m22")["value"], -1.001);
        COMPARE_JSON(write("vector", {0.001, 0, 0})["value"]["display"], "(0.001, 0, 0)");
        COMPARE_JSON(write("rect", {{"width", 3}})["value"]["components"], R"([0.0, 0.0, 3.0, 0.0])"_json);
        COMPARE_JSON(read("colour")["component_names"], R"(["r", "g", "b", "a"])"_json);
    }

    void hazard15_aWriteReportsWhatTheGameKept()
    {
        COMPARE_JSON(write("Clamped", 50)["value"]["value"], 10);
        VERIFY_HAS(write("Clamped", -1), "ArgumentOutOfRangeException");
        for (const auto& [member, overwritten] : {std::pair("recomputed", true), std::pair("level", false)}) {
            Json written = lab().call("write_member", {{"reference", lab().referenceOf("Ticker")},
                                                       {"member", member},
                                                       {"value", 1},
                                                       {"check_next_frame", true}});
            QVERIFY(written["value"]["value"] == 1);
            COMPARE_JSON(written["overwritten"], overwritten);
        }
    }

    void hazard31_aStructIsTheSameBoxedAndInlineAndItsReferenceIsNoCopy()
    {
        write("packed", referenceTo(read("boxed")["reference"]));
        COMPARE_JSON(read("packed")["display"], read("boxed")["display"]);
        for (const std::string holder :
             {"packed", "boxed", "staticStats.packed", "StatsProperty.packed", "structs[1].packed"}) {
            const Json after = read(holder + ".after")["value"];
            lab().write(read(holder)["reference"], "wide", -1);
            COMPARE_JSON(read(holder + ".wide")["value"], -1);
            COMPARE_JSON(read(holder + ".after")["value"], after);
        }
    }

    void hazard51_jsonInsideAStringIsDecodedOnceWhereTextIsNotMeant()
    {
        COMPARE_JSON(write("vector", "[1,2,3]")["value"]["components"], R"([1.0, 2.0, 3.0])"_json);
        COMPARE_JSON(write("boolean", "true")["value"]["value"], true);
        COMPARE_JSON(write("stats", R"({"level": 4})")["kind"], "field");
        COMPARE_JSON(read("stats.level")["value"], 4);
        COMPARE_JSON(write("text", "[1,2,3]")["value"]["value"], "[1,2,3]");
        COMPARE_JSON(write("text", "null")["value"]["value"], "null");
        QCOMPARE(codeOf(write("vector", toText(Json("[1,2,3]")))), "invalid_value");
        COMPARE_JSON(lab().call("hierarchy_search",
                                {{"query", "keeper"}, {"limit", "1"}, {"active_only", "true"}})["total_matches"],
                     1);
        COMPARE_JSON(lab().invoke("Methods", "Pick", "[3]")["result"]["value"], "int");
    }
};

QTEST_GUILESS_MAIN(ValuesTest)
#include "values_test.moc"
