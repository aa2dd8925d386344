#include "app/extensions/extensions_panel.h"

#include "app/targets/target_model.h"
#include "app/tree/sorting.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/tree_view.h"

#include <QAction>
#include <QCheckBox>
#include <QCompleter>
#include <QFileInfo>
#include <QFileSystemModel>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {

ExtensionsPanel::ExtensionsPanel(const Workbench& workbench)
    : m_gateway(workbench.gateway),
      m_targets(workbench.targets),
      m_listing(m_gateway),
      m_projectView(new TreeView(tr("Trusted projects"))),
      m_extensionView(new TreeView(tr("Extensions"))),
      m_problem(new Banner),
      m_status(new ElidedLabel(Tone::Muted)),
      m_revoke(addAction(iconOf("refused"), tr("Re&voke Trust")))
{
    QAction* trust = addAction(iconOf("check", Tone::Good), tr("&Trust a Project…"));
    QAction* again = addAction(iconOf("refresh"), tr("&Read Again"));
    QBoxLayout* bar = addBar(column());
    m_extensionView->setModel(&m_extensions);
    bar->addWidget(m_status, 1);
    bar->addWidget(new RowFilter(*m_extensionView, tr("Filter tools and skills")), 1);
    bar->addWidget(toolButton(again));
    bar->addWidget(textButton(m_revoke));
    bar->addWidget(textButton(trust));
    column()->addWidget(m_problem);
    column()->addWidget(sideBySide({{m_projectView, 28}, {m_extensionView, 72}}), 1);
    m_projectView->setModel(&m_projects);
    m_projectView->setRootIsDecorated(false);
    m_projectView->setEmptyText(tr("No trusted project"), tr("Until you trust one, none of its code is run."));
    m_extensionView->setRootIsDecorated(false);
    makeSortable(*m_extensionView);
    m_extensionView->setColumnShares({28, 19});
    m_revoke->setEnabled(false);

    connect(trust, &QAction::triggered, this, &ExtensionsPanel::askToTrust);
    connect(again, &QAction::triggered, this, &ExtensionsPanel::refresh);
    connect(m_revoke, &QAction::triggered, this, &ExtensionsPanel::revoke);
    connect(m_projectView->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& current) { m_revoke->setEnabled(current.isValid()); });
    connect(&m_listing, &Listing::changed, this, &ExtensionsPanel::showListing);
    connect(&m_targets, &TargetModel::availabilityChanged, this, &ExtensionsPanel::refresh);
    connect(&m_gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method != "projects")
            return;
        // A client with a shell can do this too, so the person hears of it.
        const QJsonArray projects = params["projects"].toArray();
        if (m_knowsProjects && projects.size() > m_projects.rowCount())
            emit announced(tr("A project was trusted. The Extensions panel shows which."));
        m_knowsProjects = true;
        m_projects.setRecords(projects, "folder");
        refresh();
    });
}

void ExtensionsPanel::showEvent(QShowEvent* event)
{
    Panel::showEvent(event);
    refresh();
}

void ExtensionsPanel::refresh()
{
    if (isVisible() && !m_targets.obstacle())
        m_listing.ask({"list_extensions", {{"target", m_targets.current()->id}}}, Listing::kEveryPage);
    else
        m_listing.clear();
    showListing();
}

void ExtensionsPanel::showListing()
{
    QJsonArray records;
    for (const char* list : {"problems", "tools", "skills"}) {
        for (const QJsonValue record : m_listing.items(list))
            records.append(record);
    }
    m_extensions.setRecords(records);
    const QString project = m_listing.fact("project").toString();
    m_status->setLine(project.isEmpty() ? QString() : tr("The extensions of %1").arg(project));
    if (const std::optional<Obstacle> obstacle = m_targets.obstacle())
        m_extensionView->setEmptyText(obstacle->title, obstacle->hint);
    else if (m_listing.failure().code == "project_not_trusted")
        m_extensionView->setEmptyText(tr("This target has no trusted project"),
                                      tr("Trust its project to let clients use the tools and skills in it."));
    else if (!m_listing.failure().ok())
        m_extensionView->setEmptyText(tr("The extensions cannot be read"), m_listing.failure().message);
    else if (m_listing.isLoading())
        m_extensionView->setEmptyText(tr("Reading…"));
    else
        m_extensionView->setEmptyText(tr("No extensions"),
                                      tr("They go into puerts-unity-mcp-extension, beside Assets."));
}

void ExtensionsPanel::askToTrust()
{
    auto* dialog = new FormDialog(this, tr("Trust a Project"),
                                  tr("Clients can then run its tools and hooks and read its skills, also those that "
                                     "are added later. Trust only a project whose code you would run yourself."),
                                  tr("Trust"));
    QLineEdit* folder = dialog->addText(tr("Folder"), tr("The one that holds Assets"));
    auto* folders = new QFileSystemModel(dialog);
    folders->setFilter(QDir::AllDirs | QDir::NoDotAndDotDot | QDir::Drives);
    folders->setRootPath({});
    folder->setCompleter(new QCompleter(folders, dialog));

    // An Editor's identity is its project's folder.
    const Target* target = m_targets.obstacle() ? nullptr : m_targets.current();
    QCheckBox* isBuiltFromIt = nullptr;
    if (target && QFileInfo(target->identity).isDir()) {
        folder->setText(target->identity);
    } else if (target) {
        isBuiltFromIt = new QCheckBox(tr("%1 was built from it").arg(QString(target->name).replace(u'&', "&&")));
        isBuiltFromIt->setChecked(true);
        dialog->addField({}, isBuiltFromIt);
    }
    connect(dialog, &FormDialog::submitted, this,
            [this, dialog, folder, isBuiltFromIt, id = target ? target->id : QString()] {
                QJsonObject params{{"folder", folder->text().trimmed()}};
                if (isBuiltFromIt && isBuiltFromIt->isChecked())
                    params["target"] = id;
                m_gateway.request("projects.trust", params, dialog, dialog->awaitReply());
            });
    dialog->open();
}

void ExtensionsPanel::revoke()
{
    m_problem->hide();
    m_gateway.request("projects.revoke", {{"folder", m_projects.record(m_projectView->currentIndex())["folder"]}}, this,
                      [this](const Reply& reply) {
                          if (!reply.ok())
                              m_problem->present(Tone::Bad, reply.message);
                      });
}

} // namespace playscope::app
