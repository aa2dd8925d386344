#pragma once

#include "protocol/error.h"

#include <QList>
#include <QStringList>

namespace playscope {
class Home;
}

namespace playscope::app {

struct Language {
    /// As in the name of its file in translations/.
    QString code;
    /// In the language itself and in English, so that it can be found from any other.
    QString name;
    /// The fonts that draw Han characters in this language's way, on each system.
    QStringList hanFonts;
    /// One of fixed width.
    QString hanCodeFont;
};

/// English comes first.
const QList<Language>& languages();

/// The first of a person's `preferred` locales that the workbench has, or else English.
const Language& languageAmong(const QStringList& preferred);
const Language& systemLanguage();

/// Null if the person has chosen none, or the file is damaged or of another version.
const Language* chosenLanguage(const Home& home);
/// Null goes back to the system's language.
Result<void> chooseLanguage(const Home& home, const Language* language);

/// The compiled translations of the workbench's own text, among its resources.
QString catalogOf(const Language& language);
/// For the workbench's text and Qt's, in place of any earlier language. Widgets that exist keep their text.
void installTranslations(const Language& language);
/// Sets up the text and the fonts of the chosen language, or else of the system's. Call it before making a widget.
void useChosenLanguage(const Home& home);

} // namespace playscope::app
