// Every fuzzer's seeds and findings, and the faults whose inputs are too large to keep or need more than a promise.

#include "gateway/access/policy.h"
#include "gateway/access/tokens.h"
#include "gateway/extensions/extensions.h"
#include "gateway/extensions/tool_arguments.h"
#include "gateway/games/assembly_file.h"
#include "gateway/games/files.h"
#include "gateway/scenarios/project_actions.h"
#include "gateway/scenarios/scenario.h"
#include "gateway/setup/config_text.h"
#include "gateway/system/edited_json.h"
#include "gateway/traces/timeline.h"
#include "gateway/verdicts/build_config.h"
#include "protocol/state/system.h"
#include "protocol/tools/catalog.h"
#include "tests/fuzz/target.h"

#include <QTest>
#include <nlohmann/json.hpp>

#include <algorithm>

using namespace playscope;
using namespace playscope::fuzz;
using namespace playscope::gateway;

namespace {

std::filesystem::path inputsFolder()
{
    return pathFromEnvironment("PLAYSCOPE_TEST_SOURCE") / "tests" / "fuzz" / "inputs";
}

/// With double quotes in place of single ones.
std::string requoted(std::string text)
{
    std::ranges::replace(text, '\'', '"');
    return text;
}

std::string repeated(std::string_view text, int times)
{
    std::string all;
    for (int each = 0; each < times; ++each)
        all += text;
    return all;
}

template <typename Outcome>
QString complaintOf(const Outcome& outcome)
{
    return outcome ? QStringLiteral("(accepted)") : QString::fromStdString(outcome.error().message);
}

} // namespace

#define VERIFY_REFUSED(outcome, cause) QVERIFY2(complaintOf(outcome).contains(cause), qPrintable(complaintOf(outcome)))

class FindingsTest : public QObject {
    Q_OBJECT

private slots:
    void eachFolderOfInputsHasItsTarget()
    {
        const Folder inputs(inputsFolder());
        QCOMPARE(inputs.entries().size(), allTargets().size());
        for (const Folder::Entry& entry : inputs.entries())
            QVERIFY2(targetNamed(entry.name), entry.name.c_str());
    }

    void inputsBreakNoPromise_data()
    {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("input");
        for (const FuzzTarget& target : allTargets()) {
            const std::string name(target.name);
            const Folder inputs(inputsFolder() / name);
            for (const Folder::Entry& input : inputs.entries())
                QTest::addRow("%s/%s", name.c_str(), input.name.c_str()) << name.c_str() << input.path.c_str();
        }
    }

    void inputsBreakNoPromise()
    {
        QFETCH(QString, target);
        QFETCH(QString, input);
        const bool isTaken = targetNamed(target.toStdString())->run(contentOf(input.toStdString()));
        // A seed that is refused, as after a change of its format, would keep the fuzzer from the parser's depths.
        QVERIFY(isTaken || input.section(u'/', -1).startsWith(u"found-"));
    }

    void anEditedFileIsRefusedWithItsCause()
    {
        VERIFY_REFUSED(parseEditedJson(requoted("{'a': {'writes': 'deny', 'writes': 'allow'}}")), u"\"writes\" twice");
        VERIFY_REFUSED(parseEditedJson(std::string_view("\xFF\xFE{\0}\0", 6)), u"UTF-16");
        QVERIFY(
            parseEditedJson(requoted("\xEF\xBB\xBF{'_': 1, '_': 2, 'a': {'a': 1}, 'b': [{'a': 1}, {'a': 2}]}\r\n")));
    }

    void aSlipInThePermissionsIsNamed()
    {
        const auto load = [](const std::string& members) {
            return Policy::load(scratchFile("permissions.json", requoted("{'default': {}, " + members + "}")));
        };
        const auto withGame = [&load](const std::string& game) {
            return load("'version': 2, 'games': {" + game + "}");
        };
        VERIFY_REFUSED(load("'version': '2', 'games': {}"), u"'version' must be an integer");
        VERIFY_REFUSED(load("'version': 2"), u"'games' is required");
        VERIFY_REFUSED(load("'version': 2, 'games': {}, 'cutoff': true"), u"'cutoff' is none of");
        VERIFY_REFUSED(withGame("'/G': {'name': null, 'decisions': {}}"), u"'games./G.name' must be a string");
        VERIFY_REFUSED(withGame("'/G': {'name': '', 'decisions': {'read': 'No'}}"), u"In 'games./G', 'read' must be");
        VERIFY_REFUSED(withGame("'/G': {'name': '', 'decisions': {}, 'member': {}}"), u"'games./G.member' is none of");
        VERIFY_REFUSED(withGame("'/G': {'name': '', 'decisions': {}, 'members': {'A.B': 'Allow'}}"), u"'A.B' must be");
        VERIFY_REFUSED(withGame("'': {'name': '', 'decisions': {'writes': 'allow'}}"), u"empty key");
        const auto withClient = [&load](const std::string& more) {
            return load("'version': 2, 'games': {}, 'clients': {'cli': {'name': '', 'decisions': {}, " + more + "}}");
        };
        VERIFY_REFUSED(withClient("'read': 'deny'"), u"'clients.cli.read' is none of");
        VERIFY_REFUSED(withClient("'members': {'A.B': 'deny'}"), u"set for a game");
        QVERIFY(load("'version': 2.0, 'games': {}, '_comment': 'mine', '//': 'mine too'"));
    }

