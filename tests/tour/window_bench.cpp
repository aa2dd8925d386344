// Loads each panel of the real window at its usual size and at ten times that. Prints a line for each figure: what,
// measured, target and conditions, with tabs between them. Arguments choose among "game", "screen" and "editor".

#include "app/screen/screen_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_box.h"
#include "tests/app/views.h"
#include "tests/tour/desk.h"
#include "tests/verdicts/tested_project.h"

#include <QApplication>
#include <QComboBox>
#include <QElapsedTimer>
#include <QFileDialog>
#include <QScrollBar>
#include <QSpinBox>

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <stdexcept>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;
using namespace std::chrono_literals;

namespace {

void require(bool condition, const QString& what)
{
    if (!condition)
        throw std::runtime_error(what.toStdString());
}

void await(const std::function<bool()>& condition)
{
    QEventLoop loop;
    QTimer check;
    QObject::connect(&check, &QTimer::timeout, [&] {
        if (condition())
            loop.quit();
    });
    check.start(2);
    QTimer::singleShot(300s, &loop, [&] { loop.exit(1); });
    require(loop.exec() == 0, "The window did not get there in five minutes.");
}

double threadMilliseconds()
{
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
}

/// The longest time between two turns of the event loop: on the clock, and in the work of this thread alone, which
/// does not grow when the machine is busy.
struct Pulse {
    Pulse()
    {
        timer.setTimerType(Qt::PreciseTimer);
        QObject::connect(&timer, &QTimer::timeout, [this] {
            const double now = threadMilliseconds();
            longestWork = std::max(longestWork, now - std::exchange(worked, now));
            longestGap = std::max(longestGap, clock.restart());
        });
        clock.start();
        timer.start(1);
    }

    QTimer timer;
    QElapsedTimer clock;
    double worked = threadMilliseconds();
    double longestWork = 0;
    qint64 longestGap = 0;
};

/// A window of its own, on a gateway of its own.
class Trial {
public:
    explicit Trial(int times)
        : m_times(times),
          m_connection(m_link, Home::open(m_sandbox.home().toStdString())->gatewayEndpoint(),
                       builtFile("bin/playscope"))
    {
        m_sandbox.run({"permissions", "preset", "full"});
        m_connection.open();
        await([this] { return m_link.isOpen(); });
    }

