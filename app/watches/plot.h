#pragma once

#include <QJsonObject>
#include <QStringList>

#include <optional>
#include <vector>

namespace playscope::app {

/// A range of values that begins and ends on a round tick.
struct PlotAxis {
    double low = 0;
    double high = 1;
    double step = 1;

    /// Holds `low` to `high` in about `ticks` steps of 1, 2 or 5 times a power of ten.
    static PlotAxis around(double low, double high, int ticks);
    int stepCount() const { return qRound((high - low) / step); }
    /// A tick's value with a prefix such as k or M, in enough digits to tell it from the next.
    QString label(double value) const;
};

/// The history of one watch as numbers. Each value holds until the next sample.
struct Plot {
    struct Sample {
        double seconds = 0;
        /// One for each series; NaN where there is nothing to draw.
        std::vector<double> values;
    };

    /// From a watch of get_watch_history with `plot`.
    static Plot of(const QJsonObject& watch);
    /// The lowest and the highest value; nothing if there is no number at all.
    std::optional<std::pair<double, double>> range() const;
    /// The sample that holds at this time; null before the first.
    const Sample* at(double seconds) const;

    /// Of the series. The only series of a number has an empty one.
    QStringList names;
    std::vector<Sample> samples;
    double now = 0;
};

} // namespace playscope::app
