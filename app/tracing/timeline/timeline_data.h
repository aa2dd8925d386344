#pragma once

#include "app/tracing/source/trace_facts.h"

#include <QHash>

namespace playscope::app {

/// A stretch of time, in Unix milliseconds.
struct TimeRange {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
    bool overlaps(const TimeRange& other) const { return from <= other.to && other.from <= to; }
    TimeRange shifted(double by) const { return {from + by, to + by}; }
    /// Longer at each end by `part` of its length.
    TimeRange widened(double part) const { return {from - part * length(), to + part * length()}; }
    /// `factor` times as long, within what the clock resolves, with `anchor` at the same place in it.
    TimeRange scaled(double anchor, double factor) const;
    /// Moved as little as it takes for its middle to be within `bounds`.
    TimeRange keptNear(const TimeRange& bounds) const;
    bool operator==(const TimeRange&) const = default;
};

/// A result of `get_trace_timeline`.
struct TimelineData {
    /// One frame or call, or with a `count` above 1 several that are too short to tell apart.
    struct Frame {
        TimeRange time;
        qint64 number = 0;
        qint64 count = 1;
        double longestMs = 0;
    };

    struct Span {
        TimeRange time;
        /// Exact, which the length of `time` is not at this size.
        double durationMs = 0;
        int depth = 0;
        /// 0 for calls of several methods.
        qint64 method = 0;
        qint64 count = 1;
        qint64 threw = 0;
    };

    struct Thread {
        qint64 id = 0;
        QString name;
        int rows = 1;
        QList<Span> spans;
    };

    static TimelineData from(const QJsonObject& result);
    /// Keeps the lanes of `earlier`, at least as high as they were, so that none jumps as the window moves.
    void keepLanesOf(const TimelineData& earlier);

    TimeRange retained;
    TimeRange window;
    QList<Frame> frames;
    QList<Thread> threads;
    QHash<qint64, NamedMethod> methods;
};

} // namespace playscope::app
