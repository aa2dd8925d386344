#include "app/changes/edit_sets_pane.h"

#include "app/shell/object_actions.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/row_filter.h"

#include <QAction>
#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 500;

} // namespace

EditSetsPane::EditSetsPane(const Workbench& workbench)
    : m_workbench(workbench),
      m_sets(workbench.gateway),
      m_edits(workbench.gateway),
      m_view(new ListingView(tr("Edit sets"), m_sets, m_setModel, workbench.targets)),
      m_apply(addAction(tr("A&pply Edit Set"), this, [this] { run("apply_edit_set", selectedSet()); })),
      m_automatic(addAction(tr("Apply on &Each Run"))),
      m_delete(addAction(iconOf("remove"), tr("&Delete Edit Set…"), this, &EditSetsPane::deleteSelected))
{
    m_apply->setIconText(tr("Apply"));
    m_automatic->setCheckable(true);
    QBoxLayout* bar = addBar(column());
    bar->addWidget(new RowFilter(*m_view, tr("Filter edit sets")), 1);
    bar->addWidget(textButton(m_apply));
    bar->addWidget(textButton(m_automatic));
    bar->addWidget(toolButton(m_delete));
    auto* editView = new ListingView(tr("Edits"), m_edits, m_editModel, workbench.targets);
    editView->setTextElideMode(Qt::ElideMiddle);
    column()->addWidget(m_view, 1);
    column()->addSpacing(1);
    column()->addWidget(editView, 1);
    editView->hide();
    m_view->setNoneText(tr("No edit sets"), tr("Save changes as a set, to make them again in a later run."));
    workbench.objectActions.offerIn(*m_view, actions());

    connect(m_automatic, &QAction::triggered, this, [this](bool automatic) {
        QJsonObject arguments = selectedSet();
        arguments.insert("automatic", automatic);
        // It is checked by the gateway's word, and never by a click alone.
        m_automatic->setChecked(!automatic);
        run("automate_edit_set", arguments);
    });
    connect(&m_sets, &Listing::changed, this, [this] { m_setModel.setRecords(m_sets.items("sets"), "name"); });
    connect(&m_edits, &Listing::changed, this, [this, editView] {
        m_editModel.setRecords(m_edits.items("edits"));
        editView->setVisible(m_edits.isAsked());
    });
    connect(m_view, &ListingView::stateChanged, this, &EditSetsPane::followSelected);
    connect(&workbench.targets, &TargetModel::currentChanged, this, &EditSetsPane::showTarget);
    showTarget();
}

void EditSetsPane::showTarget()
{
    const Target* target = m_workbench.targets.current();
    m_view->selectionModel()->clear();
    m_sets.ask(target ? Query{"list_edit_sets", {{"target", target->id}}, kIntervalMs} : Query());
}

void EditSetsPane::followSelected()
{
    const QJsonObject set = m_view->currentRecord();
    for (QAction* action : {m_apply, m_automatic, m_delete})
        action->setEnabled(!set.isEmpty() && !m_workbench.targets.obstacle());
    m_automatic->setChecked(set["automatic"].toBool());
    if (const Query wanted = set.isEmpty() ? Query() : Query{"list_edit_sets", selectedSet(), kIntervalMs};
        wanted != m_edits.query())
        m_edits.ask(wanted);
}

QJsonObject EditSetsPane::selectedSet() const
{
    QJsonObject arguments = m_sets.query().arguments;
    arguments.insert("name", m_view->currentRecord().value("name"));
    return arguments;
}

void EditSetsPane::run(const QString& tool, const QJsonObject& arguments)
{
    m_workbench.gateway.call(tool, arguments, this, [this](const Reply& reply) { emit finished(reply); });
}

void EditSetsPane::deleteSelected()
{
    const QJsonObject set = selectedSet();
    confirm(this, tr("Delete Edit Set"),
            tr("Delete the edit set “%1”?\n\nThe game stays as it is.").arg(set["name"].toString()), tr("Delete"),
            [this, set] {
                m_view->selectionModel()->clear();
                run("delete_edit_set", set);
            });
}

} // namespace playscope::app
