// The tracing panels in the real window, on the real gateway, agent and demo player.

#include "app/shell/main_window.h"
#include "app/start/start_page.h"
#include "app/tracing/flame/flame_view.h"
#include "app/tracing/graph/call_graph_view.h"
#include "app/tracing/timeline/timeline_view.h"
#include "app/tracing/traces/call_model.h"
#include "app/tracing/traces/call_table.h"
#include "app/tracing/traces/histogram.h"
#include "app/tracing/traces/start_dialog.h"
#include "app/tracing/traces/traces_panel.h"
#include "app/widgets/controls.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QTest>

#include <csignal>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

/// Waits as long as a busy machine may need.
#define EVENTUALLY(condition) QVERIFY2(waitUntil([&] { return condition; }), #condition)

class TracingWindowTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<MainWindow> m_window;
    Game m_game;

    template <typename Kind>
    Kind& part() const
    {
        return *m_window->findChild<Kind*>();
    }

    TreeView& view(const QString& name) const { return *viewNamed(*m_window, name); }
    QStringList cells(const QString& name, int column = 0) const { return childTexts(*view(name).model(), {}, column); }
    QDockWidget& dock(const QString& id) const { return *m_window->findChild<QDockWidget*>(id); }
    QAction& action(const QString& id, const QString& text) const { return *actionNamed(dock(id), text); }
    QJsonArray traces() const { return m_sandbox->call("list_method_traces").value("traces").toArray(); }

    void bringForward(const QString& id) const
    {
        dock(id).show();
        dock(id).raise();
    }

    void openWindow()
    {
        m_window.reset();
        m_window =
            std::make_unique<MainWindow>(*Home::open(m_sandbox->home().toStdString()), builtFile("bin").toStdString());
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1500, 950);
        m_window->show();
        m_window->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    /// Fills in the dialog as a person would, and presses Enter before the matches have come.
    void askToTrace(const QString& kind, const QString& name, const QString& where = {})
    {
        EVENTUALLY(action("traces", "New Trace…").isEnabled());
        action("traces", "New Trace…").trigger();
        auto& dialog = part<StartTraceDialog>();
        QVERIFY(QTest::qWaitForWindowExposed(&dialog));
        dialog.activateWindow();
        EVENTUALLY(dialog.findChild<FilterField*>()->hasFocus());
        dialog.findChild<QComboBox*>()->setCurrentText(kind);
        for (QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
            if (field->placeholderText().startsWith("amount"))
                field->setText(where);
        }
        enter(name);
    }

    void trace(const QString& kind, const QString& name, const QString& where = {})
    {
        askToTrace(kind, name, where);
        EVENTUALLY(!m_window->findChild<StartTraceDialog*>() && !cells("Calls").isEmpty());
    }

    void chooseFile(QAction& asking, const QString& path) const
    {
        asking.trigger();
        auto& dialog = part<QFileDialog>();
        dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
        EVENTUALLY(!m_window->findChild<QFileDialog*>());
    }

    QString write(const QString& actionText, const QString& name) const
    {
        QString path = m_sandbox->home() + u'/' + name;
        chooseFile(action("traces", actionText), path);
        return waitUntil([&] { return hasBanner(*m_window, "Wrote " + path); }) ? path : QString();
    }

    static QByteArray contentOf(const QString& path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    int flameNodes(const QString& method) const
    {
        const FlameTree& tree = part<FlameView>().tree();
        int count = 0;
        for (int index = 0; index < tree.size(); ++index)
            count += tree.node(index).method.name.endsWith(method) ? 1 : 0;
        return count;
    }

    const TimelineLayout::Item* timelineItem(const QString& text) const
    {
        const QList<TimelineLayout::Item>& items = part<TimelineView>().timelineLayout().items();
        const auto found = std::ranges::find_if(
            items, [&](const auto& item) { return TimelineLayout::describe(item).contains(text); });
        return found == items.end() ? nullptr : &*found;
    }

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        qputenv("PLAYSCOPE_HOME", m_sandbox->home().toLocal8Bit());
        openWindow();
        m_game = m_sandbox->launchDemo({"--assembly", builtFile("tests/app_tracing/Mill.dll")});
    }

    void cleanup()
    {
        m_window.reset();
        m_sandbox.reset();
    }

    void aMethodIsFoundTracedReadAndRemoved()
    {
        askToTrace("Method", "Mill.Grind", "sacks ~ 1");
        EVENTUALLY(hasBanner(*m_window, "one comparison"));
        delete &part<StartTraceDialog>();

        trace("Method", "Mill.Grind", "sacks > 2");
        auto& table = part<CallTable>();
        click(table, table.model()->index(0, CallModel::MethodColumn));
        const int sacks = cells("Calls", CallModel::ResultColumn)[0].toInt() / 2;
        QCOMPARE(cells("Calls", CallModel::ArgumentsColumn)[0],
                 QStringLiteral(R"(sacks: %1, crop: "<b>rye</b>")").arg(sacks));
        QCOMPARE(cells("Calls", CallModel::CallerColumn)[0], "Mill.Turn");
        QVERIFY(!action("traces", "Follow New Calls").isChecked());
        QVERIFY(std::ranges::any_of(dock("traces").findChildren<QPlainTextEdit*>(), [](QPlainTextEdit* box) {
            return box->isVisible() && box->toPlainText().contains("Caller: Mill.Turn");
        }));

        action("traces", "Follow New Calls").trigger();
        EVENTUALLY(cells("Calls", CallModel::ResultColumn)[0].toInt() > 2 * sacks);
        action("traces", "Stop Tracing").trigger();
        EVENTUALLY(!action("traces", "Stop Tracing").isEnabled());
        QCOMPARE(traces().at(0)["active"], false);
        action("traces", "Clear Calls").trigger();
        EVENTUALLY(cells("Calls").isEmpty());
        action("traces", "Remove Trace").trigger();
        EVENTUALLY(table.emptyTitle() == "Nothing is traced");
        QVERIFY(traces().isEmpty());
    }

    void theGraphGrowsAsCallersAreTraced()
    {
        trace("Method", "Mill.Jam");
        EVENTUALLY(cells("Calls", CallModel::ResultColumn).contains("threw InvalidOperationException"));
        EVENTUALLY(cells("Calls", CallModel::RepeatsColumn).contains("×3"));

        bringForward("call_graph");
        auto& graph = part<CallGraphView>();
        EVENTUALLY(graph.scene().nodes.size() == 2);
        const GraphScene::Node jam = *graph.scene().node(graph.scene().edges[0].callee);
        QTest::mouseClick(graph.viewport(), Qt::LeftButton, {}, graph.toViewport(jam.box.center()).toPoint());
        EVENTUALLY(cells("Callers") == QStringList{"Mill.Turn"});
        action("call_graph", "Trace the Callers").trigger();
        EVENTUALLY(traces().size() == 2);
        EVENTUALLY(cells("Callers") == QStringList{"Mill.Update"} && cells("Callees") == QStringList{"Mill.Jam"});

        click(view("Callees"), view("Callees").model()->index(0, 0));
        QTest::keyClick(&view("Callees"), Qt::Key_Return);
        EVENTUALLY(cells("Callers") == QStringList{"Mill.Turn"});

        action("traces", "Remove Trace").trigger();
        buttonNamed(part<QMessageBox>(), "Remove")->click();
        EVENTUALLY(graph.emptyTitle() == "Nothing is traced");
    }

    void aNamespaceIsProfiledAndItsDataOutlastsTheGame()
    {
        trace("Namespace", "works");
        action("traces", "Show Methods").trigger();
        TreeView& methods = view("Method statistics");
        click(methods, browseTo(methods, {"Mill.Sift"}));
        EVENTUALLY(part<Histogram>().emptyTitle().isEmpty());

        bringForward("flame_graph");
        EVENTUALLY(flameNodes("Sift") == 4);
        action("flame_graph", "Fold Recursion").trigger();
        EVENTUALLY(flameNodes("Sift") == 1);
        action("flame_graph", "Bottom Up").trigger();
        EVENTUALLY(flameNodes("Turn") == 4);

        bringForward("timeline");
        m_sandbox->run({"permissions", "preset", "full"});
        QCOMPARE(
            errorCode(m_sandbox->call("create_watch", {{"path", "Mill"}, {"component", "Mill"}, {"member", "turns"}})),
            "");
        for (const char* text : {"create_watch by", "<b>turn</b>", "turns: ", "Mill.Update", "threw", "Frame "})
            QVERIFY2(waitUntil([&] { return timelineItem(text) != nullptr; }), text);

        ::kill(static_cast<pid_t>(m_game.pid), SIGKILL);
        EVENTUALLY(!action("traces", "Stop Tracing").isEnabled());
        action("timeline", "Show All").trigger();
        EVENTUALLY(timelineItem("<b>turn</b>") && timelineItem("Mill.Update"));
        bringForward("traces");
        action("traces", "Show Calls").trigger();
        QTest::keyClick(&part<CallTable>(), Qt::Key_Home);
        EVENTUALLY(!part<CallTable>().selectedCall().isEmpty());
    }

    void capturesAreSavedExportedOpenedWithNoGameAndCompared()
    {
        trace("Type", "Works.Mill");
        const QString before = write("Save a Capture…", "before.playscope");
        m_sandbox->run({"permissions", "preset", "full"});
        m_sandbox->call("write_member", {{"path", "Mill"}, {"component", "Mill"}, {"member", "grains"}, {"value", 50}});
        EVENTUALLY(cells("Calls", CallModel::MethodColumn).contains("Mill.Grain"));
        const QString after = write("Save a Capture…", "after.playscope");
        for (const char* format : {"Chrome Trace for Perfetto…", "speedscope…", "Calls as CSV…", "Statistics as CSV…",
                                   "Call Graph as DOT…", "Call Graph as SVG…"})
            QVERIFY2(contentOf(write(format, QString(format).chopped(1) + ".out")).contains("Mill.Grain"), format);

        const QByteArray whole = contentOf(after);
        const auto store = [&](const QString& name, const QByteArray& content) {
            QFile file(m_sandbox->home() + u'/' + name);
            return file.open(QIODevice::WriteOnly) && file.write(content) > 0 ? file.fileName() : QString();
        };
        ::kill(static_cast<pid_t>(m_game.pid), SIGKILL);
        EVENTUALLY(m_sandbox->targets().isEmpty());
        openWindow();
        part<TracesPanel>().openCapture(before);
        QVERIFY(!part<StartPage>().isVisible());
        EVENTUALLY(cells("Traces").contains("before.playscope") && !cells("Calls").isEmpty());

        chooseFile(action("traces", "Open a Capture…"), after);
        EVENTUALLY(cells("Traces").contains("after.playscope"));
        action("traces", "Compare…").trigger();
        const QModelIndex grain = browseTo(view("Comparison"), {"Mill.Grain"});
        QVERIFY(QStringList({"–", "0"}).contains(grain.siblingAtColumn(7).data().toString()));
        QCOMPARE(grain.siblingAtColumn(9).data().toString(), u'+' + grain.siblingAtColumn(8).data().toString());

        const QString foreign = store("foreign.playscope", "no capture at all, but long enough to have a header");
        part<TracesPanel>().openCapture(foreign);
        EVENTUALLY(hasBanner(*m_window, "foreign.playscope did not open"));
        QVERIFY(QDir().mkpath(m_sandbox->home() + "/output"));
        const QString cut = store("output/cut.playscope", whole.chopped(20));
        const QString warning = m_sandbox->call("open_capture", {{"path", cut}}).value("warning").toString();
        QVERIFY(!warning.isEmpty());
        part<TracesPanel>().openCapture(cut);
        EVENTUALLY(hasBanner(dock("traces"), warning));
    }

    void theCommandLineOpensACapture()
    {
        trace("Method", "Mill.Grind");
        const QString path = write("Save a Capture…", "run.playscope");
        m_window.reset();
        m_sandbox->start(builtFile("bin/playscope-workbench"), {path});
        EVENTUALLY(m_sandbox->run({"audit"}).output.contains("open_capture"));
    }
};

QTEST_MAIN(TracingWindowTest)
#include "window_test.moc"
