// The panels for clients, permissions, the audit log and the bundle, in the real window on the real gateway and demo
// player. With PLAYSCOPE_TEST_SCREENSHOTS set to a folder, their views are left there.

#include "app/approval/approval_prompt.h"
#include "app/bundle/bundle_dialog.h"
#include "app/shell/main_window.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/gateway/support/mcp_client.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QCheckBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTest>
#include <QTreeWidget>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

class AdministrationTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;
    std::unique_ptr<MainWindow> m_window;
    std::optional<McpClient> m_client;

    TreeView& view(const QString& name) const { return *viewNamed(*m_window, name); }
    QModelIndex cell(const QString& list, const QString& row, int column) const
    {
        return rowAt(*view(list).model(), {row}).siblingAtColumn(column);
    }

    QDockWidget* show(const char* panel) const
    {
        auto* dock = m_window->findChild<QDockWidget*>(panel);
        dock->show();
        dock->raise();
        return dock;
    }

    static QJsonObject write(int value)
    {
        return {{"path", "Player/Magnet"}, {"component", "Magnet"}, {"member", "pullSpeed"}, {"value", value}};
    }

    static void choose(const QString& text)
    {
        EVENTUALLY(QApplication::activePopupWidget());
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(actionNamed(*menu, text)).center());
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    void saveAs(const QString& path) const
    {
        auto* dialog = m_window->findChild<QFileDialog*>();
        emit dialog->fileSelected(path);
        dialog->close();
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        qputenv("PLAYSCOPE_HOME", m_sandbox->home().toLocal8Bit());
        m_sandbox->launchDemo();
        m_client.emplace(McpClient::create(*m_sandbox, "claude", {"--allow", "writes,tracing"}, kLegacyRevision));
        m_window =
            std::make_unique<MainWindow>(*Home::open(m_sandbox->home().toStdString()), builtFile("bin").toStdString());
        m_window->setWindowState(Qt::WindowNoState);
        m_window->resize(1500, 950);
        m_window->show();
        EVENTUALLY(view("Audit log").isVisible());
    }

    void cleanup()
    {
        m_window.reset();
        m_sandbox.reset();
    }

    void aClientIsSeenAskingApprovedAlwaysAndCutOff()
    {
        show("clients");
        m_sandbox->call("runtime_status");
        const auto call = m_client->beginCall("write_member", write(6));
        EVENTUALLY(cell("Clients", "claude", 2).data() == "Asking you");
        QVERIFY(cell("Clients", "claude", 5).data().toString().startsWith("write_member in "));
        auto* prompt = m_window->findChild<ApprovalPrompt*>();
        EVENTUALLY(buttonNamed(*prompt, "Allow this call")->isEnabled());
        leaveScreenshot(*m_window, "clients");
        leaveScreenshot(*prompt, "prompt");
        actionNamed(*prompt, "Always")->trigger();
        QCOMPARE(errorCode(toolOutcome(call->read().json())), "");
        QCOMPARE(errorCode(m_client->call("write_member", write(6))), "");

        show("matrix")->findChild<QTabWidget*>()->setCurrentIndex(1);
        EVENTUALLY(cell("Approved calls", "claude", 2).data() == "Always");
        click(view("Approved calls"), cell("Approved calls", "claude", 0));
        leaveScreenshot(*m_window, "approved");
        actionNamed(*m_window, "Withdraw Approval")->trigger();
        EVENTUALLY(view("Approved calls").model()->rowCount() == 0);

        show("clients");
        actionNamed(*m_window, "Cut Off Every Client")->trigger();
        EVENTUALLY(hasBanner(*m_window, "Every client is cut off"));
        QVERIFY(errorMessage(m_sandbox->call("runtime_status")).contains("cut off"));
        leaveScreenshot(*m_window, "cut-off");
        m_sandbox->run({"clients", "restore"});
        EVENTUALLY(hasBanner(*m_window, "Clients are let in again") && !hasBanner(*m_window, "is cut off"));
    }

    void theMatrixDecidesByGameAndByClient()
    {
        const QString matrix = "Permissions by game and client";
        constexpr int kWrites = 4;
        show("matrix");
        EVENTUALLY(cell(matrix, "claude", kWrites).data() == "As game" && view(matrix).model()->rowCount() == 5);
        QCOMPARE(cell(matrix, "claude", kWrites - 1).data(), "No scope");
        click(view(matrix), view(matrix).model()->index(1, kWrites));
        choose("Allow");
        EVENTUALLY(view(matrix).model()->index(1, kWrites).data() == "Allow");
        QCOMPARE(errorCode(m_client->call("write_member", write(1))), "");

        click(view(matrix), cell(matrix, "claude", 0));
        choose("Read Only");
        EVENTUALLY(cell(matrix, "claude", kWrites).data() == "Deny");
        QCOMPARE(errorCode(m_client->call("write_member", write(2))), "write_permission_required");
        QCOMPARE(errorCode(m_sandbox->call("write_member", write(3))), "");
        QVERIFY(!hasBanner(*m_window, "outside this window"));
        leaveScreenshot(*m_window, "matrix");
        m_sandbox->run({"permissions", "reset", "--client", "claude"});
        EVENTUALLY(hasBanner(*m_window, "For claude: inherit"));
    }

    void theAuditFilterReachesBeyondWhatIsListedAndExports()
    {
        m_client->call("hierarchy_search", {{"query", "needle"}});
        for (int count = 0; count < 600; ++count)
            m_client->call("find_tools", {{"query", "zz"}});
        QDockWidget* audit = show("audit");
        QTest::keyClicks(audit->findChild<FilterField*>(), "NEEDLE");
        const QAbstractItemModel& log = *view("Audit log").model();
        EVENTUALLY(childTexts(log, {}, 2) == QStringList{"hierarchy_search"});
        m_sandbox->call("runtime_status");
        m_sandbox->call("find_game_objects", {{"query", "needle"}});
        EVENTUALLY(childTexts(log, {}, 2) == QStringList({"hierarchy_search", "find_game_objects"}));

        show("clients");
        EVENTUALLY(view("Clients").model()->rowCount() >= 2);
        for (const Qt::SortOrder order : {Qt::DescendingOrder, Qt::AscendingOrder}) {
            view("Clients").sortByColumn(3, order);
            QCOMPARE(childTexts(*view("Clients").model()).first() == "claude", order == Qt::DescendingOrder);
        }
        click(view("Clients"), browseTo(view("Clients"), {"claude"}));
        actionNamed(*m_window, "Show Its Audit Entries")->trigger();
        EVENTUALLY(log.rowCount() == 1);
        actionNamed(*audit, "Export the Matching Entries…")->trigger();
        saveAs(m_sandbox->home() + "/audit.csv");
        EVENTUALLY(hasBanner(*audit, "Entries: 1."));
        leaveScreenshot(*m_window, "audit");
    }

    void theBundleIsShownBeforeItIsSaved()
    {
        m_client->call("hierarchy_search", {{"query", "needle"}});
        actionNamed(*m_window, "Export a Diagnostic Bundle…")->trigger();
        auto* dialog = m_window->findChild<BundleDialog*>();
        const auto shown = [dialog] { return dialog->findChild<QPlainTextEdit*>()->toPlainText(); };
        EVENTUALLY(shown().contains("hierarchy_search"));
        QVERIFY(!shown().contains("needle"));
        dialog->findChild<QTreeWidget*>()
            ->findItems("settings.json", Qt::MatchExactly)
            .first()
            ->setCheckState(0, Qt::Unchecked);
        dialog->findChild<QCheckBox*>()->click();
        EVENTUALLY(shown().contains("needle"));

        buttonNamed(*dialog, "&Save…")->click();
        QFile archive(m_sandbox->home() + "/bug.zip");
        saveAs(archive.fileName());
        EVENTUALLY(hasBanner(*dialog, "Saved"));
        leaveScreenshot(*dialog, "bundle");
        QVERIFY(archive.open(QFile::ReadOnly));
        const QByteArray bytes = archive.readAll();
        QVERIFY(bytes.contains("audit.json") && !bytes.contains("settings.json"));
    }
};

QTEST_MAIN(AdministrationTest)
#include "administration_test.moc"
