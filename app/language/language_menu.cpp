#include "app/language/language_menu.h"

#include "app/language/language.h"
#include "app/link/wire_text.h"

#include <QActionGroup>
#include <QMessageBox>
#include <QTranslator>

namespace playscope::app {
namespace {

/// In the language that was chosen, since the person may not read the present one.
QString restartNotice(const Language& language)
{
    const char* english = QT_TRANSLATE_NOOP(
        "LanguageNotice", "To change the language, choose Quit in the File menu and start the workbench again.");
    QTranslator translator;
    const QString notice =
        translator.load(catalogOf(language)) ? translator.translate("LanguageNotice", english) : QString();
    return notice.isEmpty() ? QString::fromLatin1(english) : notice;
}

} // namespace

LanguageMenu::LanguageMenu(Home home, QWidget* parent)
    : QMenu(tr("&Language"), parent), m_home(std::move(home)), m_choices(new QActionGroup(this))
{
    addChoice(tr("As the &System"), nullptr);
    for (const Language& language : languages())
        addChoice(language.name, &language);
    addSeparator();
    addAction(tr("Chinese and Japanese are model-translated"))->setEnabled(false);
}

void LanguageMenu::addChoice(const QString& text, const Language* language)
{
    QAction* action = m_choices->addAction(addAction(text, this, [this, language] { choose(language); }));
    action->setCheckable(true);
    // The file decides, since saving may fail, and another window may have changed it.
    connect(this, &QMenu::aboutToShow, action,
            [this, action, language] { action->setChecked(chosenLanguage(m_home) == language); });
}

void LanguageMenu::choose(const Language* language)
{
    const Result<void> saved = chooseLanguage(m_home, language);
    const QString text = saved ? restartNotice(language ? *language : systemLanguage())
                               : tr("The language was not saved. %1").arg(toQString(saved.error().message));
    auto* box = new QMessageBox(saved ? QMessageBox::Information : QMessageBox::Warning, tr("Language"), text,
                                QMessageBox::Ok, parentWidget());
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace playscope::app
