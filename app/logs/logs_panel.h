#pragma once

#include "app/logs/log_model.h"
#include "app/shell/panel.h"

namespace playscope::app {

class Banner;
class ElidedLabel;
class FilterField;
class TextBox;
class TreeView;

class LogsPanel : public Panel {
    Q_OBJECT

public:
    explicit LogsPanel(const Workbench& workbench);

private:
    void addLevels(QBoxLayout& bar);
    void setUpView();
    void showTarget();
    void updateReading();
    void updateState();
    void showDetail();

    TargetModel& m_targets;
    LogModel m_log;
    LogFilter m_shown;
    TreeView* m_view;
    FilterField* m_filter;
    TextBox* m_detail;
    ElidedLabel* m_count;
    Banner* m_missed;
    QAction* m_follow;
    QAction* m_pause;
    /// In the order of LogModel::Level.
    QList<QAction*> m_levels;
    bool m_onScreen = false;
};

} // namespace playscope::app
