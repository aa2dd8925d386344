#pragma once

#include "app/link/listing.h"
#include "app/shell/panel.h"
#include "app/types/type_models.h"

class QProgressBar;

namespace playscope::app {

class ElidedLabel;
class ListingView;

/// A scan for the instances of one type: its progress, and what it has found.
class InstancesPane : public Panel {
    Q_OBJECT

public:
    explicit InstancesPane(const Workbench& workbench);

    /// Ends the scan before it, if that is still running.
    void scan(const QString& typeReference);

private:
    void cancel();
    void showProgress();

    Workbench m_workbench;
    Listing m_scan;
    InstanceModel m_model;
    std::unique_ptr<Gateway::Watch> m_starting;
    ListingView* m_view;
    ElidedLabel* m_status;
    QProgressBar* m_busy;
    QAction* m_cancel;
};

} // namespace playscope::app
