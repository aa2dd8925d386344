#pragma once

#include "protocol/state/home.h"

#include <QMenu>

namespace playscope::app {

struct Language;

/// Stores the person's language, which the workbench takes when it next starts.
class LanguageMenu : public QMenu {
    Q_OBJECT

public:
    LanguageMenu(Home home, QWidget* parent);

private:
    /// Null stands for the system's language.
    void addChoice(const QString& text, const Language* language);
    void choose(const Language* language);

    Home m_home;
    QActionGroup* m_choices;
};

} // namespace playscope::app
