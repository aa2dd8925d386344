#include "app/graph/retention_panel.h"

#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"

#include <QAction>
#include <QProgressBar>
#include <QToolButton>

namespace playscope::app {

RetentionPanel::RetentionPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_search(workbench.gateway),
      m_view(new ListingView(tr("Retention path"), m_search, m_model, workbench.targets)),
      m_status(new ElidedLabel),
      m_coverage(plainLabel({}, Tone::Muted)),
      m_busy(busyBar()),
      m_again(addAction(iconOf("refresh"), tr("Look &Again"), this, [this] { search(m_reference); })),
      m_cancel(addAction(iconOf("stop"), tr("&Cancel Search"), &m_search, &Listing::clear))
{
    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_status, 1);
    bar->addWidget(m_busy);
    bar->addWidget(toolButton(m_cancel));
    bar->addWidget(toolButton(m_again));
    column()->addWidget(m_view, 1);
    m_coverage->setWordWrap(true);
    addBar(column())->addWidget(m_coverage);
    m_view->setColumnShares({45});
    m_view->setIdleText(tr("No search"), tr("Choose Why Is This Alive? on any object."));
    m_view->setNoneText(tr("No chain was found"), tr("What the search does not cover may hold it; see below."));
    workbench.objectActions.offerAndOpenIn(*m_view);

    connect(&m_search, &Listing::changed, this, [this] { m_model.setRecords(m_search.items("path")); });
    connect(m_view, &ListingView::stateChanged, this, &RetentionPanel::updateState);
    connect(&workbench.navigator, &Navigator::retentionRequested, this, &RetentionPanel::search);
    connect(&workbench.targets, &TargetModel::referencesExpired, this, [this] {
        m_reference.clear();
        m_search.clear();
    });
    updateState();
}

void RetentionPanel::search(const QString& reference)
{
    m_reference = reference;
    m_search.ask({"find_retention_path", {{"reference", reference}}});
    emit m_workbench.navigator.panelRequested("retention");
}

void RetentionPanel::updateState()
{
    m_busy->setVisible(m_search.isLoading());
    m_cancel->setEnabled(m_search.isLoading());
    m_again->setEnabled(!m_reference.isEmpty() && !m_search.isLoading() && !m_workbench.targets.obstacle());
    m_status->setLine(verdict());
    m_coverage->setText(m_search.fact("coverage").toString());
}

QString RetentionPanel::verdict() const
{
    if (!m_search.fact("found").isBool())
        return m_search.isLoading() ? tr("Searching the heap…") : QString();
    if (!m_search.fact("found").toBool()) {
        return (m_search.fact("complete").toBool() ? tr("None of %1 objects holds it")
                                                   : tr("Stopped at a limit, after %1 objects"))
            .arg(countText(m_search.fact("scanned_objects").toInteger()));
    }
    const QString root =
        m_search.fact("root") == "static" ? tr("A static field holds it") : tr("A scene object holds it");
    const qint64 hidden = m_search.fact("steps").toInteger() - m_model.rowCount();
    return hidden > 0 ? tr("%1; %2 steps in the middle are left out").arg(root, countText(hidden)) : root;
}

} // namespace playscope::app
