#pragma once

#include "app/changes/change_models.h"
#include "app/link/listing.h"
#include "app/shell/panel.h"

namespace playscope::app {

class Banner;
class ElidedLabel;
class ListingView;

/// Who changed what in this run of the game, with undo; and beside that the saved edit sets.
class ChangesPanel : public Panel {
    Q_OBJECT

public:
    explicit ChangesPanel(const Workbench& workbench);

private:
    void showTarget();
    void updateState();
    void undo(QJsonObject arguments);
    void save();
    /// Shows a call's summary, and each thing that it skipped with the reason.
    void report(const Reply& reply);

    Workbench m_workbench;
    Listing m_changes;
    ChangeModel m_model;
    ListingView* m_view;
    ElidedLabel* m_status;
    Banner* m_report;
    QAction* m_undo;
    QAction* m_undoAll;
    QAction* m_save;
};

} // namespace playscope::app
