#include "app/language/language.h"
#include "app/link/wire_text.h"
#include "app/shell/main_window.h"
#include "protocol/version.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>
#include <QFileOpenEvent>

#include <cstdio>

using namespace playscope;
using namespace playscope::app;

namespace {

constexpr int kFailed = 1;
constexpr int kWrongUsage = 2;

int complain(const QString& message, int status)
{
    std::fprintf(stderr, "playscope-workbench: %s\n", qPrintable(message));
    return status;
}

/// Without a display Qt aborts, with a page about its plug-ins.
bool hasDisplay()
{
#ifdef Q_OS_LINUX
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

#ifdef Q_OS_MACOS
/// The Finder hands a file to the application as an event, and not as an argument.
class FinderErrands : public QObject {
public:
    explicit FinderErrands(MainWindow& window) : m_window(window) { qApp->installEventFilter(this); }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_window.attend({.file = static_cast<QFileOpenEvent*>(event)->file()});
        return true;
    }

private:
    MainWindow& m_window;
};
#endif

} // namespace

int main(int argc, char** argv)
{
    const auto application =
        hasDisplay() ? std::make_unique<QApplication>(argc, argv) : std::make_unique<QCoreApplication>(argc, argv);
    QCoreApplication::setApplicationVersion(toQString(version()));
    installTranslations(systemLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(MainWindow::tr("Look inside a running Unity game."));
    const QCommandLineOption help({"h", "help"}, MainWindow::tr("Show this help."));
    const QCommandLineOption demo("demo", MainWindow::tr("Run the demo game, and inspect it."));
    parser.addOptions({help, demo});
    parser.addPositionalArgument("FILE", MainWindow::tr("A capture to open."), "[FILE]");
    const QCommandLineOption showVersion = parser.addVersionOption();
    if (!parser.parse(QCoreApplication::arguments()))
        return complain(parser.errorText(), kWrongUsage);
    if (parser.isSet(help))
        parser.showHelp();
    if (parser.isSet(showVersion))
        parser.showVersion();
    const QStringList files = parser.positionalArguments();
    if (files.size() > 1)
        return complain(MainWindow::tr("Unexpected argument '%1'.").arg(files[1]), kWrongUsage);

    if (!hasDisplay())
        return complain(MainWindow::tr("There is no display. The 'playscope' command works without one."), kFailed);
    const Result<Home> home = Home::open();
    if (!home)
        return complain(toQString(home.error().message), kFailed);

    const Errand errand{parser.isSet(demo), files.isEmpty() ? QString() : QFileInfo(files.first()).absoluteFilePath()};
    if (Doorbell::ring(home->run(), errand))
        return 0;

    useChosenLanguage(*home);
    QApplication::setQuitOnLastWindowClosed(false);
    QApplication::setApplicationDisplayName("Playscope");
    MainWindow window(*home, installationRoot() / "bin");
    if (qgetenv("PLAYSCOPE_REPORT_STARTUP") == "1") {
        QObject::connect(&window, &MainWindow::usable, [] {
            std::puts("usable");
            std::fflush(stdout);
        });
    }
    // Not quit(), which an open prompt can veto.
    QObject::connect(&window, &MainWindow::finished, [] { QCoreApplication::exit(); });
#ifdef Q_OS_MACOS
    FinderErrands finder(window);
#endif
    window.attend(errand);
    return QApplication::exec();
}
