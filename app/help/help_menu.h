#pragma once

#include <QDir>
#include <QMenu>
#include <QPointer>

namespace playscope::app {

class ManualWindow;

/// The manual, the notices and the About box.
class HelpMenu : public QMenu {
    Q_OBJECT

public:
    /// `documents` is the installation's share/doc/playscope.
    HelpMenu(const QDir& documents, QWidget* window);

private:
    void openPage(const QString& page);
    void showAbout();

    QDir m_documents;
    QPointer<ManualWindow> m_manual;
};

} // namespace playscope::app
