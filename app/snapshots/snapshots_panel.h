#pragma once

#include "app/link/listing.h"
#include "app/shell/panel.h"
#include "app/snapshots/difference_model.h"

class QComboBox;

namespace playscope::app {

class ElidedLabel;
class ListingView;

/// The snapshots taken in this window, and the differences between two of them.
class SnapshotsPanel : public Panel {
    Q_OBJECT

public:
    explicit SnapshotsPanel(const Workbench& workbench);

private:
    /// Takes a snapshot, lists it in both choosers, and hands its number to `next`.
    void take(const QString& reference, const std::function<void(qint64)>& next);
    void takeFirst(const QString& reference);
    void compare();
    void startOver();
    void updateState();

    Workbench m_workbench;
    Listing m_differences;
    DifferenceModel m_model;
    std::unique_ptr<Gateway::Watch> m_taking;
    /// What take_snapshot said of each, with the `reference` that it is of.
    QHash<qint64, QJsonObject> m_snapshots;
    ListingView* m_view;
    QComboBox* m_before;
    /// Its first item is the game as it is now.
    QComboBox* m_after;
    ElidedLabel* m_status;
    QAction* m_compare;
};

} // namespace playscope::app
