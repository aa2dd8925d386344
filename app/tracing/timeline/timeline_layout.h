#pragma once

#include "app/tracing/timeline/event_log.h"

#include <QCoreApplication>
#include <QRectF>

namespace playscope::app {

/// Where everything of a timeline is, for one window of time and one width. The ruler is above `y` 0.
class TimelineLayout {
    Q_DECLARE_TR_FUNCTIONS(TimelineLayout)

public:
    enum class Shape { Frame, Call, Event };

    struct Lane {
        QString title;
        double top = 0;
        double height = 0;
    };

    struct Item {
        Shape shape;
        QRectF box;
        TimeRange time;
        /// Above 1, it stands for several that are too close to tell apart.
        qint64 count = 1;
        /// Bad for a call that threw, Warning for a slow frame; an event has its own.
        Tone tone = Tone::Normal;
        QString label;
        /// A call's; empty for calls of several methods.
        NamedMethod method;
        /// A call's time, or the longest of the frames.
        double durationMs = 0;
        qint64 threw = 0;
        /// Where an event's label must end.
        double labelRight = 0;
    };

    /// The events of each kind that has a lane.
    using Events = QList<std::pair<EventKind, QList<TimelineEvent>>>;

    TimelineLayout() = default;
    TimelineLayout(const TimelineData& data, const Events& events, const TimeRange& window, double width);

    /// The width of the lanes' titles, and the height of the ruler.
    static double gutter();
    static double rulerHeight();

    const TimeRange& window() const { return m_window; }
    double width() const { return m_width; }
    double height() const { return m_lanes.isEmpty() ? 0 : m_lanes.last().top + m_lanes.last().height; }
    const QList<Lane>& lanes() const { return m_lanes; }
    const QList<Item>& items() const { return m_items; }

    double xOf(double time) const;
    double timeAt(double x) const;
    /// The item under a point, or one within a few pixels of it. Null if there is none.
    const Item* itemAt(const QPointF& point) const;
    static QString describe(const Item& item);

private:
    /// Returns its top.
    double addLane(const QString& title, double height);
    QRectF boxOf(const TimeRange& time, double top, double height) const;
    void addFrames(const QList<TimelineData::Frame>& frames);
    void addThread(const TimelineData::Thread& thread, const QHash<qint64, NamedMethod>& methods);
    void addEvents(EventKind kind, const QList<TimelineEvent>& events);

    TimeRange m_window;
    double m_width = 0;
    QList<Lane> m_lanes;
    QList<Item> m_items;
};

} // namespace playscope::app
