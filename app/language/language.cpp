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

/// Chinese and Japanese share characters but draw them differently, and Qt picks a font for them by the system's
/// locale, whatever the language of the text.
void preferHanFonts(const QStringList& families)
{
    if (families.isEmpty())
        return;
    QFont font = QApplication::font();
    // A substitute supplies only what a font lacks, so a system font with Han characters of its own has to give way.
    if (QRawFont::fromFont(font).supportsCharacter(QChar(u'直'))) {
        font.setFamilies(families + font.families());
        QApplication::setFont(font);
    }
    for (const QFont& each : {font, QFontDatabase::systemFont(QFontDatabase::FixedFont)})
        QFont::insertSubstitutions(each.family(), families);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(installEnglishPlurals)

const QList<Language>& languages()
{
    static const QList<Language> kLanguages{
        {"en", "English", {}},
        {"zh_CN",
         "简体中文 (Simplified Chinese)",
         {"Noto Sans CJK SC", "Source Han Sans SC", "Noto Sans SC", "Microsoft YaHei UI", "PingFang SC",
          "WenQuanYi Micro Hei"}},
        {"ja",
         "日本語 (Japanese)",
         {"Noto Sans CJK JP", "Source Han Sans JP", "Noto Sans JP", "Yu Gothic UI", "Hiragino Sans", "IPAexGothic"}},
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
    preferHanFonts(language.hanFonts);
}

} // namespace playscope::app
