#include "app/changes/changes_panel.h"

#include "app/changes/edit_sets_pane.h"
#include "app/shell/object_actions.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/row_filter.h"

#include <QAction>
#include <QComboBox>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {

ChangesPanel::ChangesPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_changes(workbench.gateway),
      m_view(new ListingView(tr("Changes"), m_changes, m_model, workbench.targets)),
      m_status(new ElidedLabel(Tone::Muted)),
      m_report(new Banner),
      m_undo(addAction(tr("&Undo Change"), this,
                       [this] { undo({{"change_id", m_view->currentRecord().value("change_id")}}); })),
      m_undoAll(addAction(tr("Undo &All"), this, [this] { undo({{"all", true}}); })),
      m_save(addAction(tr("&Save as Edit Set…"), this, &ChangesPanel::save))
{
    m_undo->setIconText(tr("Undo"));
    m_view->setColumnShares({11, 13, 58});
    // A summary ends with the new value.
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setNoneText(tr("No changes"), tr("What you or a client changes in this game is listed here."));
    workbench.objectActions.offerAndOpenIn(*m_view, {m_undo, m_save});

    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(new RowFilter(*m_view, tr("Filter changes")), 1);
    for (QAction* action : {m_undo, m_undoAll, m_save})
        bar->addWidget(textButton(action));
    pane->addWidget(m_view, 1);
    addBar(pane)->addWidget(m_status);
    auto* sets = new EditSetsPane(workbench);
    addActions(sets->actions());
    column()->addWidget(sideBySide({{pane->parentWidget(), 60}, {sets, 40}}), 1);
    column()->addWidget(m_report);

    connect(sets, &EditSetsPane::finished, this, &ChangesPanel::report);
    connect(m_report, &Banner::buttonClicked, m_report, &QWidget::hide);
    connect(&m_changes, &Listing::changed, this,
            [this] { m_model.setRecords(m_changes.items("changes"), "change_id"); });
    connect(m_view, &ListingView::stateChanged, this, &ChangesPanel::updateState);
    connect(&workbench.targets, &TargetModel::currentChanged, this, &ChangesPanel::showTarget);
    showTarget();
}

void ChangesPanel::showTarget()
{
    constexpr int kIntervalMs = 300;
    const Target* target = m_workbench.targets.current();
    m_report->hide();
    m_changes.ask(target ? Query{"list_changes", {{"target", target->id}, {"newest_first", true}}, kIntervalMs}
                         : Query());
}

void ChangesPanel::updateState()
{
    const QJsonObject change = m_view->currentRecord();
    const bool isOne = m_view->selectionModel()->selectedRows().size() == 1;
    const bool hasChanges = !m_workbench.targets.obstacle() && m_model.rowCount() > 0;
    m_undo->setEnabled(hasChanges && isOne && change["undoable"].toBool() && !change["undone"].toBool());
    m_undoAll->setEnabled(hasChanges);
    m_save->setEnabled(hasChanges);

    QString status =
        tr("%1 of %2 changes").arg(countText(m_model.rowCount()), countText(m_changes.fact("total").toInteger()));
    if (const qint64 dropped = m_changes.fact("dropped").toInteger(); dropped > 0)
        status = tr("%1; %2 older ones are only in the audit log").arg(status, countText(dropped));
    m_status->setLine(isOne ? change["reason"].toString(status) : status);
}

void ChangesPanel::undo(QJsonObject arguments)
{
    arguments.insert("target", m_workbench.targets.current()->id);
    m_workbench.gateway.call("undo_changes", arguments, this, [this](const Reply& reply) { report(reply); });
}

void ChangesPanel::save()
{
    QJsonArray selected;
    const QModelIndexList rows = m_view->selectionModel()->selectedRows();
    for (const QModelIndex& row : rows)
        selected.append(m_model.record(row).value("change_id"));

    auto* dialog = new FormDialog(window(), tr("Save as Edit Set"),
                                  tr("Changes are kept by path, so that they can be made again in a later run. A set "
                                     "of the same name is replaced."),
                                  tr("Save"));
    const QLineEdit* name = dialog->addText(tr("Name"));
    auto* scope = new QComboBox;
    scope->addItem(tr("All that are not undone"));
    if (!selected.isEmpty())
        scope->addItem(tr("The selected ones (%1)").arg(countText(selected.size())));
    scope->setCurrentIndex(scope->count() - 1);
    dialog->addField(tr("Changes"), scope);
    connect(dialog, &FormDialog::submitted, this, [=, this, target = m_workbench.targets.current()->id] {
        QJsonObject arguments{{"target", target}, {"name", name->text().trimmed()}};
        if (scope->currentIndex() == 1)
            arguments.insert("change_ids", selected);
        m_workbench.gateway.call("save_edit_set", arguments, dialog,
                                 dialog->awaitReply([this](const QJsonObject& result) { report({result}); }));
    });
    dialog->open();
}

void ChangesPanel::report(const Reply& reply)
{
    constexpr qsizetype kMostInBanner = 3;
    QStringList lines{reply.result["summary"].toString(reply.message)};
    const QJsonArray skipped = reply.result["skipped"].toArray();
    for (const QJsonValue each : skipped)
        lines << tr("Skipped “%1”: %2").arg(each["summary"].toString(), each["reason"].toString()).simplified();
    const Tone tone = !reply.ok() ? Tone::Bad : (skipped.isEmpty() ? Tone::Good : Tone::Warning);
    const bool fits = skipped.size() <= kMostInBanner;
    m_report->present(tone, fits ? lines.join(u'\n') : lines.first(), tr("Dismiss"));
    if (!fits)
        showText(this, tr("Skipped Changes"), lines.join(u'\n'));
}

} // namespace playscope::app
