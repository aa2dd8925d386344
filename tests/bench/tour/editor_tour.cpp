#include "tests/bench/tour/tour.h"
#include "tests/support/editor_project.h"

#include <QFile>

namespace playscope::bench {
namespace {

using test::EditorProject;

constexpr const char* kSceneMaker = R"(
    using UnityEditor;
    using UnityEditor.SceneManagement;
    using UnityEngine;
    using XUUnity.LightMcp.Editor.ScenarioHooks;

    public static class Maker {
        public static void Build() {
            var scene = EditorSceneManager.NewScene(NewSceneSetup.EmptyScene);
            for (int root = 0; root < 50 * %1; root++) {
                Transform house = new GameObject("House " + root).transform;
                for (int child = 0; child < 9; child++)
                    new GameObject("Room").transform.parent = house;
            }
            EditorSceneManager.SaveScene(scene, "Assets/Main.unity");
            EditorSceneManager.SaveScene(EditorSceneManager.NewScene(NewSceneSetup.EmptyScene), "Assets/Empty.unity");
            EditorBuildSettings.scenes = new[] { new EditorBuildSettingsScene("Assets/Main.unity", true) };
        }
    }

    public sealed class Hook : IXUUnityLightMcpScenarioHook {
        public string HookName => "tour.hook";
        public XUUnityLightMcpScenarioHookResult Execute(string payloadJson) =>
            new XUUnityLightMcpScenarioHookResult { outcome = "done", payload_json = "{}" };
    })";

void fillProject(EditorProject& project, int scale)
{
    project.addPackage("com.unity.test-framework", "1.4.6");
    project.write("Assets/Editor/Maker.cs", QString(kSceneMaker).arg(scale).toUtf8());
    project.write(
        "Assets/Tests/Tests.asmdef",
        R"({"name": "Tests", "includePlatforms": ["Editor"], "optionalUnityReferences": ["TestAssemblies"]})");
    QByteArray actions = "hookName: tour.hook\nactions:\n";
    for (int index = 0; index < 50 * scale; ++index) {
        const QByteArray number = QByteArray::number(index);
        const QByteArray body = index % 10 == 0 ? "void Warn() { int unused; }" : "void Work() {}";
        project.write("Assets/Scripts/Script" + number + ".cs",
                      "public class Script" + number + " : UnityEngine.MonoBehaviour { " + body + " }");
        project.write("Assets/Tests/Test" + number + ".cs",
                      "public class Test" + number + " { [NUnit.Framework.Test] public void Holds() {} }");
        actions += "  action" + number + ":\n    aliases: [alias" + number + "]\n";
    }
    project.write("project_actions.yaml", actions);
}

void compileAndTest(Visitor& visitor, EditorProject& project, int scale)
{
    const QString forLinux = "'build_target':'StandaloneLinux64'";
    static int edits = 0;
    project.write("Assets/Editor/Edited.cs", "class Edited" + QByteArray::number(++edits) + " {}");
    visitor.step("get_editor_currency");
    require(visitor.step("get_unity_compilation_result, after an edit")["success"].toBool(), "It did not compile.");
    visitor.step("get_unity_compilation_result, with none");
    visitor.step("get_compiler_messages");
    visitor.step("refresh_project", "'force_asset_refresh':false,'resolve_packages':false");
    visitor.step("compile_player_scripts", forLinux);
    visitor.step("compile_matrix", "'configurations':[{'build_target':'Android'},{'build_target':'iOS'}]");
    visitor.step("get_build_target");
    visitor.step("switch_build_target", forLinux);
    visitor.step("build_player", forLinux + ",'scene_paths':['Assets/Main.unity'],'output_path':'Builds/" +
                                     QString::number(edits) + "/game'");
    project.remove("Builds");
    visitor.step("list_tests");
    const QJsonValue run = visitor.step("run_unity_tests", "'testMode':'EditMode'");
    require(run["passCount"] == 50 * scale, "Tests are missing.");
    visitor.step("get_test_run");
    visitor.step("cancel_test_run", "'run_id':'" + run["run_id"].toString() + "'");
    QFile::remove(visitor.step("export_test_run")["path"].toString());
}

void workInScenes(Visitor& visitor)
{
    visitor.step("open_scene", "'scene_path':'Assets/Main.unity'");
    for (const char* tool :
         {"editor_status", "get_scene_snapshot", "save_scene", "get_startup_scene", "list_editor_windows",
          "focus_editor_window", "list_project_hooks", "list_project_actions"})
        visitor.step(tool);
    visitor.step("assert_scene", "'required_root_names':['House 49']");
    QFile::remove(visitor.step("export_hierarchy")["hierarchy_file_path"].toString());
    visitor.step("configure_game_view", "'width':640,'height':360,'allow_create_custom_size':true");
    visitor.step("set_background_execution", "'mode':'managed'");
    visitor.step("run_project_hook", "'hook_name':'tour.hook'");
    visitor.step("run_project_action", "'action_id':'action49'");
}

void playAndProfile(Visitor& visitor, int scale)
{
    visitor.step("unity_play_control, to play", "'action':'play'");
    visitor.step("list_profiler_targets");
    visitor.step("connect_profiler", "'profiler_target':'editor'");
    const QString run =
        visitor.step("capture_profile, with its time", QString("'duration_ms':%1").arg(200 * scale))["runId"]
            .toString();
    visitor.step("analyze_profile");
    visitor.step("list_profiles");
    visitor.step("get_profile", "'run':'" + run + "'");
    visitor.step("compare_profiles", "'run':'" + run + "','baseline':'" + run + "'");
    visitor.step("load_scene", "'name':'Assets/Main.unity'");
    visitor.step("unity_play_control, to stop", "'action':'stop'");
    visitor.call("open_scene", "'scene_path':'Assets/Empty.unity'");
}

} // namespace

Sight openEditorSight(test::Sandbox& sandbox, int scale)
{
    const auto project = std::make_shared<EditorProject>(sandbox);
    fillProject(*project, scale);
    sandbox.run({"editor", "install", project->path()});
    sandbox.run({"project", "trust", project->path()});
    require(project->open() && project->command("execute Maker.Build"), "The Editor did not open.");
    const QString target = project->waitForTarget();
    require(!target.isEmpty(), "The Editor did not become a target.");
    return {target, project->pid(), [project, scale](Visitor& visitor) {
                compileAndTest(visitor, *project, scale);
                workInScenes(visitor);
                playAndProfile(visitor, scale);
            }};
}

} // namespace playscope::bench
