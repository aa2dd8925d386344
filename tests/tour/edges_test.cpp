// Panels on a scripted gateway, for late replies, a target that changes or dies, and results of an awkward size.

#include "app/console/console_input.h"
#include "app/console/console_panel.h"
#include "app/editor/editor_panel.h"
#include "app/jobs/latest_job.h"
#include "app/link/connection.h"
#include "app/logs/logs_panel.h"
#include "app/profiler/profile_model.h"
#include "app/profiler/profiler_panel.h"
#include "app/scenarios/scenarios_panel.h"
#include "app/screen/screen_panel.h"
#include "app/screen/screen_view.h"
#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/testing/tests_panel.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_box.h"
#include "app/widgets/tree_view.h"
#include "tests/app/fake_gateway.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QAction>
#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QJsonDocument>
#include <QMenu>
#include <QMessageAuthenticationCode>
#include <QMessageBox>
#include <QScrollBar>
#include <QSignalSpy>
#include <QTest>
#include <QThreadPool>
#include <QWebSocket>
#include <QWebSocketServer>
#include <rapidcheck.h>

#include <random>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

/// Has the scripted gateway answer until the condition holds.
#define SETTLE(condition) EVENTUALLY((stage.link.settle(), (condition)))

namespace {

QJsonObject refusal(const char* message)
{
    return {{"error", QJsonObject{{"code", "timeout"}, {"message", message}}}};
}

/// A panel on screen, on the first of two Editors.
template <typename Kind>
struct Stage {
    QHash<QString, QJsonObject> answers;
    FakeGateway link{[this](const QString& tool, const QJsonObject&) { return answers.value(tool); }};
    TargetModel targets{link.gateway()};
    Selection selection;
    Navigator navigator;
    QWidget window;
    ObjectActions actions{link.gateway(), targets, selection, navigator, window};
    Kind panel{{link.gateway(), targets, selection, actions, navigator}};
    QSignalSpy announced{&panel, &Panel::announced};

    Stage()
    {
        list("ready");
        targets.setCurrent("a");
        panel.resize(1000, 500);
        panel.show();
    }

    void list(const char* stateOfFirst)
    {
        const auto editor = [](const char* id, const char* state) {
            return QJsonObject{{"id", id}, {"name", id}, {"kind", "editor"}, {"state", state}};
        };
        link.notify("targets", {{"targets", QJsonArray{editor("a", stateOfFirst), editor("b", "ready")}}});
    }

    QAction& action(const QString& text) const { return *actionNamed(panel, text); }
    QStringList texts(const QString& view) const { return childTexts(*viewNamed(panel, view)->model()); }

    void chooseFile(const QString& path)
    {
        auto& dialog = *panel.template findChild<QFileDialog*>();
        dialog.template findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dialog).accept();
    }
};

QJsonObject screenshotOf(const QColor& color)
{
    QImage picture(40, 30, QImage::Format_RGB32);
    picture.fill(color);
    QBuffer png;
    picture.save(&png, "PNG");
    return {{"image", QJsonObject{{"data", QString::fromLatin1(png.data().toBase64())}}},
            {"screen", QJsonObject{{"width", 40}, {"height", 30}}}};
}

QJsonObject profilerRun(const QString& id, double median)
{
    return {{"runId", id}, {"scenario", id}, {"frameCount", 1}, {"frameSummary", QJsonObject{{"medianMs", median}}}};
}

std::string signature(std::string_view key, std::string_view message)
{
    return QMessageAuthenticationCode::hash(QByteArrayView(message).toByteArray(), QByteArrayView(key).toByteArray(),
                                            QCryptographicHash::Sha256)
        .toStdString();
}

void finishJobs()
{
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
}

} // namespace

class EdgesTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_home;

    QString written(const QString& name, const QByteArray& text) const
    {
        QFile file(m_home.filePath(name));
        return file.open(QIODevice::WriteOnly) && file.write(text) > 0 ? file.fileName() : QString();
    }

