#pragma once

#include "app/link/listing.h"
#include "app/shell/panel.h"

class QSpinBox;

namespace playscope::app {

class ElidedLabel;
class GraphView;

/// What one object refers to, as it was when it was asked.
class GraphPanel : public Panel {
    Q_OBJECT

public:
    explicit GraphPanel(const Workbench& workbench);

private:
    void centreOn(const QString& reference);
    void build();
    void updateState();

    Workbench m_workbench;
    Listing m_graph;
    /// The objects that have been the centre; the last one is now.
    QStringList m_centres;
    GraphView* m_view;
    ElidedLabel* m_status;
    QSpinBox* m_depth;
    QAction* m_back;
    QAction* m_refresh;
};

} // namespace playscope::app
