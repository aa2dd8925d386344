#include "app/audit/audit_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"

#include <QActionGroup>
#include <QComboBox>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {

AuditPanel::AuditPanel(const Workbench& workbench)
    : m_log(workbench.gateway),
      m_shown(m_log),
      m_view(new TreeView(tr("Audit log"))),
      m_detail(codeBox()),
      m_count(new ElidedLabel(Tone::Muted)),
      m_follow(addAction(iconOf("follow"), tr("&Follow New Entries"))),
      m_loadOlder(addAction(iconOf("older"), tr("Load &Older Entries")))
{
    auto* filter = new FilterField(tr("Filter entries"));
    QBoxLayout* bar = addBar(column());
    bar->addWidget(filter, 1);
    bar->addWidget(m_count);
    bar->addWidget(makeScopeChooser());
    bar->addWidget(toolButton(m_loadOlder));
    bar->addWidget(toolButton(m_follow));
    auto* banner = new Banner;
    column()->addWidget(banner);

    m_detail->setAccessibleName(tr("Selected entry"));
    m_detail->setFrameShape(QFrame::NoFrame);
    m_detail->hide();
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(m_view);
    splitter->addWidget(m_detail);
    splitter->setSizes({em(12), em(8)});
    column()->addWidget(splitter, 1);
    setUpView();

    connect(addAction(tr("&Hide Details")), &QAction::triggered, m_view, &QTreeView::clearSelection);
    connect(m_loadOlder, &QAction::triggered, this, [this] {
        m_follow->setChecked(false);
        m_view->scrollToTop();
        m_log.loadOlder();
    });
    connect(filter, &FilterField::filterChanged, this, [this](const QString& text) {
        m_shown.setText(text);
        updateState();
    });
    connect(&m_log, &AuditModel::updated, this, &AuditPanel::updateState);
    connect(&m_log, &AuditModel::incomplete, banner,
            [banner](const QString& reason) { banner->present(Tone::Warning, reason, tr("Dismiss")); });
    connect(banner, &Banner::buttonClicked, banner, &QWidget::hide);
    updateState();
}

QWidget* AuditPanel::makeScopeChooser()
{
    auto* chooser = new QComboBox;
    chooser->setAccessibleName(tr("Entries to show"));
    auto* scopes = new QActionGroup(this);
    // In the order of AuditFilter::Scope.
    for (const QString& name : {tr("All but my reads"), tr("Everything"), tr("Changes"), tr("Refusals and errors")}) {
        QAction* scope = scopes->addAction(addAction(name));
        scope->setCheckable(true);
        scope->setChecked(chooser->count() == 0);
        connect(scope, &QAction::triggered, chooser,
                [chooser, row = chooser->count()] { chooser->setCurrentIndex(row); });
        chooser->addItem(name);
    }
    connect(chooser, &QComboBox::currentIndexChanged, this, [this, scopes](int row) {
        scopes->actions().at(row)->setChecked(true);
        m_shown.setScope(static_cast<AuditFilter::Scope>(row));
        updateState();
    });
    return chooser;
}

void AuditPanel::setUpView()
{
    m_view->setModel(&m_shown);
    m_view->setRootIsDecorated(false);
    m_view->setItemsExpandable(false);
    // A summary ends with the new value.
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    const auto fit = [this](int section, const QString& sample, double padding) {
        m_view->setColumnWidth(section, fontMetrics().horizontalAdvance(sample) + em(padding));
    };
    fit(AuditModel::TimeColumn, "00:00:00", 0.7);
    fit(AuditModel::ClientColumn, "workbench", 0.7);
    fit(AuditModel::OperationColumn, "mutate_game_object", 0.7);
    fit(AuditModel::ResultColumn, AuditModel::tr("Approved"), 2.3);
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &AuditPanel::showDetail);
    m_view->followWhile(m_follow);
}

void AuditPanel::updateState()
{
    m_loadOlder->setEnabled(m_log.canLoadOlder());
    m_count->setLine(tr("%1 of %2").arg(countText(m_shown.rowCount()), countText(m_log.rowCount())));
    if (m_log.isLoading())
        m_view->setEmptyText(tr("Loading…"));
    else if (m_log.canLoadOlder())
        m_view->setEmptyText(tr("Nothing among the newest entries"), tr("Load older entries to look further back."));
    else if (!m_shown.isNarrowed())
        m_view->setEmptyText(tr("No calls yet"), tr("Your edits, and every call of an MCP client, are listed here."));
    else
        m_view->setEmptyText(tr("No match"), tr("Clear the filter, or choose Everything."));
    showDetail();
}

void AuditPanel::showDetail()
{
    const QItemSelection selected = m_view->selectionModel()->selection();
    const QModelIndex row = selected.isEmpty() ? QModelIndex() : m_shown.mapToSource(selected.last().bottomRight());
    m_detail->setVisible(row.isValid());
    // Setting the same text again would lose the person's place in it.
    if (const QString text = row.isValid() ? m_log.detail(row.row()) : QString(); text != m_detail->toPlainText())
        m_detail->setPlainText(text);
}

} // namespace playscope::app
