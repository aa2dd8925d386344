#pragma once

#include "app/canvas/canvas.h"
#include "app/watches/plot.h"

#include <optional>

namespace playscope::app {

/// Draws a Plot as step lines. Its legend reads the values under the pointer, or else the latest.
class PlotView : public Canvas {
    Q_OBJECT

public:
    PlotView();

    void setPlot(Plot plot);
    const Plot& plot() const { return m_plot; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    /// Where times and values are in the widget.
    struct Frame {
        QRectF area;
        PlotAxis values;
        double now = 0;
        double span = 1;

        double xOf(double seconds) const { return area.right() - (now - seconds) / span * area.width(); }
        double yOf(double value) const;
    };

    void drawAxes(QPainter& painter, const Frame& frame) const;
    void drawSeries(QPainter& painter, const Frame& frame, qsizetype series) const;
    void drawNames(QPainter& painter, const Frame& frame) const;
    void drawReadout(QPainter& painter, const Frame& frame) const;

    Plot m_plot;
    std::optional<double> m_pointerX;
};

} // namespace playscope::app
