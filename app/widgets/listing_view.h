#pragma once

#include "app/link/listing.h"
#include "app/targets/target_model.h"
#include "app/tree/record_model.h"
#include "app/widgets/tree_view.h"

namespace playscope::app {

/// Why a reading failed, for an empty view. What a program merely lacks is not called a failure.
Obstacle obstacleIn(const Reply& failure, const QString& title);

/// A view of a Listing. It reads only while it is on screen and the game answers, reads on as it is scrolled, and says
/// why it is empty. The listing and the model outlive it.
class ListingView : public TreeView {
    Q_OBJECT

public:
    ListingView(const QString& accessibleName, Listing& listing, RecordModel& model, TargetModel& targets);

    /// What to say before anything has been asked, and when the answer has no rows.
    void setIdleText(const QString& title, const QString& hint = {});
    void setNoneText(const QString& title, const QString& hint = {});
    void setReadsWhileHidden(bool reads);
    /// Empty if no row is selected.
    QJsonObject currentRecord() const;

signals:
    /// The selection, the rows or the state of the game may be different.
    void stateChanged();

private:
    void updateState();

    Listing& m_listing;
    RecordModel& m_records;
    TargetModel& m_targets;
    Obstacle m_idle;
    Obstacle m_none;
    bool m_onScreen = false;
    bool m_readsWhileHidden = false;
};

} // namespace playscope::app