    void aSlipInATokenIsNamed()
    {
        const auto load = [](const char* member, const Json& value) {
            Json stored = treeOf(contentOf(inputsFolder() / "tokens" / "version-1"));
            stored["tokens"][0][member] = value;
            return TokenStore::load(scratchFile("tokens.json", toText(stored)));
        };
        VERIFY_REFUSED(load("target", {{"/G", "G"}}), u"'tokens[0].target' is none of");
        VERIFY_REFUSED(load("targets", {{"/G", true}}), u"'tokens[0].targets' must give");
        VERIFY_REFUSED(load("rate", "1000"), u"'tokens[0].rate' must be an integer");
        VERIFY_REFUSED(load("rate", 0.5), u"'tokens[0].rate' must be an integer");
        VERIFY_REFUSED(load("expires", 4000000000), u"milliseconds");
        VERIFY_REFUSED(load("capabilities", {"write"}), u"'write' is not a capability");
        QCOMPARE(load("expires", 4e12).value().named("ci").value()->expires, 4000000000000);
    }

    void aScenarioHasEachFieldOnce()
    {
        const Json json = treeOf(requoted("{'name': 'a', 'Steps': [{'kind': 'none'}], 'steps': [{'kind': 'status'}]}"));
        QVERIFY(!scenarios::readScenario(json, scenarios::Venue::Unknown).isValid());
    }

    void anActionNeverLosesWhatItMutates()
    {
        const auto mutatesOf = [](const char* action) {
            const auto actions =
                scenarios::parseActions(std::string("base: &base {mutates: [Saves]}\nactions:\n  a: ") + action);
            return actions.value().front().mutates;
        };
        QCOMPARE(mutatesOf("{<<: *base}"), std::vector<std::string>{"Saves"});
        QCOMPARE(mutatesOf("{<<: [{hookName: h}, *base, {mutates: []}]}"), std::vector<std::string>{"Saves"});
        QCOMPARE(mutatesOf("{<<: {hookName: h}, <<: *base}"), std::vector<std::string>{"Saves"});
        QCOMPARE(mutatesOf("{mutates: [Own], <<: *base}"), std::vector<std::string>{"Own"});
        VERIFY_REFUSED(scenarios::parseActions("actions: {a: {Mutates: [Saves]}}"), u"as mutates");
        VERIFY_REFUSED(scenarios::parseActions("actions: {a: {mutates: [Saves], mutates: []}}"), u"twice");
    }

    void aSlipInACatalogIsNamed()
    {
        VERIFY_REFUSED(scenarios::parseActions("actions: {a: {hookname: other}}"), u"as hookName");
        VERIFY_REFUSED(scenarios::parseActions("actions: {a: {}}\n---\nactions: {b: {}}"), u"Line 3: a second");
        VERIFY_REFUSED(scenarios::parseActions("actions: {a: {}}\n# caf\xE9\n"), u"Save it as UTF-8");
        QVERIFY(scenarios::parseActions("---\nactions: {a: {}}\n---\n"));
    }

    void aBuildProfileIsReadAsYamlHasIt()
    {
        for (const char* defines : {" [A, 'B']", " A;B", " # two\n  - A\n# - C\n  - \"B\" # last"}) {
            const std::vector<BuildProfile> profiles =
                parseBuildProfiles(std::string("- ConfigName: \"D\\u00E9v\" # mine\n  ScriptingDefines:") + defines +
                                   "\n  EnableDevelopmentBuild: '1' # on\n");
            QCOMPARE(profiles.size(), 1U);
            QCOMPARE(profiles[0].name, "D\u00E9v");
            QCOMPARE(profiles[0].defines, (std::vector<std::string>{"A", "B"}));
            QVERIFY(profiles[0].isDevelopment);
        }
        QVERIFY(parseBuildProfiles("- ConfigName: A\n  ScriptingDefines: []").at(0).defines.empty());
    }

