#include "app/widgets/listing_view.h"

#include "app/link/wire_text.h"
#include "protocol/error.h"

#include <QScrollBar>

namespace playscope::app {

Obstacle obstacleIn(const Reply& failure, const QString& title)
{
    const bool isLacking = failure.code == wireName(ErrorCode::RuntimeUnavailable);
    return {isLacking ? ListingView::tr("Not in this program") : title, failure.message};
}

ListingView::ListingView(const QString& accessibleName, Listing& listing, RecordModel& model, TargetModel& targets)
    : TreeView(accessibleName), m_listing(listing), m_records(model), m_targets(targets)
{
    setModel(&model);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setHeaderHidden(model.columnCount() == 1);

    connect(this, &TreeView::rowsShown, this, [this](const VisibleRows& rows) {
        if (std::exchange(m_onScreen, !rows.isEmpty()) != m_onScreen)
            updateState();
        if (m_onScreen && verticalScrollBar()->value() == verticalScrollBar()->maximum())
            m_listing.showMore();
    });
    // Queued, so that whoever fills the model from the listing has done so.
    connect(&listing, &Listing::changed, this, &ListingView::updateState, Qt::QueuedConnection);
    connect(&targets, &TargetModel::availabilityChanged, this, &ListingView::updateState);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &ListingView::stateChanged);
    updateState();
}

void ListingView::setIdleText(const QString& title, const QString& hint)
{
    m_idle = {title, hint};
    updateState();
}

void ListingView::setNoneText(const QString& title, const QString& hint)
{
    m_none = {title, hint};
    updateState();
}

void ListingView::setReadsWhileHidden(bool reads)
{
    if (std::exchange(m_readsWhileHidden, reads) != reads)
        updateState();
}

QJsonObject ListingView::currentRecord() const
{
    return m_records.record(selectionModel()->selectedRows().value(0));
}

void ListingView::updateState()
{
    std::optional<Obstacle> obstacle = m_targets.obstacle();
    m_listing.setActive(!obstacle && (m_onScreen || m_readsWhileHidden));
    if (!obstacle && !m_listing.failure().ok())
        obstacle = obstacleIn(m_listing.failure(), tr("Cannot read this"));
    m_records.setStale(obstacle.has_value());

    const Obstacle usual = m_listing.isLoading() ? Obstacle{tr("Loading…")} : (m_listing.isAsked() ? m_none : m_idle);
    setEmptyText(obstacle.value_or(usual).title, obstacle.value_or(usual).hint);
    emit stateChanged();
}

} // namespace playscope::app
