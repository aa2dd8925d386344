// The Screen panel in the real window, on the real gateway, agent and demo player.

#include "app/screen/screen_view.h"
#include "app/shell/main_window.h"
#include "app/widgets/tree_view.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/ui/gallery.h"

#include <QAction>
#include <QDockWidget>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

class ScreenPanelTest : public QObject {
    Q_OBJECT

private slots:
    void theGameIsShownAndAClickSelectsOrTaps()
    {
        Gallery gallery;
        qputenv("PLAYSCOPE_HOME", gallery.sandbox.home().toLocal8Bit());
        MainWindow window(*Home::open(gallery.sandbox.home().toStdString()), builtFile("bin").toStdString());
        window.setWindowState(Qt::WindowNoState);
        window.resize(1500, 900);
        window.show();
        auto* dock = window.findChild<QDockWidget*>("screen");
        const auto openPanel = [dock] {
            dock->show();
            dock->raise();
        };
        auto* view = window.findChild<ScreenView*>();
        const auto looks = [&] { return gallery.sandbox.run({"audit", "--json"}).output.count(R"("screenshot")"); };
        EVENTUALLY(rowAt(*viewNamed(window, "Hierarchy")->model(), {"Main"}).isValid());
        QVERIFY(view->picture().isNull());
        QCOMPARE(looks(), 0);

        openPanel();
        EVENTUALLY(!view->picture().isNull());
        const auto at = [&](double x, double y) {
            const QRectF area = view->pictureArea();
            return (area.bottomLeft() + QPointF(x / 960 * area.width(), -y / 600 * area.height())).toPoint();
        };
        const auto selected = [&] { return gallery.call("get_selected_object")["path"]; };
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, at(880, 520));
        EVENTUALLY(selected() == "Rock");
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, at(130, 525));
        EVENTUALLY(selected() == "Overlay/Play");
        EVENTUALLY(viewNamed(window, "Hierarchy")->currentIndex().data() == "Play");
        QVERIFY(view->isVisible());
        QCOMPARE(gallery.status(), "ready");
        leaveScreenshot(window, "screen");

        actionNamed(window, "Tap")->trigger();
        const QImage before = view->picture();
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, at(130, 525));
        EVENTUALLY(gallery.status() == "play");
        EVENTUALLY(view->picture() != before);
        QTest::mousePress(view->viewport(), Qt::LeftButton, {}, at(210, 490));
        QTest::mouseRelease(view->viewport(), Qt::LeftButton, {}, at(340, 490));
        EVENTUALLY(gallery.status() == "volume 7");

        dock->close();
        const qint64 shownWhenClosed = view->picture().cacheKey();
        gallery.on("ui_click", "Play");
        QTest::qWait(400);
        QCOMPARE(view->picture().cacheKey(), shownWhenClosed);

        openPanel();
        EVENTUALLY(view->picture().cacheKey() != shownWhenClosed);
        gallery.game.process->terminate();
        EVENTUALLY(hasBanner(*view->parentWidget(), "exited"));
        QVERIFY(!view->picture().isNull());
        leaveScreenshot(window, "screen-exited");

        gallery.sandbox.launchDemo();
        EVENTUALLY(view->picture().isNull());
        QTest::qWait(qEnvironmentVariableIsSet("PLAYSCOPE_TEST_SCREENSHOTS") ? 800 : 0);
        leaveScreenshot(window, "screen-headless");
    }
};

QTEST_MAIN(ScreenPanelTest)
#include "panel_test.moc"
