#pragma once

#include "app/graph/retention_model.h"
#include "app/link/listing.h"
#include "app/shell/panel.h"

class QLabel;
class QProgressBar;

namespace playscope::app {

class ElidedLabel;
class ListingView;

/// Why an object is alive: a chain of references that holds it.
class RetentionPanel : public Panel {
    Q_OBJECT

public:
    explicit RetentionPanel(const Workbench& workbench);

private:
    void search(const QString& reference);
    void updateState();
    QString verdict() const;

    Workbench m_workbench;
    Listing m_search;
    RetentionModel m_model;
    QString m_reference;
    ListingView* m_view;
    ElidedLabel* m_status;
    QLabel* m_coverage;
    QProgressBar* m_busy;
    QAction* m_again;
    QAction* m_cancel;
};

} // namespace playscope::app
