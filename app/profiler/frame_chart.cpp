#include "app/profiler/frame_chart.h"

#include "app/tracing/source/trace_facts.h"
#include "app/widgets/look.h"

#include <QJsonArray>
#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace playscope::app {

FrameChart::FrameChart() : Canvas(tr("Frame times"))
{
    setEmpty(true);
}

void FrameChart::setRun(const QJsonArray& frames, const QJsonObject& summary)
{
    m_summary = summary;
    m_bars.clear();
    for (const QJsonValue frame : frames)
        m_bars.append({frame[0].toInteger(), frame[1].toDouble(), frame[2].toInteger()});
    setEmpty(m_bars.isEmpty());
    viewport()->update();
}

void FrameChart::setBaselineMedian(double milliseconds)
{
    m_baselineMedian = milliseconds;
    viewport()->update();
}

QRectF FrameChart::plot() const
{
    return QRectF(viewport()->rect()).adjusted(em(0.5), em(0.7), -em(8.5), -em(1.3));
}

void FrameChart::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bars.isEmpty())
        return;
    QPainter painter(viewport());
    const QRectF area = plot();
    const double median = m_summary.value("medianMs").toDouble();
    const double slowest = m_summary.value("maxMs").toDouble();
    // One long stall must not flatten all the other frames, so it runs off the top.
    const double top = std::max({std::min(slowest, 5 * median), 1.3 * median, 1.1 * m_baselineMedian, 1e-3});
    const auto yOf = [&](double milliseconds) {
        return area.bottom() - area.height() * std::min(1.0, milliseconds / top);
    };

    const double width = area.width() / static_cast<double>(m_bars.size());
    const QColor usual = blend(palette().color(QPalette::Base), colorOf(Tone::Accent), 0.55F);
    const double hitch = m_summary.value("hitchThresholdMs").toDouble();
    for (double left = area.left(); const Bar& bar : std::as_const(m_bars)) {
        const bool isHitch = bar.milliseconds >= hitch;
        const QRectF shape(QPointF(left, yOf(bar.milliseconds)),
                           QPointF(left + std::max(isHitch ? 2.0 : 1.0, width > 4 ? width - 1 : width), area.bottom()));
        painter.fillRect(shape, isHitch ? colorOf(Tone::Bad) : usual);
        if (isHitch)
            painter.fillRect(QRectF(shape.center().x() - 2, shape.top() - 6, 4, 4), colorOf(Tone::Bad));
        left += width;
    }
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), palette().mid());

    std::vector<std::tuple<double, QString, Tone>> marks{
        {median, tr("median %1").arg(durationText(median)), Tone::Normal},
        {slowest, tr("slowest %1").arg(durationText(slowest)), Tone::Muted}};
    if (m_baselineMedian > 0)
        marks.emplace_back(m_baselineMedian, tr("baseline %1").arg(durationText(m_baselineMedian)), Tone::Warning);
    std::ranges::sort(marks, std::greater());
    double labelTop = -em();
    for (const auto& [milliseconds, label, tone] : marks) {
        const double y = yOf(milliseconds);
        painter.setPen(QPen(colorOf(tone), 1, Qt::DashLine));
        if (milliseconds <= top)
            painter.drawLine(QLineF(area.left(), y, area.right(), y));
        labelTop = std::max(labelTop + em(), y - em(0.5));
        drawFitted(painter, QRectF(area.right() + em(0.2), labelTop, em(8.3), em()), label);
    }
    painter.setPen(colorOf(Tone::Muted));
    const QRectF axis(area.left() - 3, area.bottom() + em(0.15), area.width() + 6, em());
    drawFitted(painter, axis, tr("frame %1").arg(countText(m_bars.first().frame)));
    drawFitted(painter, axis, countText(m_bars.last().frame), Qt::AlignRight);
}

QString FrameChart::toolTipAt(const QPoint& position) const
{
    const double share = (position.x() - plot().left()) / plot().width();
    if (m_bars.isEmpty() || share < 0 || share >= 1)
        return {};
    const Bar& bar = m_bars[static_cast<qsizetype>(share * static_cast<double>(m_bars.size()))];
    return tr("Frame %1: %2, %3 allocated")
        .arg(countText(bar.frame), durationText(bar.milliseconds), QLocale().formattedDataSize(bar.allocatedBytes));
}

} // namespace playscope::app
