#include "tests/bench/tour/tour.h"

#include <QDir>
#include <QFile>
#include <QJsonDocument>
#include <QThread>

namespace playscope::bench {
namespace {

QString soldier(int index)
{
    return QString("'path':'Army/Soldier %1','component':'Soldier'").arg(index);
}

QString quoted(const char* name, const QJsonValue& text)
{
    return QString("'%1':'%2'").arg(name, text.toString());
}

/// A JSON array of `count` items.
QString listOf(int count, const std::function<QString(int)>& item)
{
    QStringList items;
    for (int index = 0; index < count; ++index)
        items << item(index);
    return u'[' + items.join(u',') + u']';
}

/// Makes `count` calls, in batches. Gives each one's result.
QJsonArray callMany(Visitor& visitor, const QString& tool, int count, const std::function<QString(int)>& arguments)
{
    constexpr int kInBatch = 50;
    QJsonArray results;
    for (int first = 0; first < count; first += kInBatch) {
        const QJsonValue batch =
            visitor.call("batch", "'calls':" + listOf(std::min(kInBatch, count - first), [&](int at) {
                                      return "{'tool':'" + tool + "','arguments':{" + arguments(first + at) + "}}";
                                  }));
        require(batch["failed"] == 0, tool + " failed in a batch: " + test::jsonText(batch.toObject()).left(400));
        for (const QJsonValue each : batch["results"].toArray())
            results << each["result"];
    }
    return results;
}

void lookAround(Visitor& visitor, int scale)
{
    for (const char* tool : {"list_targets", "runtime_status", "get_capabilities", "get_selected_object",
                             "get_activity_log", "list_requests", "prune_requests"})
        visitor.step(tool);
    visitor.step("find_tools", "'query':'watch'");
    visitor.step("call_tool", "'tool':'list_targets'");
    visitor.step("get_request_status", "'request_key':'unused'");
    visitor.step("hierarchy_search, with a new census", "'query':'soldier','fresh':true");
    visitor.step("hierarchy_search", "'query':'soldier 77'");
    visitor.step("find_game_objects", "'query':'army soldier'");
    visitor.step("discover_runtime", "'query':'soldier'");
    const QJsonValue army = visitor.step("inspect_game_object", "'path':'Army'")["reference"];
    const QJsonValue scene = visitor.call("get_hierarchy")["children"][0]["reference"];
    visitor.step("get_hierarchy, a scene's roots", quoted("parent", scene));
    visitor.step("get_hierarchy, the last children",
                 quoted("parent", army) + QString(",'offset':%1").arg(1000 * scale - 100));
    visitor.step("list_components, of the last child", QString("'path':'Army/Soldier %1'").arg(1000 * scale - 1));
    visitor.step("search_types", "'query':'list'");
    visitor.step("search_members", "'query':'health'");
    visitor.step("inspect_type", "'type':'UnityEngine.Transform'");
}

void readValues(Visitor& visitor, int scale)
{
    const int last = 10'000 * scale - 1;
    const auto readStatic = [&](const QString& step, const QString& member) {
        return quoted("reference", visitor.step(step, "'type':'TourGame','member':'" + member + "'")["reference"]);
    };
    visitor.step("inspect_managed_object", soldier(1) + ",'include_properties':true");
    const QString scores = readStatic("read_member", "scores");
    readStatic("read_member, a long text", "story");
    readStatic("read_member, by a dictionary's key", QString(R"(prices[\"item %1\"])").arg(last));
    const QString lastPage = QString(",'offset':%1").arg(last - 99);
    visitor.step("read_array, a list's last page", scores + lastPage);
    visitor.step("read_array, a dictionary's last page", readStatic("read_member", "prices") + lastPage);
    visitor.step("decode_byte_array", readStatic("read_member", "save"));
    visitor.step("build_reference_graph", readStatic("read_member", "parcels"));
    visitor.step("wait_for", "'path':'Tour','component':'TourGame','member':'frames','operator':'changed'");
    visitor.steps("batch, of reads by path", [&] {
        callMany(visitor, "read_member", 50 * scale, [](int at) { return soldier(at * 19) + ",'member':'health'"; });
    });
    visitor.step("js_eval, a field of each child",
                 QString("'timeout_ms':60000,'code':'let sum = 0; for (const each of CS.UnityEngine.GameObject."
                         "Find(`Army`).GetComponentsInChildren(puer.$typeof(CS.Soldier))) sum += each.health; "
                         "return sum'"));
}

void searchHeap(Visitor& visitor, int scale)
{
    QString scan;
    visitor.steps("start_instance_scan, to its end", [&] {
        scan = quoted("scan_reference", visitor.call("start_instance_scan", "'type':'Letter'")["scan_reference"]);
        while (visitor.call("get_instance_scan", scan + ",'limit':1")["active"].toBool())
            QThread::msleep(20);
    });
    require(visitor.step("get_instance_scan", scan)["found"].toInt() >= 200 * scale, "The scan missed objects.");
    visitor.step("cancel_instance_scan", scan);
    const QJsonValue letter = visitor.step("invoke_method", "'type':'TourGame','method':'LastLetter'")["result"];
    require(visitor.step("find_retention_path", quoted("reference", letter["reference"]))["found"].toBool(),
            "No path was found.");
}

void changeThings(Visitor& visitor, int scale)
{
    const int snapshot = visitor.step("take_snapshot", "'path':'Army','depth':0")["snapshot"].toInt();
    const QJsonArray written = callMany(visitor, "write_member", 50 * scale,
                                        [](int at) { return soldier(at) + ",'member':'health','value':5"; });
    visitor.step("diff_snapshots", QString("'before':%1").arg(snapshot));
    visitor.step("save_edit_set", "'name':'tour','change_ids':" + listOf(static_cast<int>(written.size()), [&](int at) {
                                      return QString::number(written[at]["change_id"].toInteger());
                                  }));
    visitor.step("list_edit_sets", "'name':'tour'");
    visitor.step("list_changes", "'newest_first':true");
    visitor.step("undo_changes, all", "'all':true");
    visitor.step("apply_edit_set", "'name':'tour'");
    visitor.step("delete_edit_set", "'name':'tour'");
    visitor.step("write_member", soldier(0) + ",'member':'rank','value':'general'");
    visitor.step("manage_component", soldier(0) + ",'action':'set_enabled','enabled':false");
    visitor.step("mutate_game_object", "'path':'Army','action':'set_layer','value':1");
    visitor.call("undo_changes", "'all':true");
    visitor.step("run_method_in_unity",
                 "'assemblyName':'UnityEngine.CoreModule','typeName':'SceneManager','methodName':'GetActiveScene'");
}

void watchAndReadLogs(Visitor& visitor, int scale)
{
    const QJsonArray watches =
        callMany(visitor, "create_watch", 50 * scale, [](int at) { return soldier(at) + ",'member':'post'"; });
    const QString watch =
        QString("'watch_id':%1")
            .arg(visitor.step("create_watch", "'path':'Tour','component':'TourGame','member':'frames'")["watch_id"]
                     .toInteger());
    visitor.step("get_watch_history");
    visitor.step("remove_watch", watch);
    callMany(visitor, "remove_watch", static_cast<int>(watches.size()),
             [&](int at) { return QString("'watch_id':%1").arg(watches[at]["watch_id"].toInteger()); });

    visitor.call("invoke_method", QString("'type':'TourGame','method':'Log','arguments':[%1]").arg(200 * scale));
    visitor.step("get_logs", "'query':'report 7'");
    visitor.step("search_logs", "'source':'console','regex':true,'pattern':'report [0-9]+7 '");
    visitor.step("clear_logs");
}

void traceCalls(Visitor& visitor, int scale)
{
    const QJsonValue type = visitor.call("inspect_type", "'type':'Drill'")["type_reference"];
    const QString trace = quoted("trace_reference",
                                 visitor.step("start_method_trace", quoted("type_reference", type))["trace_reference"]);
    visitor.call("write_member", QString("'type':'TourGame','member':'marchesLeft','value':%1").arg(10'000 * scale));
    visitor.call("wait_for", "'type':'TourGame','member':'marchesLeft','value':0,'timeout_ms':60000");
    visitor.step("stop_method_trace", trace);
    require(visitor.step("get_method_trace", trace + ",'tail':true")["total_calls"].toInt() >= 30'000 * scale,
            "The trace missed calls.");
    for (const char* tool : {"get_trace_statistics", "get_call_tree", "get_trace_timeline"})
        visitor.step(tool, trace);
    visitor.step("build_call_graph", trace + ",'layout':true");
    visitor.step("list_method_traces");
    for (const QString format : {"chrome", "speedscope", "csv"})
        QFile::remove(
            visitor.step("export_capture, " + format, trace + ",'format':'" + format + "'")["path"].toString());
    const QJsonValue file = visitor.step("save_capture", trace)["path"];
    visitor.step("list_captures");
    const QJsonValue capture = visitor.step("open_capture", quoted("path", file))["capture"];
    visitor.step("compare_captures", quoted("before", capture) + u',' + quoted("after", capture));
    visitor.step("close_capture", quoted("capture", capture));
    QFile::remove(visitor.step("export_diagnostic_bundle")["path"].toString());
    visitor.step("clear_method_trace", trace + ",'remove':true");
    QFile::remove(file.toString());
}

void runScenarios(Visitor& visitor, int scale)
{
    const QString scenario =
        "'scenario':{'name':'tour','steps':" + listOf(20 * scale, [](int) { return "{'kind':'status'}"; }) + u'}';
    visitor.step("validate_scenario", scenario);
    visitor.step("start_scenario_recording");
    const QString run = quoted("run_id", visitor.step("run_scenario", scenario)["run_id"]);
    visitor.step("stop_scenario_recording");
    visitor.step("get_scenario_result", run);
    visitor.step("cancel_scenario", run);
    visitor.step("list_scenario_results");

    require(visitor.step("list_extensions")["count"].toInt() >= 20 * scale, "Tools are missing.");
    visitor.step("read_extension", "'path':'js/runtime/tool0.mjs'");
    visitor.step("run_project_tool", "'name':'tour.tool0'");
}

QString writeProjectTools(const test::Sandbox& sandbox, int count)
{
    const QString project = sandbox.home() + "/Tools";
    const QString folder = project + "/puerts-unity-mcp-extension/js/runtime";
    require(QDir().mkpath(folder) && QDir().mkpath(project + "/Assets"), "The project cannot be made.");
    const auto write = [&](const QString& name, const QString& text) {
        QFile file(folder + u'/' + name);
        require(file.open(QFile::WriteOnly) && file.write(text.toUtf8()) > 0, "A tool cannot be written.");
    };
    for (int index = 0; index < count; ++index) {
        const QString name = QString("tool%1").arg(index);
        write(name + ".tool.json", R"({"name": "tour.)" + name + R"(", "description": "Counts frames."})");
        write(name + ".mjs", "export function execute() { return {frames: CS.UnityEngine.Time.frameCount}; }");
    }
    return project;
}

} // namespace

Sight openGameSight(test::Sandbox& sandbox, int scale)
{
    // Its log would fill a pipe that is not read during a call.
    const test::Game game = sandbox.launch(
        {"sh", "-c", R"(exec "$@" >/dev/null)", "sh", test::builtFile("bin/playscope-demo"), "--headless", "--assembly",
         test::builtFile("tests/bench/TourGame.dll"), "--objects", QString::number(10'000 * scale)});
    require(!game.id.isEmpty(), "The game did not start.");
    Visitor(asCommand(sandbox), game.id)
        .call("invoke_method", QString("'type':'TourGame','method':'Fill','arguments':[%1]").arg(scale));
    sandbox.run({"project", "trust", writeProjectTools(sandbox, 20 * scale), "--target", game.id});
    return {game.id, game.pid, [scale](Visitor& visitor) {
                for (const auto part :
                     {lookAround, readValues, searchHeap, changeThings, watchAndReadLogs, traceCalls, runScenarios})
                    part(visitor, scale);
            }};
}

} // namespace playscope::bench