private slots:
    void initTestCase()
    {
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        qputenv("PLAYSCOPE_HOME", m_home.path().toLocal8Bit());
        qputenv("RC_PARAMS", "seed=9 max_success=25");
    }

    void onlyTheNewestWaitingJobRunsAndACancelledOneIsNotHeard()
    {
        QList<int> heard;
        const auto ask = [&heard](LatestJob& job, int number) {
            job.run([number] { return number; }, [&heard](int result) { heard << result; });
        };
        LatestJob job;
        for (const int number : {1, 2, 3})
            ask(job, number);
        EVENTUALLY(!job.isBusy());
        ask(job, 4);
        job.cancel();
        ask(*std::make_unique<LatestJob>(), 5);
        finishJobs();
        QCOMPARE(heard, (QList{1, 3}));
    }

    void anyChangeOfAListKeepsItsRowsAndTakesFewSteps()
    {
        QVERIFY(rc::check([](unsigned seed) {
            std::mt19937 random(seed);
            ProfileModel model;
            for (int round = 0; round < 4; ++round) {
                QStringList ids;
                for (int id = 0; id < 300; ++id) {
                    if (random() % 3 != 0)
                        ids << QString::number(id);
                }
                if (random() % 2 == 0)
                    std::ranges::shuffle(ids, random);
                QJsonArray runs;
                for (const QString& id : std::as_const(ids))
                    runs.append(profilerRun(id, round));
                const QPersistentModelIndex held = model.rowWithKey("7");
                const bool stays = held.isValid() && ids.contains("7");
                const QSignalSpy moved(&model, &QAbstractItemModel::rowsMoved);
                const QSignalSpy removed(&model, &QAbstractItemModel::rowsRemoved);
                model.setRecords(runs, "runId");
                RC_ASSERT((childTexts(model) == ids));
                RC_ASSERT((model.record(model.index(0, 0)) == runs.first().toObject()));
                RC_ASSERT(held.row() == (stays ? ids.indexOf("7") : -1));
                RC_ASSERT(moved.size() + removed.size() <= 1);
            }
        }));
    }

    void figuresAreSortedByValueAndNotByTheirText()
    {
        ProfileModel model;
        const QAbstractItemModelTester tester(&model);
        QJsonArray runs{profilerRun("slow", 1200), profilerRun("quick", 0.9), profilerRun("usual", 16)};
        model.setRecords(runs, "runId");
        model.sort(2, Qt::DescendingOrder);
        runs.append(profilerRun("new", 20));
        model.setRecords(runs, "runId");
        QCOMPARE(childTexts(model), (QStringList{"slow", "new", "usual", "quick"}));
        QVERIFY(model.index(0, 2).data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight);
        model.sort(-1, Qt::AscendingOrder);
        QCOMPARE(childTexts(model), (QStringList{"slow", "quick", "usual", "new"}));
    }

    void aTextOfAnyShapeIsCopiedAsItWasGiven()
    {
        TextBox box("Text");
        QVERIFY(rc::check([&box] {
            QStringList lines{"<b>first</b>"};
            for (int line = *rc::gen::inRange(0, 12); line > 0; --line) {
                const int length = *rc::gen::element(0, 1, 1999, 2000, 2001, 4000, 9000);
                lines << QString(length, u'x') + (*rc::gen::arbitrary<bool>() ? QString::fromUtf8("😀") : QString());
            }
            box.showText(lines.join(u'\n'));
            RC_ASSERT(waitUntil([&] { return !box.isFilling(); }));
            box.selectAll();
            box.copy();
            RC_ASSERT((QApplication::clipboard()->text() == lines.join(u'\n')));
        }));
        box.showText(QString(1000000, u'x'));
        QVERIFY(box.isFilling() && box.document()->characterCount() < 100000);
        box.showText("short");
        QVERIFY(!box.isFilling());
        QCOMPARE(box.toPlainText(), "short");
    }

    void addedLinesAreFollowedUntilThePersonScrolls()
    {
        TextBox box("Text");
        box.show();
        QScrollBar& bar = *box.verticalScrollBar();
        const auto addLines = [&box] {
            box.addText(QString(300, u'x').append(u'\n').repeated(400), Tone::Normal);
            return waitUntil([&box] { return !box.isFilling(); });
        };
        QVERIFY(addLines() && addLines());
        QVERIFY(bar.value() > 0 && bar.value() == bar.maximum());
        bar.setValue(7);
        QVERIFY(addLines());
        QCOMPARE(bar.value(), 7);
        box.scrollToEnd();
        QVERIFY(addLines());
        QCOMPARE(bar.value(), bar.maximum());
    }

    void aLargeMessageKeepsItsPlaceEvenIfTheGatewayThenLeaves()
    {
        QWebSocketServer server({}, QWebSocketServer::NonSecureMode);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        const Endpoint endpoint{QCoreApplication::applicationPid(), server.serverPort(), std::string(64, 'a')};
        const std::filesystem::path file = m_home.filePath("gateway.json").toStdString();
        QVERIFY(writeEndpoint(file, endpoint));
        Gateway gateway;
        Connection connection(gateway, file, m_home.filePath("no-such-program"));
        QStringList heard;
        connect(&gateway, &Gateway::notice, [&heard](const QString& method) { heard << method; });
        connection.open();

        QWebSocket* socket = nullptr;
        Handshake handshake(Handshake::Role::Server, endpoint, signature);
        const auto greet = [&](const QString& message) {
            const std::string answer = handshake.done() ? "" : *handshake.receive(message.toStdString());
            if (!answer.empty())
                socket->sendTextMessage(QString::fromStdString(answer));
        };
        connect(&server, &QWebSocketServer::newConnection, [&] {
            socket = server.nextPendingConnection();
            socket->setParent(&server);
            connect(socket, &QWebSocket::textMessageReceived, greet);
        });
        EVENTUALLY(handshake.done());
        const auto send = [socket](const char* method, int size) {
            const QJsonObject message{{"method", method}, {"padding", QString(size, u'x')}};
            socket->sendTextMessage(QString::fromUtf8(QJsonDocument(message).toJson(QJsonDocument::Compact)));
        };
        send("large", 2000000);
        send("small", 0);
        EVENTUALLY(heard.size() == 2);
        send("larger", 4000000);
        send("stopping", 0);
        EVENTUALLY(socket->bytesToWrite() == 0);
        socket->close();
        EVENTUALLY(!gateway.isOpen());
        QCOMPARE(heard, (QStringList{"large", "small", "larger", "stopping"}));
        QVERIFY(connection.state() == Connection::State::Stopped);
    }

    void anUnsavedRecordingIsNotDroppedUnasked()
    {
        Stage<ScenariosPanel> stage;
        stage.answers["list_scenario_results"] = {{"recording", QJsonObject{{"calls", 1}}}};
        stage.answers["stop_scenario_recording"] = json("{\"scenario\": {\"steps\": [{\"stepId\": \"recorded\"}]}}");
        SETTLE(stage.action("Record").isChecked());
        stage.action("Record").trigger();
        stage.answers.remove("list_scenario_results");
        SETTLE(stage.texts("Steps") == QStringList{"recorded"});

        const QString path = written("one.json", "{\"steps\": [{\"stepId\": \"opened\"}]}");
        stage.panel.open(path);
        QCOMPARE(stage.texts("Steps"), QStringList{"recorded"});
        buttonNamed(*stage.panel.findChild<QMessageBox*>(), "Open")->click();
        QCOMPARE(stage.texts("Steps"), QStringList{"opened"});

        stage.action("Run Scenario").trigger();
        stage.action("Run Scenario").trigger();
        stage.link.settle();
        QCOMPARE(stage.link.received("run_scenario").size(), 1);

        written("one.json", "{\"steps\": [{\"stepId\": \"edited\"}]}");
        stage.action("Save Scenario As…").trigger();
        stage.chooseFile(m_home.filePath("two.json"));
        QFile copy(m_home.filePath("two.json"));
        QVERIFY(copy.open(QIODevice::ReadOnly) && copy.readAll().contains("edited"));
    }

    void theEditorSavesOnlyTheChosenSceneAndNamesALateFailure()
    {
        Stage<EditorPanel> stage;
        const QJsonObject untitled{{"is_dirty", true}, {"is_active", false}, {"path", ""}};
        stage.answers["editor_status"] = {{"busy_reason", "idle"}, {"scenes", QJsonArray{untitled}}};
        stage.answers["refresh_project"] = refusal("It hangs.");
        SETTLE(stage.action("Save Scene").isEnabled());
        stage.action("Save Scene").trigger();
        QVERIFY(hasBanner(stage.panel, "the active one") && !stage.panel.findChild<QDialog*>());

        stage.action("Compile").trigger();
        stage.targets.setCurrent("b");
        SETTLE(stage.announced.size() == 1);
        QVERIFY(stage.announced[0][0].toString().startsWith("In a:") && !hasBanner(stage.panel, "It hangs"));
    }

    void testsStayWithTheirEditor()
    {
        Stage<TestsPanel> stage;
        const auto test = [](const char* name) {
            return QJsonObject{{"name", name}, {"assembly", name}, {"test_mode", "EditMode"}};
        };
        stage.answers["list_tests"] = {{"tests", QJsonArray{test("One"), test("Two")}}};
        stage.answers["run_unity_tests"] = refusal("No licence.");
        SETTLE(stage.texts("Tests").size() == 2);
        auto& filter = *stage.panel.findChild<FilterField*>();
        filter.setText("^t.o");
        filter.regexSwitch()->setChecked(true);
        EVENTUALLY(stage.texts("Tests") == QStringList{"Two"});

        stage.action("Run All").trigger();
        stage.action("Show Only Failures").toggle();
        stage.action("Show Only Failures").toggle();
        stage.targets.setCurrent("b");
        finishJobs();
        finishJobs();
        QVERIFY(stage.texts("Tests").isEmpty() && stage.action("Run All").isEnabled());
        stage.targets.setCurrent("a");
        QVERIFY(!stage.action("Run All").isEnabled());
        stage.targets.setCurrent("b");
        SETTLE(stage.announced.size() == 1);
        QVERIFY(!hasBanner(stage.panel, "No licence"));
    }

    void theProfilerForgetsDeletedRunsAndCancels()
    {
        Stage<ProfilerPanel> stage;
        const auto& baselines = *stage.panel.findChild<QComboBox*>();
        stage.answers["list_profiles"] = {{"runs", QJsonArray{profilerRun("new", 1), profilerRun("old", 2)}}};
        SETTLE(baselines.count() == 3);
        stage.panel.findChild<QComboBox*>()->setCurrentIndex(2);
        QVERIFY(viewNamed(stage.panel, "Changes of markers")->isVisible());
        stage.answers["list_profiles"] = {{"runs", QJsonArray{profilerRun("new", 1)}}};
        SETTLE(baselines.count() == 2);
        QVERIFY(baselines.currentIndex() == 0 && viewNamed(stage.panel, "Markers")->isVisible());

        const qsizetype before = stage.link.received("cancel").size();
        stage.action("Capture Profile").trigger();
        stage.action("Cancel the Capture").trigger();
        stage.link.settle();
        QCOMPARE(stage.link.received("cancel").size(), before + 1);
        QVERIFY(stage.action("Capture Profile").isEnabled());
    }

    void onlyALivePictureTakesClicksAndTheLastOneIsSaved()
    {
        Stage<ScreenPanel> stage;
        auto& view = *stage.panel.findChild<ScreenView*>();
        stage.answers["screenshot"] = screenshotOf(Qt::red);
        stage.answers["ui_raycast"] = {{"picked", QJsonObject{{"reference", "rock"}, {"path", "Rock"}}}};
        SETTLE(!view.picture().isNull());
        emit view.menuRequested({1, 1}, {});
        SETTLE(stage.window.findChild<QMenu*>());
        QVERIFY(actionNamed(*stage.window.findChild<QMenu*>(), "Show in Hierarchy"));
        delete stage.window.findChild<QMenu*>();

        // What was under the pointer in one game is not selected in the next.
        const QSignalSpy revealed(&stage.navigator, &Navigator::hierarchyRequested);
        emit view.clicked({1, 1});
        stage.targets.setCurrent("b");
        SETTLE(!view.picture().isNull());
        QCOMPARE(revealed.size(), 0);

        stage.targets.setCurrent("a");
        SETTLE(!view.picture().isNull());
        stage.answers["screenshot"] = refusal("It hangs.");
        SETTLE(hasBanner(stage.panel, "It hangs"));
        stage.action("Tap").trigger();
        emit view.clicked({1, 1});
        stage.link.settle();
        QVERIFY(stage.link.received("ui_click").isEmpty());

        stage.list("exited");
        stage.action("Save Screenshot…").trigger();
        stage.chooseFile(m_home.filePath("last.png"));
        EVENTUALLY(QFile::exists(m_home.filePath("last.png")));
        QCOMPARE(QImage(m_home.filePath("last.png")).pixelColor(0, 0), QColor(Qt::red));
    }

    void theConsoleForgetsTheVariablesOfTheTargetThatWasMeant()
    {
        Stage<ConsolePanel> stage;
        const auto runIn = [&stage](const char* target) {
            stage.targets.setCurrent(target);
            stage.panel.findChild<ConsoleInput*>()->setPlainText("1");
            stage.action("Run").trigger();
            stage.link.settle();
            return stage.link.received("js_eval").last().value("reset").toBool();
        };
        stage.action("Forget Variables").trigger();
        QVERIFY(!runIn("b"));
        QVERIFY(runIn("a"));
        QVERIFY(!runIn("a"));
        QCOMPARE(stage.panel.findChild<TextBox*>()->toPlainText().count("Now in a"), 1);
    }

    void theLogsFilterHoldsForNewLinesAndForAnotherTarget()
    {
        Stage<LogsPanel> stage;
        const auto log = [&stage](const QStringList& messages) {
            QJsonArray entries;
            for (const QString& message : messages)
                entries.append(QJsonObject{{"sequence", entries.size() + 1}, {"message", message}, {"level", "log"}});
            stage.answers["get_logs"] = {{"entries", entries}};
        };
        const auto shown = [&stage] { return childTexts(*viewNamed(stage.panel, "Game log")->model(), {}, 2); };
        log({"hit 1", "miss"});
        SETTLE(shown().size() == 2);
        stage.panel.findChild<FilterField*>()->setText("^HIT [0-9]");
        stage.panel.findChild<FilterField*>()->regexSwitch()->setChecked(true);
        EVENTUALLY(shown() == QStringList{"hit 1"});
        log({"hit 1", "miss", "hit 2", "miss"});
        SETTLE((shown() == QStringList{"hit 1", "hit 2"}));
        log({"miss", "hit 3"});
        stage.targets.setCurrent("b");
        SETTLE(shown() == QStringList{"hit 3"});
    }
};

QTEST_MAIN(EdgesTest)
#include "edges_test.moc"
