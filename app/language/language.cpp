#include "app/language/language.h"

#include "protocol/state/home.h"
#include "protocol/state/system.h"

#include <QApplication>
#include <QFontDatabase>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLibraryInfo>
#include <QLocale>
#include <QRawFont>
#include <QTranslator>

namespace playscope::app {
namespace {

constexpr int kChoiceVersion = 1;

std::filesystem::path choiceFile(const Home& home)
{
    return home.data() / "language.json";
}

void installCatalog(const QString& file, const QString& name)
{
    auto* translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName(name);
    if (translator->load(file))
        QCoreApplication::installTranslator(translator);
}

/// The sources say "%n item(s)", so English needs its catalog too, in every program that has these widgets.
void installEnglishPlurals()
{
    installCatalog(catalogOf(languages().first()), "plurals");
}

/// The font that the system really draws `font` with: "monospace", say, is only an alias.
QRawFont resolved(QFont font)
{
    // Qt remembers the fallbacks of a font that it has loaded, so this takes a size that nothing else has.
    font.setPixelSize(1);
    return QRawFont::fromFont(font);
}

/// Chinese and Japanese share characters but draw them differently, and Qt picks a font for them by the system's
/// locale, whatever the language of the text. So the language's fonts go right after the system's, or before it if it
/// has such characters itself.
void preferHanFonts(const Language& language)
{
    if (language.hanFonts.isEmpty())
        return;
    constexpr QChar kHan(u'直');

    QFont font = QApplication::font();
    const QRawFont text = resolved(font);
    QStringList families = language.hanFonts;
    families.insert(text.supportsCharacter(kHan) ? families.size() : 0, text.familyName());
    font.setFamilies(families);
    QApplication::setFont(font);

    // The system's font for code cannot be set, but it can be given substitutes.
    const QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    const QRawFont code = resolved(fixed);
    QStringList substitutes{language.hanCodeFont};
    substitutes.insert(code.supportsCharacter(kHan) ? 1 : 0, code.familyName());
    QFont::insertSubstitutions(fixed.family(), substitutes + language.hanFonts);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

const QList<Language>& languages()
{
    static const QList<Language> kLanguages{
        {"en", "English", {}, {}},
        {"zh_CN",
         "简体中文 (Simplified Chinese)",
         {"Noto Sans CJK SC", "Source Han Sans SC", "Noto Sans SC", "Microsoft YaHei UI", "PingFang SC",
          "WenQuanYi Micro Hei"},
         "Noto Sans Mono CJK SC"},
        {"ja",
         "日本語 (Japanese)",
         {"Noto Sans CJK JP", "Source Han Sans JP", "Noto Sans JP", "Yu Gothic UI", "Hiragino Sans", "IPAexGothic"},
         "Noto Sans Mono CJK JP"},
    };
    return kLanguages;
}

const Language& languageAmong(const QStringList& preferred)
{
    // Systems list a plain "zh" after "zh_TW", and Qt takes that for Simplified Chinese. So the first mention of a
    // language settles its script.
    QList<QLocale::Language> passedOver;
    for (const QString& name : preferred) {
        const QLocale wanted(name);
        if (passedOver.contains(wanted.language()))
            continue;
        for (const Language& language : languages()) {
            const QLocale offered(language.code);
            if (offered.language() == wanted.language() && offered.script() == wanted.script())
                return language;
        }
        passedOver << wanted.language();
    }
    return languages().first();
}

const Language& systemLanguage()
{
    return languageAmong(QLocale::system().uiLanguages());
}

const Language* chosenLanguage(const Home& home)
{
    const QJsonDocument json =
        QJsonDocument::fromJson(QByteArray::fromStdString(readPrivateFile(choiceFile(home)).value_or("")));
    for (const Language& language : languages()) {
        if (json["version"] == kChoiceVersion && json["language"] == language.code)
            return &language;
    }
    return nullptr;
}

Result<void> chooseLanguage(const Home& home, const Language* language)
{
    const QJsonObject json{{"version", kChoiceVersion}, {"language", language ? language->code : QJsonValue()}};
    return writePrivateFile(choiceFile(home), QJsonDocument(json).toJson().toStdString(), false);
}

QString catalogOf(const Language& language)
{
    return QStringLiteral(":/translations/playscope_%1.qm").arg(language.code);
}

void installTranslations(const Language& language)
{
    const QString name = QStringLiteral("language");
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(name));
    // Qt's deployment tools merge its catalogs into qt_*.qm, and elsewhere that file refers to the others.
    installCatalog(QStringLiteral("%1/qt_%2.qm").arg(QLibraryInfo::path(QLibraryInfo::TranslationsPath), language.code),
                   name);
    installCatalog(catalogOf(language), name);
}

void useChosenLanguage(const Home& home)
{
    const Language* chosen = chosenLanguage(home);
    const Language& language = chosen ? *chosen : systemLanguage();
    installTranslations(language);
    preferHanFonts(language);
}

} // namespace playscope::app
