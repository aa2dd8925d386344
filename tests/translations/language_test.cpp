// The choice of a language, and the real window in each, on the real gateway and demo player.

#include "app/language/language.h"
#include "app/language/language_menu.h"
#include "app/language/terms.h"
#include "app/shell/main_window.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"
#include "protocol/state/system.h"
#include "tests/app/screenshots.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QDir>
#include <QDockWidget>
#include <QFontMetrics>
#include <QGlyphRun>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QRawFont>
#include <QTest>
#include <QTextLayout>
#include <QToolButton>
#include <QTranslator>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

namespace {

/// Installed before the others, it is asked for exactly what they lack.
class Misses : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* context, const char* source, const char* /*comment*/, int /*n*/) const override
    {
        // What Qt's own catalogs lack is not ours to mend.
        if (context[0] != 'Q')
            strings << QString::fromUtf8(context) + u'|' + QString::fromUtf8(source);
        return {};
    }

    mutable QStringList strings;
};

QString familyThatDraws(const QString& text, const QFont& font)
{
    QTextLayout layout(text, font);
    layout.beginLayout();
    layout.createLine();
    layout.endLayout();
    return layout.glyphRuns().value(0).rawFont().familyName();
}

QProcessEnvironment inLocale(const QString& locale)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", locale + ".UTF-8");
    environment.remove("LANGUAGE");
    return environment;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Sandbox> m_sandbox;

    Home home() const { return *Home::open(m_sandbox->home().toStdString()); }
    static const Language& language(const QString& code) { return languageAmong({code}); }

    void checkWindow(const QString& code)
    {
        const bool isJapanese = code == "ja";
        Misses misses;
        QCoreApplication::installTranslator(&misses);
        QVERIFY(chooseLanguage(home(), &language(code)));
        useChosenLanguage(home());

        MainWindow window(home(), builtFile("bin").toStdString());
        window.setWindowState(Qt::WindowNoState);
        window.resize(1366, 768);
        window.show();
        QVERIFY(QTest::qWaitForWindowExposed(&window));
        QCOMPARE(window.menuBar()->actions().first()->text(), isJapanese ? "ファイル(&F)" : "文件(&F)");
        leaveScreenshot(window, code + "-start");

        m_sandbox->launchDemo();
        TreeView* hierarchy = viewNamed(window, isJapanese ? "ヒエラルキー" : "层级");
        QVERIFY(hierarchy);
        click(*hierarchy, browseTo(*hierarchy, {"DontDestroyOnLoad", "GameManager"}));
        TreeView* inspector = viewNamed(window, isJapanese ? "インスペクター" : "检查器");
        QVERIFY(browseTo(*inspector, {"GameObject", isJapanese ? "レイヤー" : "图层"}).isValid());
        leaveScreenshot(window, code + "-game");

        for (QDockWidget* dock : window.findChildren<QDockWidget*>()) {
            dock->show();
            dock->raise();
            QCoreApplication::processEvents();
        }
        misses.strings.removeDuplicates();
        QVERIFY2(misses.strings.isEmpty(), qPrintable(misses.strings.join(u'\n')));
        // It would have noticed one.
        tr("Not in any catalog");
        QCOMPARE(misses.strings.size(), 1);

        const QString cancel = QMessageBox({}, {}, {}, QMessageBox::Cancel).buttons().first()->text();
        QVERIFY2(cancel.startsWith(isJapanese ? "キャンセル" : "取消"), qPrintable(cancel));
        for (const QFont& font : {QApplication::font(), boldFont(), codeFont()}) {
            const QString family = familyThatDraws("直", font);
            QVERIFY2(family.endsWith(isJapanese ? "CJK JP" : "CJK SC", Qt::CaseInsensitive), qPrintable(family));
        }
        QCOMPARE(QFontMetrics(codeFont()).horizontalAdvance("iii"), QFontMetrics(codeFont()).horizontalAdvance("WWW"));
    }

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        qputenv("PLAYSCOPE_HOME", m_sandbox->home().toLocal8Bit());
        // The Targets panel would list the developer's Steam games.
        qputenv("HOME", m_sandbox->home().toLocal8Bit());
    }

    void cleanup()
    {
        installTranslations(language("en"));
        m_sandbox.reset();
    }

    void theSystemsLocalesPickALanguage_data()
    {
        QTest::addColumn<QString>("code");
        for (const auto& [locales, code] : {std::pair{"ja-JP", "ja"},
                                            {"zh-CN", "zh_CN"},
                                            {"zh-SG", "zh_CN"},
                                            {"zh-Hans-HK", "zh_CN"},
                                            {"zh", "zh_CN"},
                                            {"zh-TW", "en"},
                                            {"zh-HK", "en"},
                                            {"zh-MO", "en"},
                                            {"zh-Hant-CN", "en"},
                                            {"zh-TW zh zh-Hans-CN", "en"},
                                            {"zh-TW ja", "ja"},
                                            {"de-DE ja", "ja"},
                                            {"en-GB ja", "en"},
                                            {"C", "en"},
                                            {"nonsense", "en"}})
            QTest::newRow(locales) << QString(code);
    }

    void theSystemsLocalesPickALanguage()
    {
        QTEST(languageAmong(QString(QTest::currentDataTag()).split(u' ')).code, "code");
    }

    void theProgramFollowsTheSystem()
    {
        for (const auto& [locale, text] : {std::pair{"ja_JP", "このヘルプを表示します。"},
                                           {"zh_CN", "显示此帮助。"},
                                           {"zh_TW", "Show this help."},
                                           {"zh_HK", "Show this help."}}) {
            QProcess program;
            program.setProcessEnvironment(inLocale(locale));
            program.start(builtFile("bin/playscope-workbench"), {"--help"});
            QVERIFY(program.waitForFinished(60000));
            const QByteArray help = program.readAllStandardOutput();
            QVERIFY2(help.contains(text), help);
        }
    }

    void everyLanguageHasACatalogAndEveryCatalogALanguage()
    {
        for (const Language& each : languages())
            QVERIFY2(QTranslator().load(catalogOf(each)), qPrintable(each.code));
        QCOMPARE(QDir(":/translations").entryList().size(), languages().size());
    }

    void englishHasItsPluralsWithoutBeingAskedFor()
    {
        QCOMPARE(QCoreApplication::translate("Value", "%n item(s)", nullptr, 1), "1 item");
        QCOMPARE(QCoreApplication::translate("Value", "%n item(s)", nullptr, 2), "2 items");
    }

    void theMenuStoresTheChoiceAndAnswersInThatLanguage()
    {
        QWidget window;
        LanguageMenu menu(home(), &window);
        const auto checked = [&menu] {
            emit menu.aboutToShow();
            const QList<QAction*> actions = menu.actions();
            return (*std::ranges::find_if(actions, &QAction::isChecked))->text();
        };
        QCOMPARE(checked(), "As the &System");
        QVERIFY(menu.actions().last()->text().contains("model-translated"));

        menu.actions().at(3)->trigger();
        QCOMPARE(chosenLanguage(home()), &language("ja"));
        QCOMPARE(checked(), language("ja").name);
        QVERIFY(window.findChild<QMessageBox*>()->text().startsWith("言語を"));
        menu.actions().first()->trigger();
        QVERIFY(!chosenLanguage(home()));

        // A folder in the file's place makes saving fail.
        std::filesystem::remove(home().data() / "language.json");
        std::filesystem::create_directories(home().data() / "language.json" / "folder");
        menu.actions().at(2)->trigger();
        QVERIFY(window.findChildren<QMessageBox*>().last()->text().startsWith("The language was not saved."));
        QCOMPARE(checked(), "As the &System");
    }

    void aChoiceThatCannotBeUnderstoodIsNone()
    {
        for (const char* text : {"", "[", "[1]", "{\"version\":2,\"language\":\"ja\"}",
                                 "{\"version\":1,\"language\":\"../x\"}", "{\"version\":1,\"language\":3}"}) {
            QVERIFY(writePrivateFile(home().data() / "language.json", text, false));
            QVERIFY2(!chosenLanguage(home()), text);
        }
    }

    void wordsOfTheProtocolAreTranslated()
    {
        QCOMPARE(termsText({"read", "writes"}), "read, writes");
        QCOMPARE(errorText("timeout", "Too slow."), "Too slow.");

        installTranslations(language("zh_CN"));
        for (const Capability capability : kCapabilities) {
            const QString name = QString::fromStdString(std::string(nameOf(capability)));
            QVERIFY2(termText(name) != name, qPrintable(name));
        }
        QCOMPARE(termsText({"read", "Game.Quit"}), "读取、Game.Quit");
        QCOMPARE(errorText("timeout", "Over 5 s (%1)."), "已超时：Over 5 s (%1).");
        QCOMPARE(errorText("a_later_code", "Why."), "失败：Why.");
        QCOMPARE(errorText({}, {}), QString());
    }

    void aButtonDoesNotShowItsMenusMnemonic()
    {
        QAction action("播放(&P)");
        const std::unique_ptr<QToolButton> button(textButton(&action));
        QCOMPARE(button->text(), "播放");
        action.setText("保存(&S)…");
        QCOMPARE(button->text(), "保存…");
        QCOMPARE(button->toolTip(), "保存…");
        action.setText("Only Cube(S)");
        QCOMPARE(button->text(), "Only Cube(S)");
    }

    void theWindowIsInTheChosenLanguage_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("systemLocale");
        // Left to itself, Qt would take the font of the system's language.
        for (const auto& [code, locale] :
             {std::pair{"zh_CN", "ja_JP"}, {"ja", "zh_CN"}, {"zh_CN", "en_US"}, {"ja", "en_US"}})
            QTest::addRow("%s-on-%s", code, locale) << QString(code) << QString(locale);
    }

    void theWindowIsInTheChosenLanguage()
    {
        QFETCH(const QString, systemLocale);
        QFETCH(const QString, code);
        if (qEnvironmentVariableIsSet("PLAYSCOPE_TEST_IN_LOCALE"))
            return checkWindow(code);

        // A process reads its locale and settles its fonts once, so each language gets its own.
        QProcessEnvironment environment = inLocale(systemLocale);
        environment.insert("PLAYSCOPE_TEST_IN_LOCALE", "1");
        QProcess test;
        test.setProcessEnvironment(environment);
        test.setProcessChannelMode(QProcess::MergedChannels);
        test.start(QCoreApplication::applicationFilePath(),
                   {QString("theWindowIsInTheChosenLanguage:") + QTest::currentDataTag()});
        QVERIFY(test.waitForFinished(-1));
        QVERIFY2(test.exitStatus() == QProcess::NormalExit && test.exitCode() == 0, test.readAll());
    }
};

QTEST_MAIN(LanguageTest)
#include "language_test.moc"
