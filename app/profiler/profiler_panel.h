#pragma once

#include "app/jobs/latest_job.h"
#include "app/link/listing.h"
#include "app/profiler/profile_model.h"
#include "app/shell/panel.h"

#include <memory>

class QComboBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace playscope::app {

class Banner;
class ElidedLabel;
class FigureTable;
class FilterField;
class FrameChart;
class TreeView;

/// Captures with an Editor's Profiler, and shows the stored runs: their frames, their markers, and what changed.
class ProfilerPanel : public Panel {
    Q_OBJECT

public:
    explicit ProfilerPanel(const Workbench& workbench);

private:
    QWidget* makeRunsPane();
    QWidget* makeRunPane();
    void capture(const QString& tool, QJsonObject arguments);
    void showRuns();
    void offerBaselines(const QJsonArray& runs);
    void followSelection();
    void showRun();
    void showMarkers();
    void showMarkerState();
    const Listing& markerSource() const { return m_comparison.isAsked() ? m_comparison : m_run; }
    FigureTable& markerTable() const { return *(m_comparison.isAsked() ? m_changes : m_markers); }
    void updateActions();

    Workbench m_workbench;
    Listing m_runs;
    Listing m_run;
    Listing m_comparison;
    ProfileModel m_model;
    /// A run that was just made, until it has been listed and selected.
    QString m_awaited;
    /// Ending it cancels the capture.
    std::unique_ptr<Gateway::Watch> m_capturing;
    LatestJob m_choosing;

    TreeView* m_view;
    QLineEdit* m_name;
    QSpinBox* m_seconds;
    QWidget* m_busy = nullptr;
    Banner* m_problem;
    Banner* m_warnings;
    ElidedLabel* m_summary;
    QComboBox* m_baseline;
    FilterField* m_filter;
    QLabel* m_count;
    FrameChart* m_chart;
    FigureTable* m_markers;
    FigureTable* m_changes;
    QAction* m_capture;
    QAction* m_analyse;
    QAction* m_cancel;
    QAction* m_openFolder;
};

} // namespace playscope::app
