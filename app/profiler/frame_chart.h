#pragma once

#include "app/canvas/canvas.h"

#include <QJsonObject>

namespace playscope::app {

/// The time of each frame of a Profiler run, as bars, with the run's median and its hitches.
class FrameChart : public Canvas {
    Q_OBJECT

public:
    FrameChart();

    /// `frames` and `summary` are the `frames` and `frameSummary` of get_profile.
    void setRun(const QJsonArray& frames, const QJsonObject& summary);
    /// Draws another run's median for comparison; 0 for none.
    void setBaselineMedian(double milliseconds);

protected:
    void paintEvent(QPaintEvent* event) override;
    QString toolTipAt(const QPoint& position) const override;

private:
    struct Bar {
        qint64 frame = 0;
        double milliseconds = 0;
        qint64 allocatedBytes = 0;
    };

    QRectF plot() const;

    QList<Bar> m_bars;
    QJsonObject m_summary;
    double m_baselineMedian = 0;
};

} // namespace playscope::app
