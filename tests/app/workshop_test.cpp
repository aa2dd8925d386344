// The main flow of each panel that searches, calls, watches or compares: the real window, on the real gateway, agent
// and demo player. With PLAYSCOPE_TEST_SCREENSHOTS set to a folder, each test leaves its last view there.

#include "app/graph/graph_view.h"
#include "app/shell/main_window.h"
#include "app/watches/plot_view.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDockWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabBar>
#include <QTest>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

class WorkshopTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<MainWindow> m_window;
    Game m_game;

    TreeView& view(const QString& name) const { return *viewNamed(*m_window, name); }
    QStringList texts(const QString& name, int column = 0) const { return childTexts(*view(name).model(), {}, column); }
    QModelIndex member(const QString& name) const { return browseTo(view("Inspector"), {"Workshop", name}); }
    QModelIndex pick(const QString& name, const QStringList& path) const
    {
        const QPersistentModelIndex row = browseTo(view(name), path);
        view(name).setCurrentIndex(row);
        return row;
    }

    template <typename Kind>
    Kind* named(const QString& accessibleName) const
    {
        const QList<Kind*> all = m_window->findChildren<Kind*>();
        const auto found = std::ranges::find(all, accessibleName, &QWidget::accessibleName);
        return found == all.end() ? nullptr : *found;
    }

    void trigger(const QString& text) const
    {
        EVENTUALLY(actionNamed(*m_window, text)->isEnabled());
        actionNamed(*m_window, text)->trigger();
    }

    void showPanel(const QString& id) const
    {
        auto* dock = m_window->findChild<QDockWidget*>(id);
        EVENTUALLY(dock->isVisible());
        dock->raise();
    }

    void press(const QString& text) const
    {
        EVENTUALLY(buttonNamed(*m_window, text) && buttonNamed(*m_window, text)->isEnabled());
        buttonNamed(*m_window, text)->click();
    }

    void fill(const QString& field, const QString& text) const
    {
        EVENTUALLY(named<QLineEdit>(field));
        named<QLineEdit>(field)->setText(text);
    }

    /// Chooses a line of the context menu of a row.
    void choose(const QString& name, const QModelIndex& row, const QString& text) const
    {
        view(name).setCurrentIndex(row);
        emit view(name).customContextMenuRequested(view(name).visualRect(row).center());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        QAction* action = actionNamed(*menu, text);
        EVENTUALLY(action->isEnabled());
        action->trigger();
        delete menu;
    }

    void chooseMethod(const QString& name) const
    {
        auto* methods = named<QComboBox>("Method");
        EVENTUALLY(methods->findText(name, Qt::MatchStartsWith) >= 0);
        methods->setCurrentIndex(methods->findText(name, Qt::MatchStartsWith));
    }

    QJsonObject callOnWorkshop(const QString& tool, QJsonObject arguments) const
    {
        arguments.insert("path", "Workshop");
        arguments.insert("component", "Workshop");
        return m_sandbox->call(tool, arguments);
    }

    QJsonValue read(const QString& name) const
    {
        return callOnWorkshop("read_member", {{"member", name}}).value("value");
    }
    void write(const QString& name, const QJsonValue& value) const
    {
        QCOMPARE(errorMessage(callOnWorkshop("write_member", {{"member", name}, {"value", value}})), "");
    }

    void openWorkshop()
    {
        m_game = m_sandbox->launchDemo({"--assembly", PLAYSCOPE_WORKSHOP});
        pick("Hierarchy", {"Main", "Workshop"});
        QVERIFY(member("heat").isValid());
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        qputenv("PLAYSCOPE_HOME", m_sandbox->home().toLocal8Bit());
        QCOMPARE(m_sandbox->run({"permissions", "preset", "full"}).status, 0);
        m_window =
            std::make_unique<MainWindow>(*Home::open(m_sandbox->home().toStdString()), builtFile("bin").toStdString());
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1366, 740);
        m_window->show();
        for (const char* name :
             {"Members", "Instances", "Watches", "History", "Changes", "Edit sets", "Differences", "Outcome"})
            new QAbstractItemModelTester(view(name).model(), view(name).model());
    }

    void cleanup()
    {
        leaveScreenshot(*m_window, QTest::currentTestFunction());
        m_window.reset();
        m_sandbox.reset();
    }

    void aTypeIsFoundAndItsStaticsAndInstancesOpen()
    {
        openWorkshop();
        showPanel("types");
        fill("Search", "shop.");
        EVENTUALLY(texts("Matching types").value(0) == "Shop" && texts("Matching types").size() < 3);
        pick("Matching types", {"Shop", "Stock"});
        QVERIFY(browseTo(view("Members"), {"Fields", "spares"}).isValid());
        trigger("Inspect Statics");
        view("Inspector").model()->setData(browseTo(view("Inspector"), {"orders"}), QJsonValue("8"));
        EVENTUALLY(texts("Inspector", 1).contains("8"));
        pick("Inspector", {"spares"});
        trigger("Open Value");
        EVENTUALLY(texts("Inspector") == QStringList{"[0]"});

        named<QComboBox>("What to search")->setCurrentText("Fields");
        fill("Search", "weight");
        pick("Matching types", {"Shop.Part", "weight"});
        QVERIFY(browseTo(view("Members"), {"Fields", "weight"}).isValid());
        trigger("Find Instances");
        EVENTUALLY(texts("Instances").size() == 2);
        emit view("Instances").activated(view("Instances").model()->index(0, 0));
        EVENTUALLY(texts("Inspector") == (QStringList{"label", "weight"}));
    }

    void objectsOpenInTabsWithHistory()
    {
        openWorkshop();
        EVENTUALLY(m_sandbox->call("get_selected_object").value("name") == "Workshop");
        choose("Inspector", member("fitted"), "Inspect");
        EVENTUALLY(texts("Inspector", 1).value(0) == "\"axle\"");
        trigger("Back");
        QVERIFY(member("heat").isValid());
        trigger("Forward");
        EVENTUALLY(texts("Inspector", 1).value(0) == "\"axle\"");
        trigger("Back");

        choose("Inspector", member("served"), "Inspect");
        view("Inspector").model()->setData(browseTo(view("Inspector"), {"number"}), QJsonValue("6"));
        EVENTUALLY(read("served.number") == 6);
        trigger("Back");

        choose("Inspector", member("packed"), "Inspect in New Tab");
        EVENTUALLY(texts("Inspector", 1).value(0) == "129");
        auto* tabs = named<QTabBar>("Object tabs");
        QCOMPARE(tabs->tabText(0), "Workshop");
        QCOMPARE(tabs->tabText(1), "byte[]");
        tabs->setCurrentIndex(0);

        // The last of 400 objects of one name, in a level that has not been read.
        view("Inspector").setCurrentIndex(member("deep"));
        trigger("Go To Object");
        EVENTUALLY(view("Hierarchy").currentIndex().row() == 399);
    }

    void valuesAreCopiedAndComponentsComeAndGo()
    {
        openWorkshop();
        const auto copy = [this](const QString& from, const QString& to) {
            view("Inspector").setCurrentIndex(member(from));
            trigger("Copy Value");
            view("Inspector").setCurrentIndex(member(to));
            trigger("Paste Value");
        };
        copy("aim", "rest");
        QCOMPARE(QApplication::clipboard()->text(), "[1,2,3]");
        EVENTUALLY(read("rest.z") == 3);
        copy("fitted", "loose");
        EVENTUALLY(read("loose.label") == "axle");
        copy("served", "next");
        EVENTUALLY(read("next.holder") == "ann");
        copy("aim", "heat");
        EVENTUALLY(buttonNamed(*m_window, "Dismiss"));
        QCOMPARE(read("heat"), 20);

        trigger("Add Component…");
        fill("Type", "NoSuchThing");
        press("Add");
        EVENTUALLY(hasBanner(*m_window, "NoSuchThing"));
        fill("Type", "BoxCollider");
        press("Add");
        choose("Inspector", browseTo(view("Inspector"), {"BoxCollider"}), "Remove Component…");
        press("Remove");
        EVENTUALLY(!texts("Inspector").contains("BoxCollider"));
    }

    void aMethodIsInvokedFromItsForm()
    {
        openWorkshop();
        choose("Inspector", browseTo(view("Inspector"), {"Workshop"}), "Invoke a Method…");
        chooseMethod("Jam");
        QCOMPARE(named<QComboBox>("Method")->findText(".ctor()"), -1);
        trigger("Call the Method");
        const auto* problem = named<QPlainTextEdit>("Why the call failed");
        EVENTUALLY(problem->toPlainText().contains("belt is stuck") &&
                   problem->toPlainText().contains("at Shop.Workshop.Jam"));

        const auto orders = [this] {
            return m_sandbox->call("read_member", {{"type", "Shop.Stock"}, {"member", "orders"}}).value("value");
        };
        chooseMethod("DestroyStock");
        trigger("Call the Method");
        QCOMPARE(orders(), 3);
        press("Call");
        EVENTUALLY(orders() == 0 && texts("Outcome", 1) == QStringList{"void"});

        chooseMethod("Make");
        fill("label", "gear");
        fill("finish", "Gloss");
        fill("size.x", "2,5");
        fill("budget", "10");
        trigger("Call the Method");
        QVERIFY(problem->toPlainText().contains("decimal point"));
        fill("size.x", "2.5");
        trigger("Call the Method");
        EVENTUALLY(texts("Outcome", 1) == (QStringList{"Part", "6", "true"}));
        emit view("Outcome").activated(view("Outcome").model()->index(0, 0));
        EVENTUALLY(texts("Inspector", 1) == (QStringList{"\"gear Gloss\"", "4"}));
    }

    void watchesArePlottedAndAlarmsAnnounced()
    {
        openWorkshop();
        view("Inspector").setCurrentIndex(member("heat"));
        trigger("Watch with an Alarm…");
        named<QComboBox>("When it")->setCurrentText("is above");
        fill("Value", "50");
        buttonNamed(*named<QLineEdit>("Value")->window(), "Watch")->click();
        EVENTUALLY(texts("Watches", 2) == QStringList{"is above 50"});

        showPanel("changes");
        write("heat", 60);
        EVENTUALLY(hasBanner(*m_window, "heat is above 50"));
        callOnWorkshop("create_watch", {{"member", "fitted.weight"}});
        view("Inspector").setCurrentIndex(member("aim"));
        trigger("Watch");
        EVENTUALLY(texts("Watches", 3) == (QStringList{"workbench", "cli", "workbench"}));
        write("aim", QJsonArray{4, 5, -6});
        const Plot& plot = m_window->findChild<PlotView*>()->plot();
        EVENTUALLY(plot.names == (QStringList{"x", "y", "z"}) && plot.samples.size() == 2);
        QCOMPARE(plot.samples.back().values, (std::vector<double>{4, 5, -6}));
        QCOMPARE(texts("History").size(), 1);

        view("Watches").setCurrentIndex(view("Watches").model()->index(1, 0));
        trigger("Remove Watch");
        EVENTUALLY(texts("Watches").size() == 2);
        view("Watches").setCurrentIndex(view("Watches").model()->index(1, 0));
        EVENTUALLY(plot.names.size() == 3);
    }

    void theGraphLeadsToWhatHoldsAnObject()
    {
        openWorkshop();
        trigger("Reference Graph");
        auto* graph = m_window->findChild<GraphView*>();
        const auto nodeVia = [graph](const QString& via) {
            const auto& nodes = graph->graph().nodes;
            return static_cast<int>(std::ranges::find(nodes, via, &GraphLayout::Vertex::via) - nodes.begin());
        };
        EVENTUALLY(nodeVia("fitted") < graph->graph().nodes.size() && graph->isVisible());
        trigger("Fit to View");
        const QPoint fitted = graph->placeOf(nodeVia("fitted")).center().toPoint();
        QTest::mouseClick(graph->viewport(), Qt::LeftButton, {}, fitted);
        EVENTUALLY(texts("Inspector", 1).value(0) == "\"axle\"");
        QTest::mouseDClick(graph->viewport(), Qt::LeftButton, {}, fitted);
        EVENTUALLY(graph->graph().nodes.value(0).facts.value("type") == "Shop.Part");
        trigger("Previous Centre");

        trigger("Why Is This Alive?");
        EVENTUALLY(!texts("Retention path").isEmpty() && texts("Retention path").last().contains("fitted"));
    }

    void changesAreUndoneSavedAndAppliedAgain()
    {
        openWorkshop();
        showPanel("changes");
        write("heat", 30);
        write("aim.x", 7);
        callOnWorkshop("invoke_method", {{"method", "Jam"}});
        EVENTUALLY(texts("Changes", 3) == (QStringList{"Not possible", "Possible", "Possible"}));
        QCOMPARE(texts("Changes", 1).first(), "cli");
        trigger("Save as Edit Set…");
        fill("Name", "warm");
        press("Save");
        pick("Edit sets", {"warm"});
        EVENTUALLY(texts("Edits").size() == 2 && hasBanner(*m_window, "Skipped"));

        view("Changes").setCurrentIndex(view("Changes").model()->index(1, 0));
        trigger("Undo Change");
        EVENTUALLY(read("aim.x") == 1);
        QCOMPARE(read("heat"), 30);
        trigger("Undo All");
        EVENTUALLY(read("heat") == 20 && hasBanner(*m_window, "Jam"));
        trigger("Apply Edit Set");
        EVENTUALLY(read("heat") == 30 && read("aim.x") == 7);
        trigger("Apply on Each Run");
        EVENTUALLY(actionNamed(*m_window, "Apply on Each Run")->isChecked());
        QCOMPARE(m_sandbox->call("list_edit_sets").value("sets")[0]["automatic"], true);
        trigger("Delete Edit Set…");
        press("Delete");
        EVENTUALLY(texts("Edit sets").isEmpty());
    }

    void theLogIsReadWithoutGapsAndOutlastsTheGame()
    {
        openWorkshop();
        showPanel("logs");
        EVENTUALLY(texts("Game log", 2).contains("open for 3 orders"));
        const qsizetype before = texts("Game log").size();
        callOnWorkshop("invoke_method", {{"method", "Chatter"}, {"arguments", QJsonArray{400}}});
        EVENTUALLY(texts("Game log").size() == before + 402);
        QCOMPARE(texts("Game log", 2).at(before + 199), "line 200");

        trigger("Show Messages");
        QCOMPARE(texts("Game log", 2), (QStringList{"<b>hot</b>", "too hot"}));
        m_game.process->kill();
        EVENTUALLY(hasBanner(*m_window, "has exited"));
        view("Game log").setCurrentIndex(view("Game log").model()->index(1, 0));
        QVERIFY(named<QPlainTextEdit>("Selected message")->toPlainText().contains("Chatter"));
    }

    void snapshotsAreCompared()
    {
        openWorkshop();
        trigger("Take Snapshot");
        EVENTUALLY(view("Differences").emptyTitle() == "Ready to compare");
        write("fitted.weight", 11);
        trigger("Compare");
        EVENTUALLY(texts("Differences", 2) == QStringList{"11"});
        QCOMPARE(texts("Differences", 1), QStringList{"9"});

        write("fitted.weight", 12);
        named<QComboBox>("Earlier snapshot")->setCurrentIndex(1);
        named<QComboBox>("Later snapshot")->setCurrentIndex(1);
        trigger("Compare");
        EVENTUALLY(texts("Differences", 1) == QStringList{"11"} && texts("Differences", 2) == QStringList{"9"});
    }

    void bytesAreDecoded()
    {
        openWorkshop();
        choose("Inspector", member("packed"), "View Bytes");
        QCOMPARE(browseTo(view("Decoded tree"), {"a", "[1]"}).siblingAtColumn(1).data().toString(), "true");
        QTRY_VERIFY(named<QPlainTextEdit>("Bytes in hex")->toPlainText().contains("81 a1 61"));
        choose("Inspector", member("save"), "View Bytes");
        EVENTUALLY(texts("Decoded tree") == (QStringList{"zeta", "notes", "last"}));
        QCOMPARE(texts("Decoded tree", 1).first(), "18446744073709551615");
        trigger("Hex");
        QTRY_VERIFY(named<QPlainTextEdit>("Bytes in hex")->isVisible());
        QTRY_VERIFY(named<QPlainTextEdit>("Bytes in hex")->toPlainText().startsWith("00000000  1f 8b"));
    }

    void aSceneIsLoadedAndMembersAreListed()
    {
        m_game = m_sandbox->launchDemo();
        QVERIFY(browseTo(view("Hierarchy"), {"Arena"}).isValid());
        trigger("Load Scene…");
        fill("Scene", "Glacier");
        press("Load");
        press("Replace Scenes");
        EVENTUALLY(texts("Hierarchy").contains("Glacier") && !texts("Hierarchy").contains("Arena"));

        trigger("Allowed and Denied Members…");
        fill("Member", "System.IO.File.Exists");
        buttonNamed(*view("Listed members").window(), "Allow")->click();
        pick("Listed members", {"System.IO.File.Exists"});
        QVERIFY(m_sandbox->run({"permissions", "show"}).output.contains("System.IO.File.Exists"));
        press("Remove");
        EVENTUALLY(texts("Listed members").isEmpty());
        QVERIFY(!hasBanner(*m_window, "outside this window"));
    }

    void aPlainMonoProgramIsReachedThroughItsTypes()
    {
        m_game = m_sandbox->launch({"csharp"});
        showPanel("logs");
        EVENTUALLY(view("Hierarchy").emptyTitle() == "Not in this program" &&
                   view("Game log").emptyTitle() == "Not in this program");
        showPanel("types");
        fill("Search", "System.Math");
        EVENTUALLY(texts("Matching types").value(0) == "System");
        pick("Matching types", {"System", "Math"});
        pick("Members", {"Methods", "BigMul(int a, int b)"});
        trigger("Invoke This Method…");
        fill("a", "2000000000");
        fill("b", "3");
        trigger("Call the Method");
        EVENTUALLY(texts("Outcome", 1) == QStringList{"6000000000"});
    }
};

QTEST_MAIN(WorkshopTest)
#include "workshop_test.moc"
