#pragma once

#include <QDialog>
#include <QDir>

class QTextBrowser;

namespace playscope::app {

class Banner;

/// Shows the Markdown pages that are installed with the program. Few desktops have anything else that would.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    static constexpr auto kContents = "docs/README.md";

    /// `folder` holds the README, the notices and `docs/`.
    ManualWindow(const QDir& folder, QWidget* parent);

    /// `page` is relative to that folder.
    void openPage(const QString& page);

private:
    void follow(const QUrl& link);
    void dress(const QUrl& page);
    void findNext(const QString& text);

    QDir m_folder;
    QTextBrowser* m_browser;
    Banner* m_problem;
};

} // namespace playscope::app
