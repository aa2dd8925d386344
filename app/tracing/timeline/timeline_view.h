#pragma once

#include "app/canvas/canvas.h"
#include "app/tracing/timeline/timeline_layout.h"

namespace playscope::app {

/// Shows a window of time, and lets the person move it, zoom it and measure in it. It draws what data it has at once;
/// its owner reads finer data when the window changes.
class TimelineView : public Canvas {
    Q_OBJECT

public:
    explicit TimelineView(const EventLog& events);

    void setData(TimelineData read);
    /// Back to no data, and to the newest two seconds.
    void clear();
    /// `target` is the game whose events have lanes, or empty. `zero` is the time that the ruler counts from.
    void setContext(const QString& target, double zero);

    /// The window ends at the newest call, and moves on with it.
    bool isFollowing() const { return m_following; }
    void setFollowing(bool following);
    TimeRange timeWindow() const { return m_window; }
    /// While following, this differs from the window's length only in that it does not jitter.
    double followedLength() const { return m_followedLength; }
    const TimelineLayout& timelineLayout() const { return m_layout; }
    std::optional<TimeRange> measured() const { return m_measured; }

    void showRange(const TimeRange& range);
    void showAll() { showRange(m_data.retained.widened(0.01)); }
    void showMeasured();
    /// The new window is `factor` times as long.
    void zoom(double factor);

signals:
    /// The window, its width, the following or the measure has changed by other means than new data.
    void moved();
    void menuRequested(const playscope::app::NamedMethod& method, const QPoint& globalPosition);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QString toolTipAt(const QPoint& position) const override;

private:
    enum class Drag { None, Measure, Pan };

    void layOut();
    void zoomAround(double time, double factor);
    void panBy(double part);
    const TimelineLayout::Item* itemAt(const QPointF& position) const;

    const EventLog& m_events;
    QString m_target;
    double m_zero = 0;
    TimelineData m_data;
    TimelineLayout m_layout;
    TimeRange m_window;
    double m_followedLength = 0;
    bool m_following = true;

    std::optional<TimeRange> m_measured;
    Drag m_drag = Drag::None;
    QPointF m_pressedAt;
    double m_pressedTime = 0;
};

} // namespace playscope::app
