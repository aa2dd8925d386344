#include "app/watches/plot.h"

#include <QJsonArray>

#include <algorithm>
#include <cmath>

namespace playscope::app {

PlotAxis PlotAxis::around(double low, double high, int ticks)
{
    // Beyond this, the arithmetic below would overflow.
    constexpr double kLargest = 1e300;
    low = std::clamp(low, -kLargest, kLargest);
    high = std::clamp(high, -kLargest, kLargest);
    if (high - low <= std::max(std::abs(high) * 1e-12, 1 / kLargest)) {
        const double margin = std::max(std::abs(high) / 10, 1.0);
        low -= margin;
        high += margin;
    }
    const double rough = (high - low) / std::max(ticks, 1);
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double step = power * (rough <= power ? 1 : (rough <= 2 * power ? 2 : (rough <= 5 * power ? 5 : 10)));
    return {std::floor(low / step) * step, std::ceil(high / step) * step, step};
}

QString PlotAxis::label(double value) const
{
    static constexpr const char16_t* kPrefixes[] = {u"n", u"µ", u"m", u"", u"k", u"M", u"G", u"T"};
    if (std::abs(value) < step / 2)
        return QStringLiteral("0");
    const double size = std::max(std::abs(low), std::abs(high));
    const int thousands = size >= 0.01 && size < 10000 ? 0 : static_cast<int>(std::floor(std::log10(size) / 3));
    if (thousands < -3 || thousands > 4)
        return QString::number(value, 'g', 4);
    const double unit = std::pow(1000.0, thousands);
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step / unit) - 1e-9)));
    return QString::number(value / unit, 'f', decimals) + QString::fromUtf16(kPrefixes[thousands + 3]);
}

Plot Plot::of(const QJsonObject& watch)
{
    Plot plot{.now = watch["seconds"].toDouble()};
    const QJsonArray points = watch["points"].toArray();
    for (const QJsonValue each : points) {
        const QJsonArray point = each.toArray();
        Sample& sample = plot.samples.emplace_back(Sample{point.at(0).toDouble()});
        for (qsizetype part = 1; part < point.size(); ++part) {
            sample.values.push_back(point[part].toDouble(NAN));
            if (plot.names.size() < part)
                plot.names << watch["component_names"][part - 1].toString();
        }
        plot.now = std::max(plot.now, sample.seconds);
    }
    for (Sample& sample : plot.samples)
        sample.values.resize(plot.names.size(), NAN);
    return plot;
}

std::optional<std::pair<double, double>> Plot::range() const
{
    std::optional<std::pair<double, double>> found;
    for (const Sample& sample : samples) {
        for (const double value : sample.values) {
            if (!std::isnan(value))
                found = found ? std::pair(std::min(found->first, value), std::max(found->second, value))
                              : std::pair(value, value);
        }
    }
    return found;
}

const Plot::Sample* Plot::at(double seconds) const
{
    const auto later = std::ranges::upper_bound(samples, seconds, {}, &Sample::seconds);
    return later == samples.begin() ? nullptr : &*(later - 1);
}

} // namespace playscope::app