    void measureGame()
    {
        const QStringList crowd{"--assembly", builtFile("tests/tour/Crowd.dll")};
        const Game large = m_sandbox.launchDemo(crowd + QStringList{"--objects", QString::number(sized(10'000))});
        measureObjects();
        // A large scene's frames are slow, and a write waits for one.
        large.process->terminate();
        await([&] { return large.process->state() == QProcess::NotRunning; });
        m_sandbox.launchDemo(crowd);
        measureValues();
        measureRecords();
        measureTypes();
        measureTraces();
    }

    void measureScreen()
    {
        // Ten times the pixels, near enough.
        const QSize size = m_times == 1 ? QSize(1280, 720) : QSize(3840, 2160);
        const QString conditions = QStringLiteral("a game of %1×%2").arg(size.width()).arg(size.height());
        m_sandbox.launch({builtFile("bin/playscope-demo"), "--fps", "10"});
        invoke("SetResolution", {size.width(), size.height(), false}, "UnityEngine.Screen");
        await([&] { return call("screenshot", {{"max_resolution", 16}}).value("screen")["width"] == size.width(); });
        m_desk.dock("screen").setFloating(true);
        m_desk.dock("screen").resize(size / 2);
        const auto& view = *m_desk.dock("screen").findChild<ScreenView*>();
        measure("screen", "Screen", conditions, [&] { await([&] { return !view.picture().isNull(); }); });

        trigger("screen", "Save Screenshot…");
        await([&] { return m_desk.window().findChild<QFileDialog*>() != nullptr; });
        auto& dialog = *m_desk.window().findChild<QFileDialog*>();
        const QString path = m_sandbox.home() + "/saved.png";
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        measure("screen", "Screen, saved", conditions, [&] {
            static_cast<QDialog&>(dialog).accept();
            await([&] { return QFile::exists(path); });
        });
    }

    void measureEditor()
    {
        const auto number = [this](int usual) { return QByteArray::number(sized(usual)); };
        TestedProject project(m_sandbox);
        QByteArray tests = "using NUnit.Framework; namespace Plenty {";
        for (int fixture = 0; fixture < sized(20); ++fixture)
            tests +=
                "public class F" + QByteArray::number(fixture) + " { [Test] public void Is([Range(1, 50)] int n) {} }";
        project.write("Assets/Plenty/Plenty.cs", tests + "}");
        project.write("Assets/Plenty/Plenty.asmdef",
                      project.read("Assets/Tests/Editor/EditTests.asmdef").replace("EditTests", "Plenty"));
        project.write("Assets/Marks.cs", "using UnityEngine; using UnityEngine.Profiling; class Marks : MonoBehaviour {"
                                         "[RuntimeInitializeOnLoadMethod] static void Begin() {"
                                         "Application.runInBackground = true; new GameObject().AddComponent<Marks>(); }"
                                         "int next; void Update() { for (int i = 0; i < 20; i++) {"
                                         "Profiler.BeginSample(\"Marker\" + next++ % " +
                                             number(500) + "); Profiler.EndSample(); } } }");
        require(project.start(), "The Editor did not start.");

        const TreeView& tree = m_desk.view("tests", "Tests");
        const QString testCount = counted(1000, "tests");
        measure("tests", "Tests, listed", testCount, [&] { awaitRows("tests", "Tests"); });
        const auto runPlenty = [&] {
            pick("tests", "Tests", {"Plenty"});
            const QPersistentModelIndex row = tree.currentIndex().siblingAtColumn(1);
            require(tree.model()->rowCount(tree.currentIndex()) == sized(20), "The tests did not compile.");
            trigger("tests", "Run Selected");
            await([&] { return row.data() != "Passed" || row.data(kNoteRole) == "earlier"; });
            await([&] { return row.data() == "Passed" && row.data(kNoteRole) != "earlier"; });
        };
        measure("tests", "Tests, run as an assembly", testCount, runPlenty);
        measureFilter("tests", "Tests", testCount, "Plenty.F");
        measure("tests", "Tests, run by their names", testCount, runPlenty);
        measureFilter("tests", "Tests", testCount, "7)");

        call("unity_play_control", {{"action", "play"}});
        const qint64 frames =
            call("get_profile", {{"run", call("capture_profile", {{"duration", m_times}}).value("runId")}})
                .value("frameCount")
                .toInteger();
        call("unity_play_control", {{"action", "stop"}});
        const QString profile = countText(frames) + " frames, " + counted(500, "markers");
        measure("profiler", "Profiler", profile, [&] { awaitRows("profiler", "Markers", sized(500)); });
        measureFilter("profiler", "Profiler", profile, "7");

        QByteArray faults = "class Faults { void All() {\n";
        for (int fault = 0; fault < sized(100); ++fault)
            faults += "missing" + QByteArray::number(fault) + "();\n";
        project.write("Assets/Editor/Faults.cs", faults + "} }");
        call("get_unity_compilation_result");
        measure("editor", "Editor", counted(100, "errors") + ", scrolled to the last",
                [&] { scrollThrough("editor", "Compiler messages", sized(100)); });
    }

private:
    int sized(int usual) const { return usual * m_times; }
    QString counted(int usual, const char* things) const { return countText(sized(usual)) + u' ' + things; }

    /// From the opening of the panel until `work` returns, and for a second of live updates after that.
    void measure(const QString& id, const QString& what, const QString& conditions, const std::function<void()>& work,
                 bool endsWhenShown = true)
    {
        QElapsedTimer clock;
        clock.start();
        Pulse pulse;
        m_desk.open(id);
        work();
        await([&] { return m_desk.isSettled(id); });
        const qint64 shown = clock.restart();
        await([&] { return clock.elapsed() > 1000; });
        const QString wait = endsWhenShown ? QStringLiteral("; shown in %1 ms").arg(shown) : QString();
        std::printf("%s\tlongest stall %lld ms, of work %.0f ms%s\t≤ 50 ms a stall\t%s\n", qUtf8Printable(what),
                    pulse.longestGap, pulse.longestWork, qUtf8Printable(wait), qUtf8Printable(conditions));
        std::fflush(stdout);
    }

    void measureFilter(const QString& id, const QString& what, const QString& conditions, const QString& text)
    {
        const auto type = [&] {
            auto& field = *m_desk.dock(id).findChild<FilterField*>();
            field.setText(text);
            emit field.returnPressed();
        };
        measure(id, what + ", filtered", conditions, type, false);
    }

    /// Keeps 32 calls under way, and gives the result of the last.
    QJsonObject callMany(int count, const QString& tool, const std::function<QJsonObject(int)>& arguments)
    {
        int sent = 0;
        int answered = 0;
        Reply last;
        QObject receiver;
        await([&] {
            for (; sent < count && sent - answered < 32; ++sent) {
                m_link.call(tool, arguments(sent), &receiver, [&](const Reply& reply) {
                    ++answered;
                    last = last.ok() ? reply : last;
                });
            }
            return answered == count;
        });
        require(last.ok(), tool + " failed: " + last.message);
        return last.result;
    }

    QJsonObject call(const QString& tool, const QJsonObject& arguments = {})
    {
        return callMany(1, tool, [&](int) { return arguments; });
    }

    void invoke(const QString& method, const QJsonArray& arguments, const QString& type = QStringLiteral("Crowd"))
    {
        call("invoke_method", {{"type", type}, {"method", method}, {"arguments", arguments}});
    }

    void trigger(const QString& id, const QString& text) const { require(m_desk.trigger(id, text), text); }

    void pick(const QString& id, const QString& view, const QStringList& path) const
    {
        require(m_desk.pick(id, view, path), path.join(u'/'));
    }

    void awaitRows(const QString& id, const QString& name, int count = 1) const
    {
        const QAbstractItemModel& model = *m_desk.view(id, name).model();
        await([&] { return model.rowCount() >= count; });
    }

    void scrollThrough(const QString& id, const QString& name, int count, const QModelIndex& parent = {}) const
    {
        TreeView& view = m_desk.view(id, name);
        const QPersistentModelIndex level = parent;
        await([&] {
            const int read = view.model()->rowCount(level);
            view.scrollTo(view.model()->index(read - 1, 0, level), QAbstractItemView::PositionAtTop);
            return read >= count;
        });
    }

    /// Opens a member of the Crowd in the Inspector.
    void inspect(const QString& member) const
    {
        pick("hierarchy", "Hierarchy", {"Main", "Crowd"});
        pick("inspector", "Inspector", {"Crowd", member});
        trigger("inspector", "Open Value");
        const QAbstractItemModel& rows = *m_desk.view("inspector", "Inspector").model();
        await([&] { return rows.rowCount() > 0 && rows.index(0, 0).data() != "GameObject"; });
    }

    void measureObjects()
    {
        invoke("MakeChildren", {sized(1000)});
        measure("hierarchy", "Hierarchy", counted(10'000, "objects"),
                [&] { pick("hierarchy", "Hierarchy", {"Main"}); });
        measureFilter("hierarchy", "Hierarchy", counted(10'000, "objects"), "e");
        m_desk.dock("hierarchy").findChild<FilterField*>()->setText("Parent");
        pick("hierarchy", "Matching objects", {"Main", "Parent"});
        trigger({}, "Show in Hierarchy");
        TreeView& tree = m_desk.view("hierarchy", "Hierarchy");
        await([&] { return tree.currentIndex().data() == "Parent"; });
        measure("hierarchy", "Hierarchy, scrolled", counted(1000, "children of one parent"), [&] {
            tree.expand(tree.currentIndex());
            scrollThrough("hierarchy", "Hierarchy", sized(1000), tree.currentIndex());
        });
    }

    void measureValues()
    {
        invoke("MakeWaves", {sized(200)});
        inspect("waves");
        measure("inspector", "Inspector, scrolled", counted(200, "values that all change"),
                [&] { scrollThrough("inspector", "Inspector", sized(200)); });
        trigger({}, "Take Snapshot");
        measure("snapshots", "Snapshots, scrolled", counted(200, "differences"), [&] {
            trigger("snapshots", "Compare");
            scrollThrough("snapshots", "Differences", sized(190));
        });

        invoke("MakeKnots", {sized(25)});
        inspect("knot");
        m_desk.find<QSpinBox>("graph", "Depth")->setValue(4);
        measure("graph", "Graph, fitted", counted(25, "objects"), [&] {
            trigger({}, "Reference Graph");
            await([&] { return m_desk.isSettled("graph"); });
            trigger("graph", "Fit to View");
        });
        measure("retention", "Why Alive", counted(25, "objects"), [&] {
            trigger({}, "Why Is This Alive?");
            awaitRows("retention", "Retention path");
        });

        invoke("MakeSave", {sized(100'000)});
        inspect("save");
        measure("bytes", "Bytes", counted(100, "kB of JSON"), [&] {
            trigger({}, "View Bytes");
            awaitRows("bytes", "Decoded tree");
            trigger("bytes", "Text");
            const TextBox& text = *m_desk.find<TextBox>("bytes", "Decoded text");
            await([&] { return !text.isFilling(); });
        });
    }

    void measureRecords()
    {
        const auto onCrowd = [](const QString& member) {
            return QJsonObject{{"path", "Crowd"}, {"component", "Crowd"}, {"member", member}};
        };
        m_desk.open("logs");
        measure("logs", "Logs", counted(1000, "lines with stacks"), [&] {
            for (int burst = 1; burst <= m_times; ++burst) {
                invoke("Chatter", {1000});
                awaitRows("logs", "Game log", burst * 1000);
            }
        });
        measureFilter("logs", "Logs", counted(1000, "lines with stacks"), "7 of");

        for (QComboBox* choice : m_desk.dock("audit").findChildren<QComboBox*>())
            choice->setCurrentText("Everything");
        measure("audit", "Audit", counted(1000, "calls as they are made"),
                [&] { callMany(sized(1000), "list_targets", [](int) { return QJsonObject(); }); });

        callMany(sized(100), "write_member", [&](int index) {
            QJsonObject arguments = onCrowd("changed");
            arguments.insert("value", index + 1);
            return arguments;
        });
        measure("changes", "Changes, scrolled", counted(100, "changes"),
                [&] { scrollThrough("changes", "Changes", sized(100)); });
        measureFilter("changes", "Changes", counted(100, "changes"), "7");

        callMany(sized(50), "create_watch", [&](int index) { return onCrowd(QStringLiteral("waves[%1]").arg(index)); });
        measure("watches", "Watches, scrolled", counted(50, "watches that all change"), [&] {
            scrollThrough("watches", "Watches", sized(50));
            TreeView& view = m_desk.view("watches", "Watches");
            view.setCurrentIndex(view.model()->index(sized(50) - 1, 0));
        });

        const auto runScript = [&](const QString& code) {
            m_desk.find<QPlainTextEdit>("console", "Script")->setPlainText(code);
            trigger("console", "Run");
            const TextBox& output = *m_desk.find<TextBox>("console", "Console output");
            const QAction& run = *actionNamed(m_desk.dock("console"), "Run");
            await([&] { return run.isEnabled() && !output.isFilling(); });
        };
        measure("console", "Console", counted(5, "kB in one line, and as many in short ones"), [&] {
            runScript(QStringLiteral("'x'.repeat(%1)").arg(sized(5000)));
            runScript(QStringLiteral("Array.from({length: %1}, (_, i) => i)").arg(sized(1000)));
        });

        QJsonArray steps;
        for (int step = 0; step < sized(100); ++step)
            steps.append(QJsonObject{{"kind", "runtime_status"}});
        m_desk.open("scenarios");
        measure("scenarios", "Scenarios", counted(100, "steps as they run"), [&] {
            call("run_scenario", {{"wait", false}, {"scenario", QJsonObject{{"name", "Long"}, {"steps", steps}}}});
            pick("scenarios", "Scenario runs", {"Long"});
            const QAbstractItemModel& rows = *m_desk.view("scenarios", "Steps").model();
            await([&] { return rows.index(sized(100) - 1, 1).data() == "Passed"; });
        });
    }

    void measureTypes()
    {
        invoke("MakeCode", {m_sandbox.home() + "/Made.dll", sized(2000), sized(200), sized(200)});
        auto& search = *m_desk.find<QLineEdit>("types", "Search");
        measure("types", "Types, searched", counted(2000, "types that match"), [&] {
            search.setText("Thing");
            awaitRows("types", "Matching types", 40);
        });
        search.setText("Made.Wide");
        pick("types", "Matching types", {"Made"});
        measure("types", "Types, members", counted(200, "members"), [&] {
            pick("types", "Matching types", {"Made", "Wide"});
            const QAbstractItemModel& members = *m_desk.view("types", "Members").model();
            await([&] { return members.rowCount(members.index(1, 0)) >= sized(100); });
        });
        measure("inspector", "Inspector, statics", counted(100, "fields"), [&] {
            trigger("types", "Inspect Statics");
            const QAbstractItemModel& rows = *m_desk.view("inspector", "Inspector").model();
            await([&] { return rows.index(0, 0).data() == "field0"; });
            scrollThrough("inspector", "Inspector", sized(100));
        });
        measure("invoke", "Invoke", counted(100, "methods"), [&] {
            trigger({}, "Invoke a Method…");
            const QComboBox& methods = *m_desk.find<QComboBox>("invoke", "Method");
            await([&] { return methods.count() >= sized(100); });
        });
    }

    void measureTraces()
    {
        call("start_method_trace", {{"namespace", "Busy"}});
        const QString calls = counted(200, "methods, each called in every frame");
        measure("traces", "Traces, calls", calls, [&] { awaitRows("traces", "Calls"); });
        measure("traces", "Traces, methods", calls, [&] {
            trigger("traces", "Show Methods");
            awaitRows("traces", "Method statistics", sized(200));
        });
        measureFilter("traces", "Traces, methods", calls, "7");
        measure("timeline", "Timeline", calls, [] {});
        m_desk.dock("timeline").close();
        measure("flame_graph", "Flame Graph", calls, [] {});
        m_desk.dock("flame_graph").close();
        measure("call_graph", "Call Graph, fitted", calls, [&] { trigger("call_graph", "Fit to the Panel"); });
    }

    int m_times;
    Sandbox m_sandbox;
    Desk m_desk{m_sandbox};
    /// For what is done behind the window's back.
    Gateway m_link;
    Connection m_connection;
};

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QLocale::setDefault(QLocale::English);
    qputenv("PLAYSCOPE_TEST_SOURCE", PLAYSCOPE_SOURCE);
    const std::pair<const char*, void (Trial::*)()> parts[] = {
        {"game", &Trial::measureGame}, {"screen", &Trial::measureScreen}, {"editor", &Trial::measureEditor}};
    int status = 0;
    for (const auto& [name, part] : parts) {
        for (const int times : {1, 10}) {
            try {
                if (argc == 1 || QCoreApplication::arguments().contains(name)) {
                    Trial trial(times);
                    (trial.*part)();
                }
            } catch (const std::exception& error) {
                std::fprintf(stderr, "%s, %d times the usual size: %s\n", name, times, error.what());
                status = 1;
            }
        }
    }
    return status;
}
