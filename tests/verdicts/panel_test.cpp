// The Tests panel in the real window, on the real gateway, agent and Editor stand-in.

#include "app/shell/main_window.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/verdicts/tested_project.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QTest>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

class TestsPanelTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;
    TestedProject m_project{m_sandbox};
    std::unique_ptr<MainWindow> m_window;
    QDockWidget* m_dock = nullptr;

    TreeView& view() const { return *viewNamed(*m_dock, "Tests"); }
    QString resultOf(const QStringList& path) const
    {
        return rowAt(*view().model(), path).siblingAtColumn(1).data().toString();
    }
    QString detail() const { return m_dock->findChild<QPlainTextEdit*>()->toPlainText(); }
    QString status() const { return m_dock->widget()->findChild<ElidedLabel*>()->text(); }

    void trigger(const QString& text) const
    {
        EVENTUALLY(actionNamed(*m_dock, text)->isEnabled());
        actionNamed(*m_dock, text)->trigger();
    }

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        qputenv("PLAYSCOPE_HOME", m_sandbox.home().toLocal8Bit());
        m_window =
            std::make_unique<MainWindow>(*Home::open(m_sandbox.home().toStdString()), builtFile("bin").toStdString());
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1366, 800);
        m_window->show();
        QVERIFY(m_project.start());
        m_dock = m_window->findChild<QDockWidget*>("tests");
        m_dock->show();
        m_dock->raise();
        EVENTUALLY(rowAt(*view().model(), {"EditTests", "Shop.Bad", "Asserts"}).isValid());
    }

    void cleanup() { leaveScreenshot(*m_window, QTest::currentTestFunction()); }

    void selectedAndFailedTestsAreRun()
    {
        m_dock->findChild<FilterField*>()->setText("shop");
        EVENTUALLY((childTexts(*view().model()) == QStringList{"EditTests"}));
        new QAbstractItemModelTester(view().model(), this);
        view().setCurrentIndex(rowAt(*view().model(), {"EditTests"}));
        trigger("Run Selected");
        EVENTUALLY(status() == "Failed · EditMode: 7 passed, 3 failed, 1 inconclusive, 1 skipped");
        EVENTUALLY(resultOf({"EditTests", "Shop.Good"}) == "Passed");
        EVENTUALLY(resultOf({"EditTests", "Shop.Bad"}) == "3 failed");
        view().setCurrentIndex(rowAt(*view().model(), {"EditTests", "Shop.Bad", "Asserts"}));
        QVERIFY(detail().contains("<b>&") && detail().contains("counting coins"));
        leaveScreenshot(*m_window, "failures");

        m_project.write("fixed", "");
        trigger("Run Failed");
        EVENTUALLY(status() == "Failed · EditMode: 1 passed, 2 failed, 1 inconclusive, 0 skipped");
        EVENTUALLY(resultOf({"EditTests", "Shop.Bad", "Asserts"}) == "Passed");
    }

    void aRunIsExported()
    {
        trigger("Export the Run as JUnit…");
        EVENTUALLY(m_window->findChild<QFileDialog*>());
        auto* dialog = m_window->findChild<QFileDialog*>();
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(m_sandbox.home() + "/run.xml");
        QMetaObject::invokeMethod(dialog, "accept");
        EVENTUALLY(hasBanner(*m_window, "run.xml"));
        QVERIFY(m_project.read("../run.xml").contains("<testcase name=\"Throws\" classname=\"Shop.Bad\""));
    }

    void aClientsRunIsFollowedAndStopped()
    {
        m_dock->findChild<FilterField*>()->clear();
        m_project.shut("test");
        QProcess* client = m_project.begin("run_unity_tests", {{"testMode", "PlayMode"}});
        EVENTUALLY(resultOf({"PlayTests", "Playing", "Waits"}) == "Running…");
        EVENTUALLY(resultOf({"PlayTests", "Playing", "FramesPass"}) == "Passed");
        leaveScreenshot(*m_window, "running");
        trigger("Stop the Run");
        QCOMPARE(TestedProject::outcomeOf(client).value("run_status"), "cancelled");
        EVENTUALLY(status().startsWith("Cancelled"));
        EVENTUALLY(resultOf({"PlayTests", "Playing", "Waits"}) == "No result");
    }

    void aWholeAssemblyIsRunByItsName()
    {
        m_project.write("Assets/Rare/Rare.asmdef",
                        m_project.read("Assets/Tests/Editor/EditTests.asmdef").replace("EditTests", "Rare"));
        m_project.write("Assets/Rare/Rare.cs",
                        "using NUnit.Framework; public class Chores { [Test] public void Usual() {} "
                        "[Test, Explicit] public void Wipes() => Assert.Fail(); }");
        m_dock->findChild<QComboBox*>()->setCurrentText("EditMode");
        trigger("Compile and List Again");
        EVENTUALLY(rowAt(*view().model(), {"Rare", "Chores", "Wipes"}).isValid());
        view().setCurrentIndex(rowAt(*view().model(), {"Rare"}));
        trigger("Run Selected");
        // As in Unity, where an assembly's name asks for its explicit tests too.
        EVENTUALLY(status() == "Failed · EditMode: 1 passed, 1 failed, 0 inconclusive, 0 skipped");
        EVENTUALLY(m_sandbox.run({"audit", "--json"}).output.contains("assemblyNames"));

        const QJsonObject fixture =
            m_project.call("run_unity_tests", {{"testMode", "EditMode"}, {"testNames", QJsonArray{"Chores"}}});
        QCOMPARE(fixture["passCount"], 1);
        QCOMPARE(fixture["skipCount"], 1);
    }

    void whatKeepsARunFromStartingIsShown()
    {
        QVERIFY(m_project.command("execute Person.EditScene"));
        trigger("Run All");
        EVENTUALLY(hasBanner(*m_window, "unsaved changes"));
        QVERIFY(m_project.command("execute Person.OpenScene"));
        m_project.write("Assets/Editor/Broken.cs", "class Broken { int }");
        trigger("Run All");
        EVENTUALLY(status().startsWith("Not started") && detail().contains("Broken.cs(1,"));
    }
};

QTEST_MAIN(TestsPanelTest)
#include "panel_test.moc"
