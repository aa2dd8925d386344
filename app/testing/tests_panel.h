#pragma once

#include "app/jobs/latest_job.h"
#include "app/link/listing.h"
#include "app/shell/panel.h"
#include "app/testing/run_follower.h"
#include "app/testing/test_tree_model.h"

class QComboBox;
class QLabel;

class QProgressBar;

namespace playscope::app {

class Banner;
class ElidedLabel;
class FilterField;
class TextBox;
class TreeView;

/// An Editor's tests, with the results of its runs as they come.
class TestsPanel : public Panel {
    Q_OBJECT

public:
    explicit TestsPanel(const Workbench& workbench);

private:
    void buildLayout();
    void showTarget();
    void updateReading();
    void list();
    /// Calls a tool of the Editor that can take long, and shows its failure.
    void work(const QString& tool, QJsonObject arguments);
    void run(QJsonObject filter);
    void stop();
    void exportRun();
    void showTests();
    void showDetail();
    void updateState();
    bool isWorking() const { return m_working.contains(m_target); }
    QString runText() const;

    Workbench m_workbench;
    QString m_target;
    Listing m_listing;
    /// The last listing that came whole.
    QJsonArray m_tests;
    RunFollower m_follower;
    TestTreeModel m_model;
    LatestJob m_outlining;
    /// Only the running job touches it.
    std::shared_ptr<TestTreeModel::Memory> m_memory = std::make_shared<TestTreeModel::Memory>();
    bool m_onScreen = false;
    bool m_isListed = false;
    /// The targets for which a call of `work` has not been answered.
    QStringList m_working;

    TreeView* m_view;
    QComboBox* m_mode;
    FilterField* m_filter;
    QLabel* m_count;
    TextBox* m_detail;
    Banner* m_problem;
    ElidedLabel* m_status;
    QProgressBar* m_progress;
    QAction* m_runAll;
    QAction* m_runSelected;
    QAction* m_runFailed;
    QAction* m_stop;
    QAction* m_onlyFailed;
    QAction* m_refresh;
    QAction* m_export;
};

} // namespace playscope::app