    void frontMatterIsReadAsYamlHasIt()
    {
        const Skill skill =
            parseSkill("---\nmetadata:\n  name: x\nname: smoke # checked\ndescription: 'It''s'\n---\nText").value();
        QCOMPARE(skill.name, "smoke");
        QCOMPARE(skill.description, "It's");
        QCOMPARE(parseSkill("---\nname: a\ndescription: Use when: bug #12\n---\n.").value().description,
                 "Use when: bug #12");
    }

    void aToolsBoundMayBeAnyNumber()
    {
        const Json schema =
            treeOf(requoted("{'properties': {'n': {'type': 'integer', 'minimum': 0.5, 'maximum': 20.0}}}"));
        for (const int number : {0, 1, 20, 21}) {
            Json arguments{{"n", number}};
            QCOMPARE(checkProjectArguments(schema, arguments).has_value(), number == 1 || number == 20);
        }
    }

    void aCatalogCannotGrowBeyondItsFile()
    {
        std::string catalog = "list: &list [" + repeated("a,", 2000) + "]\nactions:\n";
        for (int index = 0; index < 2000; ++index)
            catalog += "  a" + std::to_string(index) + ": {mutates: *list}\n";
        VERIFY_REFUSED(scenarios::parseActions(catalog), u"aliases");
        VERIFY_REFUSED(scenarios::parseActions("actions: &self {<<: *self}"), u"nest");
        VERIFY_REFUSED(scenarios::parseActions(repeated("[", 200000)), u"nest");
    }

    void anAssemblyCannotGrowFarBeyondItsFile()
    {
        // The seed's one field becomes many, each with another name of a thousand bytes.
        constexpr std::uint32_t kFields = 30000;
        std::string file = contentOf(inputsFolder() / "assembly" / "one-type");
        const std::size_t metadata = file.find("BSJB");
        const std::size_t tables = metadata + 56;
        const auto put = [&file](std::size_t at, std::size_t number) {
            for (std::size_t byte = 0; byte < 4; ++byte)
                file[at + byte] = static_cast<char>(number >> (8 * byte));
        };
        file.resize(tables + 64);
        for (std::uint32_t field = 0; field < kFields; ++field)
            file += {0, 0, static_cast<char>(field), static_cast<char>(field >> 8), 0, 0};
        file.append(14, '\0');
        put(tables + 32, kFields);
        put(metadata + 28, file.size() - tables);
        put(metadata + 36, file.size() - metadata);
        put(metadata + 40, 2 * kFields);
        const std::size_t strings = file.size();
        file.append(2 * kFields, '\0');
        QVERIFY(namesDefinedIn(scratchFile("Plain.dll", file)));
        std::generate(file.begin() + static_cast<std::ptrdiff_t>(strings), file.end(), [state = 1U]() mutable {
            return static_cast<char>('a' + (state = state * 69069 + 1) / 65536 % 26);
        });
        VERIFY_REFUSED(namesDefinedIn(scratchFile("Swollen.dll", file)), u"damaged");
    }

    void aDottedKeyCannotOverflowTheStack()
    {
        VERIFY_REFUSED(TomlConfig().entryIn(repeated("a.", 200000) + "a = 1"), u"dots");
        QVERIFY(TomlConfig().entryIn("notes = '" + repeated("Be brief. ", 2000) + "'"));
    }

    void anAccentedLetterInTomlIsNoSpace()
    {
        const auto edited = TomlConfig().withEntry("caf\u00E9 = 1\n\u00E9 = 2\n", {.command = "playscope"});
        QVERIFY2(edited, qPrintable(complaintOf(edited)));
        QVERIFY(edited->starts_with("caf\u00E9 = 1\n\u00E9 = 2\n"));
    }

    void aTimelineOfVeryManyThreadsIsCut()
    {
        Recording recording;
        recording.symbols.nodes.push_back({.method = 1});
        Trace& threads = recording.traces[1];
        MethodTotals& totals = threads.methods[1];
        for (std::uint32_t thread = 0; thread < 30000; ++thread)
            threads.add({.start = 1000, .duration = 10, .node = 1, .thread = thread}, {}, recording.symbols.nodes[1],
                        totals);
        // Were its lanes dropped one at a time, this would take minutes.
        const Json timeline =
            describeTimeline(View::ofAll(recording), {{"columns", 100}}, ReplyRoom(kMaxReplyBytes)).value();
        QVERIFY(timeline.at("truncated").get<bool>());
        QVERIFY(timeline.at("threads").size() > 300);
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
