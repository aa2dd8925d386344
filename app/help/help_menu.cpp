#include "app/help/help_menu.h"

#include "app/help/manual_window.h"
#include "app/link/wire_text.h"
#include "app/widgets/look.h"
#include "protocol/version.h"

#include <QApplication>
#include <QMessageBox>
#include <QPushButton>
#include <QSysInfo>

namespace playscope::app {
namespace {

constexpr auto kNoticesPage = "THIRD-PARTY-NOTICES.md";

} // namespace

HelpMenu::HelpMenu(const QDir& documents, QWidget* window) : QMenu(tr("&Help"), window), m_documents(documents)
{
    addAction(tr("&Manual"), QKeySequence(Qt::Key_F1), this, [this] { openPage(ManualWindow::kContents); });
    addAction(tr("&Panels and Keys"), this, [this] { openPage("docs/workbench.md"); });
    addSeparator();
    addAction(tr("&Third-Party Notices"), this, [this] { openPage(kNoticesPage); });
    addAction(tr("&About Playscope"), this, &HelpMenu::showAbout)->setMenuRole(QAction::AboutRole);
    addAction(tr("About &Qt"), qApp, &QApplication::aboutQt)->setMenuRole(QAction::AboutQtRole);
}

void HelpMenu::openPage(const QString& page)
{
    if (!m_manual)
        m_manual = new ManualWindow(m_documents, parentWidget());
    m_manual->openPage(page);
}

void HelpMenu::showAbout()
{
    auto* box = new QMessageBox(parentWidget());
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(tr("About Playscope"));
    box->setIconPixmap(iconOf("logo").pixmap(QSize(em(4), em(4)), devicePixelRatio()));
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setText(tr("Playscope %1\n\nA workbench and an MCP gateway for running Unity games, under the MIT licence."
                    "\n\nQt %2 on %3")
                     .arg(toQString(version()), qVersion(), QSysInfo::prettyProductName()));
    const QPushButton* notices = box->addButton(tr("Third-Party Notices"), QMessageBox::ActionRole);
    box->setDefaultButton(box->addButton(QMessageBox::Close));
    connect(notices, &QPushButton::clicked, this, [this] { openPage(kNoticesPage); }, Qt::QueuedConnection);
    box->open();
}

} // namespace playscope::app
