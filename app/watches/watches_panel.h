#pragma once

#include "app/link/listing.h"
#include "app/shell/panel.h"
#include "app/watches/watch_models.h"

namespace playscope::app {

class ListingView;
class PlotView;

/// Every watch of the game, and the plot and the history of the selected one.
class WatchesPanel : public Panel {
    Q_OBJECT

public:
    explicit WatchesPanel(const Workbench& workbench);

private:
    void showTarget();
    void create(const QString& reference, const QString& member);
    void createWithAlarm(const QString& reference, const QString& member);
    void showCreated(const QJsonObject& watch);
    void showWatches();
    void followSelected();
    void removeSelected();

    Workbench m_workbench;
    Listing m_watches;
    Listing m_detail;
    WatchModel m_model;
    WatchHistoryModel m_history;
    ListingView* m_view;
    PlotView* m_plot;
    QAction* m_remove;
    QAction* m_pause;
    /// A new watch, to select once it is listed.
    qint64 m_created = 0;
};

} // namespace playscope::app
