#include "tests/demo/demo_process.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QRasterWindow>
#include <QScreen>
#include <QStandardPaths>
#include <QTest>

using playscope::test::DemoProcess;

namespace {

QByteArray xdotool(const QStringList& arguments)
{
    QProcess process;
    process.start("xdotool", arguments);
    process.waitForFinished();
    return process.readAllStandardOutput().trimmed();
}

/// The player's window, with points measured from its top left corner.
struct PlayerWindow {
    explicit PlayerWindow(const QString& title) : id(xdotool({"search", "--sync", "--onlyvisible", "--name", title})) {}

    QColor pixel(int x, int y) const
    {
        return QGuiApplication::primaryScreen()->grabWindow(id.toULongLong(), x, y, 1, 1).toImage().pixelColor(0, 0);
    }

    void click(int x, int y) const
    {
        xdotool({"mousemove", "--window", id, QString::number(x), QString::number(y), "click", "1"});
    }

    void focus() const { xdotool({"windowfocus", "--sync", id}); }

    QString id;
};

} // namespace

class DemoWindowTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("xdotool").isEmpty())
            QSKIP("xdotool is not installed");
    }

    void drawsTheSceneAndTakesInput()
    {
        DemoProcess player({}, "Interface.Windowed");
        QVERIFY2(player.waitFor("drawn"), player.output());
        const PlayerWindow window("Scenarios");
        QTRY_COMPARE(window.pixel(20, 20), QColor(Qt::blue));
        // The sprite is up and to the right, and the button covers its corner.
        QCOMPARE(window.pixel(620, 160), QColor(Qt::red));
        QCOMPARE(window.pixel(500, 280), QColor(Qt::green));

        window.click(480, 300);
        QVERIFY2(player.waitFor("clicked"), player.output());
        QTRY_COMPARE(window.pixel(620, 160), QColor(Qt::white));

        window.focus();
        xdotool({"key", "q"});
        QVERIFY2(player.status() == 0, player.output());
    }

    void stallsInTheBackground()
    {
        DemoProcess player({}, "Runtime.Idle");
        QVERIFY(player.waitFor("frame 2\n"));
        const PlayerWindow window("Scenarios");
        window.focus();

        QRasterWindow other;
        other.setGeometry(1200, 700, 50, 50);
        other.show();
        QVERIFY(QTest::qWaitForWindowExposed(&other));
        xdotool({"windowfocus", "--sync", QString::number(other.winId())});
        QVERIFY2(player.waitFor("focus False\n"), player.output());
        QTest::qWait(300);
        QVERIFY2(player.output().endsWith("focus False\n"), player.output());

        window.focus();
        QVERIFY2(player.waitFor("focus True\nframe"), player.output());
    }

    void theGamesMenuTravelsAndQuits()
    {
        DemoProcess player({});
        const PlayerWindow window("Firefly Arena");
        const QColor buttonColor(0x2B5566);
        const auto choose = [&](int y) {
            QTRY_COMPARE(window.pixel(828, 34), buttonColor);
            window.click(866, 34);
            QTRY_COMPARE(window.pixel(390, y), buttonColor);
            window.click(480, y);
        };
        choose(300);
        QVERIFY2(player.waitFor("Entered Glacier"), player.output());
        choose(400);
        QCOMPARE(player.status(), 0);
        QVERIFY2(!player.output().contains("Exception"), player.output());
    }
};

QTEST_MAIN(DemoWindowTest)
#include "demo_window_test.moc"
