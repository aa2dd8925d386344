// Trust and a project's extensions, for a game and in the Editor stand-in; and js_eval in Edit Mode.

#include "gateway/extensions/extensions.h"
#include "gateway/projects/extension_files.h"
#include "tests/gateway/support/link_peers.h"
#include "tests/script/scripted_game.h"
#include "tests/support/editor_project.h"

#include <rapidcheck.h>

#include <filesystem>

using namespace playscope;
using namespace playscope::test;

namespace {

namespace fs = std::filesystem;

/// As a user would: the examples are copied over the project.
void copyExamplesInto(const QString& project)
{
    const fs::path examples = fs::path(qgetenv("PLAYSCOPE_TEST_SOURCE").toStdString()) / "resources/extensions";
    for (const char* folder : {"Assets", gateway::kExtensionFolderName})
        fs::copy(examples / folder, fs::path(project.toStdString()) / folder, fs::copy_options::recursive);
}

} // namespace

class ProjectsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<ScriptedGame> m_game;
    std::unique_ptr<EditorProject> m_project;

    Json call(const std::string& tool, const Json& arguments = Json::object())
    {
        return m_game->client.call(tool, arguments);
    }
    Json run(const std::string& name, const Json& arguments = Json::object())
    {
        const Json result =
            call("run_project_tool", {{"name", name}, {"arguments", arguments}, {"timeout_ms", 60'000}});
        return result.value("result", result);
    }
    QString inFolder(const QString& path) const { return m_project->path("puerts-unity-mcp-extension/" + path); }
    void write(const QString& path, const QByteArray& text) const { writeFile(inFolder(path), text); }
    void addTool(const QString& name, const QByteArray& module) const
    {
        write("js/runtime/" + name + ".tool.json", "{\"name\": \"" + name.toUtf8() + "\"}");
        write("js/runtime/" + name + ".mjs", module);
    }
    int trust()
    {
        return m_game->sandbox.run({"project", "trust", m_project->path(), "--target", m_game->game.id}).status;
    }

private slots:
    void initTestCase()
    {
        m_game = std::make_unique<ScriptedGame>();
        m_project = std::make_unique<EditorProject>(m_game->sandbox);
        copyExamplesInto(m_project->path());
    }

    void cleanupTestCase()
    {
        m_project.reset();
        m_game.reset();
    }

    void nothingIsRunOrServedWithoutTrust()
    {
        Sandbox& sandbox = m_game->sandbox;
        const auto isShut = [this] {
            return codeOf(call("list_extensions")) == "project_not_trusted" &&
                   codeOf(run("example.roots")) == "project_not_trusted" &&
                   codeOf(run("example.timeScale")) == "project_not_trusted" &&
                   codeOf(call("read_extension", {{"name", "smoke-test"}})) == "project_not_trusted" &&
                   codeOf(call("read_extension", {{"path", "js/runtime/roots.mjs"}})) == "project_not_trusted";
        };
        QVERIFY(isShut());
        QCOMPARE(sandbox.run({"project", "trust", m_project->path("missing")}).status, 1);
        QCOMPARE(trust(), 0);
        QVERIFY(killGateway(sandbox));
        QVERIFY(sandbox.run({"project", "list"}).output.contains("playscope-demo"));
        QCOMPARE(errorCode(sandbox.call("example.roots")), "");
        std::destroy_at(&m_game->client);
        std::construct_at(&m_game->client, sandbox, "again");
        QCOMPARE(sandbox.run({"project", "revoke", m_project->path() + "/"}).status, 0);
        QVERIFY(isShut());
        QCOMPARE(errorCode(sandbox.call("example.roots")), "tool_not_found");
        QCOMPARE(auditOf(sandbox, "projects.trust").last()["outcome"], "ok");
        QCOMPARE(auditOf(sandbox, "projects.revoke").size(), 1);
        QCOMPARE(trust(), 0);
    }

    void theExamplesWork()
    {
        const Json listed = call("list_extensions");
        COMPARE_JSON(column(listed["tools"], "name"), Json({"example.roots", "test.later", "example.timeScale"}));
        COMPARE_JSON(column(listed["problems"], "place"), Json({"Scripted.Greedy", "Scripted.Broken"}));
        VERIFY_HAS(listed["problems"], "Not today.");
        COMPARE_JSON(run("example.roots")["roots"],
                     Json::parse("[{\"name\":\"Hero\",\"position\":{\"x\":0,\"y\":0,\"z\":0}}]"));
        COMPARE_JSON(run("example.timeScale", {{"scale", 2}}), Json({{"before", 1}, {"after", 2}}));
        COMPARE_JSON(run("test.later", {{"name", "\"a\""}})["name"], "\"a\" in player");
        VERIFY_HAS(run("example.editorState"), "not for the scope");
        QVERIFY(call("read_extension", {{"name", "smoke-test"}})["skill"]["content"].get<std::string>().starts_with(
            "1. Compile"));

        ToolClient limited(m_game->sandbox, "limited", "scripting");
        QCOMPARE(codeOf(limited.call("run_project_tool", {{"name", "example.timeScale"}})), "game_permission_required");
    }

    void hazard52_projectToolsGoThroughAStableDispatcher()
    {
        McpClient client = McpClient::create(m_game->sandbox, "lister", {"--allow", "all"});
        const QJsonValue before = client.request("tools/list").json().value("result")["tools"];
        addTool("game.echo", "export const execute = (args, context) => ({args: JSON.parse(args), tool: "
                             "JSON.parse(context).toolName});");
        const QJsonObject expected{{"args", QJsonObject{{"a", 1}}}, {"tool", "game.echo"}};
        QCOMPARE(client.call("call_tool", {{"tool", "game.echo"}, {"arguments", QJsonObject{{"a", 1}}}})["result"],
                 expected);
        QCOMPARE(client.call("game.echo", {{"a", 1}})["result"], expected);
        QCOMPARE(client.call("runtime.tool.call", {{"toolName", "game.echo"}, {"a", 1}})["result"], expected);
        QVERIFY(!before.toArray().isEmpty());
        QCOMPARE(client.request("tools/list").json().value("result")["tools"], before);
        QVERIFY(jsonText(client.call("find_tools", {{"query", "project tools"}})).contains("run_project_tool"));
    }

    void argumentsAreHeldToTheToolsSchema()
    {
        const auto declare = [this](QByteArray schema) {
            write("js/runtime/echo.tool.json",
                  "{\"name\": \"echo\", \"inputSchema\": " + schema.replace('\'', '"') + "}");
        };
        addTool("echo", "export const execute = text => text");
        declare(
            "{'required': ['n'], 'additionalProperties': false, 'properties': {'n': {'type': 'integer', 'minimum': 1},"
            "'tags': {'type': 'array', 'items': {'type': 'string', 'enum': ['a']}}, 'any': {'type': ['string', "
            "'null']}}}");
        COMPARE_JSON(run("echo", {{"n", "2"}, {"tags", Json::array({"a"})}, {"any", nullptr}}),
                     Json({{"n", 2}, {"tags", Json::array({"a"})}, {"any", nullptr}}));
        VERIFY_HAS(run("echo"), "'n' is required");
        VERIFY_HAS(run("echo", {{"n", 0}}), "'n' must be from 1");
        VERIFY_HAS(run("echo", {{"n", 1}, {"tags", Json::array({"b"})}}), "'tags[0]' must be one of a");
        VERIFY_HAS(run("echo", {{"n", 1}, {"m", 1}}), "'m' is not an argument");
        QVERIFY(codeOf(run("example.timeScale", {{"scale", "fast"}})) == "invalid_arguments");

        // What makes no sense in a schema refuses nothing.
        declare("{'required': 'n', 'properties': {'a': 7, 'b': {'type': 'array', 'items': [], 'maxItems': '0'}, 'c': "
                "{'type': 1}}}");
        const Json loose{{"a", 1}, {"b", {1, 2}}, {"c", 3}, {"d", 4}};
        COMPARE_JSON(run("echo", loose), loose);
        QVERIFY(QFile::remove(inFolder("js/runtime/echo.tool.json")) && QFile::remove(inFolder("js/runtime/echo.mjs")));
    }

    void aToolThatReportsAFailureFailsItsStep()
    {
        addTool("sorry", "export function execute() { return {success: false, error: 'No save'}; }");
        Json step{{"kind", "run_project_tool"}, {"name", "sorry"}, {"arguments", Json::object()}};
        const auto runStep = [&] {
            return call("run_scenario", {{"scenario", {{"name", "test"}, {"steps", Json::array({step})}}}});
        };
        Json failed = runStep();
        VERIFY_HAS(failed, "No save");
        COMPARE_JSON(failed["verdict"], "failed");
        step["expect"] = {{"result.success", false}};
        COMPARE_JSON(runStep()["verdict"], "passed");
    }

    void aToolKeepsItsStateUntilAFileChanges()
    {
        write("js/lib/step.mjs", "export const step = 1;");
        addTool("count", "import {step} from '../lib/step.mjs'; let n = 0; export async function execute() { return "
                         "`${n += step}`; }");
        COMPARE_JSON(Json({run("count"), run("count")}), Json({1, 2}));
        write("js/lib/step.mjs", "export const step = 5;");
        COMPARE_JSON(run("count"), 5);
        write("js/lib/step.mjs", "\nexport const step = ;");
        VERIFY_HAS(run("count"), "At js/lib/step.mjs:2: SyntaxError");
        VERIFY_HAS(run("count"), "At js/lib/step.mjs:2: SyntaxError");
        COMPARE_JSON(run("game.echo")["tool"], "game.echo");
        write("js/lib/step.mjs", "\xEF\xBB\xBF// Saved on Windows\r\nexport const step = 7;\r\n");
        COMPARE_JSON(run("count"), 7);
        addTool("prose", "export const execute = () => 'Done.';");
        VERIFY_HAS(run("prose"), "cannot be read as JSON");
    }

    void aBadOneIsNamedAndHidesNoOther()
    {
        m_project->write("outside.mjs", "export const execute = () => ({secret: 1});");
        QVERIFY(QFile::link(m_project->path("outside.mjs"), inFolder("js/runtime/linked.mjs")));
        const std::tuple<const char*, const char*, const char*> bad[] = {
            {"js/runtime/a.tool", "{\n\"name\": \"a\",}", "line 2"},
            {"js/runtime/b.tool.json", "{\"description\": \"b\"}", "no 'name'"},
            {"js/runtime/c.json", "{\"name\": \"JS_Eval\", \"modulePath\": \"roots.mjs\"}", "Playscope's own"},
            {"js/runtime/d.json", "{\"name\": \"editor.js.eval\", \"modulePath\": \"roots.mjs\"}", "Playscope's own"},
            {"js/runtime/e.json", "{\"name\": \"e\", \"modulePath\": \"../../../outside.mjs\"}", "leads out"},
            {"js/runtime/f.json", "{\"name\": \"f\", \"modulePath\": \"linked.mjs\"}", "leads out"},
            {"js/runtime/g.tool.json", "{\"name\": \"g\"}", "no file js/runtime/g.mjs"},
            {"js/runtime/h.json", "{\"name\": \"h\", \"modulePath\": \"roots.mjs\", \"inputSchemaJson\": \"{\"}",
             "inputSchemaJson"},
            {"js/runtime/i.tool", "{\"Name\": \"i\"}", "Write 'Name' as 'name'"},
            {"js/runtime/z.json", "{\"name\": \"example.roots\", \"modulePath\": \"roots.mjs\"}", "taken by"},
            {"j.tool.json", "{}", "belongs under"},
            {"skills/k.md", "---\ndescription: k\n---\n", "'name:'"},
            {"skills/l.md", "\xFF\xFE-", "UTF-8"},
        };
        for (const auto& [path, text, cause] : bad)
            write(path, text);
        write("js/runtime/off.tool.json", "{\"name\": \"off\", \"disabled\": true}");
        write("js/runtime/data.json", "[1, 2]");
        write("Runtime/runtime-tools/old.tool",
              "\xEF\xBB\xBF{\"name\": \"old\",\r\n\"modulePath\": \"..\\\\..\\\\js\\\\runtime\\\\roots.mjs\"}");
        const Json listed = call("list_extensions");
        for (const auto& [path, text, cause] : bad)
            VERIFY_HAS(itemWith(listed["problems"], "place", path), cause);
        QCOMPARE(listed["problems"].size(), std::size(bad) + 2);
        QVERIFY(run("old").contains("roots") && run("example.roots").contains("roots"));
        QCOMPARE(codeOf(run("off")), "not_found");

        addTool("importer", "export {execute} from '../../../outside.mjs';");
        VERIFY_HAS(run("importer"), "leads out");
        for (const QString& path :
             {QString("../outside.mjs"), QString("js/runtime/linked.mjs"), m_project->path("outside.mjs")})
            VERIFY_HAS(call("read_extension", {{"path", path.toStdString()}}), "leads out");
    }

    void longSkillsAndListsComeInPages()
    {
        const QByteArray content = QString("\"é\n").repeated(30'000).toUtf8();
        write("skills/long.md", "---\r\nname: 'long'\r\ndescription: >\r\n  Two\r\n  lines\r\n---\r\n" + content);
        std::string whole;
        for (Json page{{"next_offset", 0}}; page.contains("next_offset");) {
            page = call("read_extension", {{"name", "long"}, {"offset", page["next_offset"]}});
            COMPARE_JSON(page["skill"]["description"], "Two lines");
            whole += page["skill"]["content"].get<std::string>();
        }
        QVERIFY(whole == content.toStdString());
        const Json page = call("list_extensions", {{"kind", "files"}, {"subdir", "js/lib"}, {"limit", 1}});
        COMPARE_JSON(Json({page["files"][0]["relativePath"], page["count"], page["next_offset"]}),
                     Json({"js/lib/scenes.mjs", 2, 1}));
    }

    void revokingStopsARunningTool()
    {
        addTool("spin", "export function execute() { CS.Scripted.Lab.level = 77; for (;;) try { CS.Scripted.Lab.level "
                        "} catch {} }");
        m_game->client.begin("run_project_tool", {{"name", "spin"}, {"timeout_ms", 100'000}});
        QVERIFY(waitUntil([this] { return m_game->sandbox.run({"audit"}).output.contains("77"); }));
        m_game->sandbox.run({"project", "revoke", m_project->path()});
        QCOMPARE(codeOf(m_game->client.finish()), "project_not_trusted");
        QCOMPARE(trust(), 0);
    }

    void skillsAreServedWithUnityClosed()
    {
        m_game->game.process->kill();
        Sandbox& sandbox = m_game->sandbox;
        QVERIFY(waitUntil([&] { return sandbox.target(m_game->game.id)["state"] != "ready"; }));
        QCOMPARE(sandbox.call("agent.extension.skills.list")["count"], 2);
        QCOMPARE(sandbox.call("agent.extension.skill.load", {{"path", "smoke-test.md"}}).value("skill")["name"],
                 "smoke-test");
        QVERIFY(sandbox.call("agent.extension.file.read", {{"relativePath", "js/lib/step.mjs"}})["content"]
                    .toString()
                    .contains("7"));
        QVERIFY(sandbox.call("agent.extension.instructions")["content"].toString().contains("js/runtime"));
        sandbox.run({"permissions", "set", "read=deny"});
        QCOMPARE(errorCode(sandbox.call("agent.extension.skills.list")), "mcp_disabled");
    }

    void inTheEditor()
    {
        Sandbox sandbox;
        sandbox.run({"permissions", "preset", "full"});
        EditorProject project(sandbox);
        copyExamplesInto(project.path());
        project.write("Assets/Main.unity", "");
        // The stand-in has none.
        project.write("Assets/Help.cs",
                      "namespace UnityEditor { public class Help { public static void BrowseURL(string url) {} } }");
        QCOMPARE(sandbox.run({"editor", "install", project.path()}).status, 0);
        QVERIFY2(project.open(), project.output());
        QVERIFY2(!project.waitForTarget().isEmpty(), project.output());
        ToolClient client(sandbox, "editor");
        const auto eval = [&client](const std::string& code) {
            const Json result = client.call("js_eval", {{"code", code}, {"timeout_ms", 60'000}});
            return result.value("value", result);
        };

        COMPARE_JSON(
            eval("globalThis.Unity = CS.UnityEngine.GameObject; globalThis.made = new Unity('Made');"
                 "CS.UnityEditor.SceneManagement.EditorSceneManager.SaveScene(made.scene, 'Assets/Main.unity');"
                 "const was = made.scene.isDirty; made.name = 'Renamed';"
                 "return [CS.UnityEditor.EditorApplication.isPlaying, was, made.scene.isDirty]"),
            Json({false, false, true}));
        QVERIFY(project.command("undo"));
        COMPARE_JSON(eval("return made.name"), "Made");
        QCOMPARE(project.domains(), 1);
        ToolClient writer(sandbox, "writer", "scripting,writes,properties,invocation");
        VERIFY_HAS(writer.call("js_eval", {{"code", "CS.UnityEditor.EditorApplication.isPlaying = true"}}), "'editor'");

        for (const char* code :
             {"CS.Playscope.Editor.Native.Tell('log_file', 'Assets/Main.unity', null)",
              "CS.Playscope.Editor.Bridge.operations", "CS.Playscope.Editor.Bridge.isTicking = true",
              "CS.Playscope.Extensions.ProviderHost.Listing", "new CS.PuertsUnityMcp.UnityMcpToolRegistry()"})
            VERIFY_HAS(eval(code), "Playscope's own");
        VERIFY_HAS(client.call("invoke_method", {{"type", "Playscope.Editor.Bridge"}, {"method", "Tick"}}),
                   "Playscope's own");
        VERIFY_HAS(client.call("write_member",
                               {{"type", "Playscope.Editor.Bridge"}, {"member", "hasTicked"}, {"value", false}}),
                   "Playscope's own");
        VERIFY_HAS(eval("CS.UnityEditor.Help.BrowseURL('')"), "starts another program");

        QCOMPARE(codeOf(client.call("list_extensions")), "project_not_trusted");
        sandbox.run({"project", "trust", project.path()});
        COMPARE_JSON(column(client.call("list_extensions")["tools"], "name"),
                     Json({"example.editorState", "example.roots", "example.timeScale"}));
        COMPARE_JSON(client.call("run_project_tool", {{"name", "example.editorState"}})["result"]["isPlaying"], false);

        // A provider follows its source, and a script goes on across the reload with its types, but not its objects.
        project.write("Assets/ExampleTools.cs",
                      project.read("Assets/ExampleTools.cs").replace("example.timeScale", "example.speed"));
        QVERIFY(project.command("refresh") && project.waitForDomains(2));
        COMPARE_JSON(eval("return Unity.Find('Made').name"), "Made");
        QCOMPARE(codeOf(eval("return made.name")), "reference_expired");
        COMPARE_JSON(client.call("run_project_tool", {{"name", "example.speed"}})["result"]["after"], 1);
        COMPARE_JSON(
            eval("const App = CS.UnityEditor.EditorApplication; App.isPlaying = true;"
                 "while (!CS.UnityEngine.Application.isPlaying) await playscope.sleep(5); return App.isPlaying"),
            true);
        QCOMPARE(project.close(), 0);
    }

    void parsersTakeAnyText()
    {
        const auto pieces = rc::gen::container<std::vector<std::string>>(
            rc::gen::element<std::string>("---", "\n", "\r\n", "name:", "description:", " ", "\"", "'", ">", "x", "{",
                                          "}", "\"name\":", "..", "/", "\\", ","));
        QVERIFY(rc::check([&] {
            std::string text;
            for (const std::string& piece : *pieces)
                text += piece;
            if (const Result<gateway::Skill> skill = gateway::parseSkill("---\n" + text))
                RC_ASSERT(!skill->name.empty() && text.ends_with(skill->content));
            const Result<gateway::ProjectTool> tool =
                gateway::parseManifest("js/runtime/a.tool", toText({{"name", "a"}, {"modulePath", text}}));
            RC_ASSERT(tool.has_value());
            const fs::path folder = fs::canonical(inFolder("").toStdString());
            if (const Result<fs::path> file = gateway::resolveExtensionFile(folder, tool->module + "/../outside.mjs"))
                RC_FAIL(file->string());
        }));
    }
};

QTEST_GUILESS_MAIN(ProjectsTest)
#include "projects_test.moc"
