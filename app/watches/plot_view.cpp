#include "app/watches/plot_view.h"

#include "app/widgets/look.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace playscope::app {
namespace {

/// Red, green and blue for x, y and z, as in Unity.
QColor seriesColor(qsizetype series, qsizetype count)
{
    constexpr Tone kTones[] = {Tone::Bad, Tone::Good, Tone::Accent, Tone::Warning};
    return colorOf(count == 1 ? Tone::Accent : kTones[series % std::ssize(kTones)]);
}

} // namespace

double PlotView::Frame::yOf(double value) const
{
    return area.bottom() - std::clamp((value - values.low) / (values.high - values.low), 0.0, 1.0) * area.height();
}

PlotView::PlotView() : Canvas(tr("Plot"))
{
    setEmptyText(tr("Nothing to plot"), tr("Choose a watch of a number, a vector or a collection."));
    setMinimumSize(em(10), em(6));
}

void PlotView::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    setEmpty(!m_plot.range());
    viewport()->update();
}

void PlotView::paintEvent(QPaintEvent* /*event*/)
{
    const auto range = m_plot.range();
    if (!range)
        return;
    QPainter painter(viewport());

    Frame frame{.area = QRectF(viewport()->rect()).adjusted(0, em(2), -em(1.5), -em(1.6)),
                .now = m_plot.now,
                .span = std::max(m_plot.now - m_plot.samples.front().seconds, 1.0)};
    frame.values = PlotAxis::around(range->first, range->second, qRound(frame.area.height()) / em(2.5));
    const auto widthOf = [&](double value) { return fontMetrics().horizontalAdvance(frame.values.label(value)); };
    frame.area.setLeft(std::max({widthOf(frame.values.low), widthOf(frame.values.high), em(1.5)}) + em(0.9));

    drawAxes(painter, frame);
    painter.setRenderHint(QPainter::Antialiasing);
    for (qsizetype series = 0; series < m_plot.names.size(); ++series)
        drawSeries(painter, frame, series);
    drawNames(painter, frame);
    drawReadout(painter, frame);
}

void PlotView::mouseMoveEvent(QMouseEvent* event)
{
    m_pointerX = event->position().x();
    viewport()->update();
}

bool PlotView::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::Leave)
        m_pointerX.reset();
    return Canvas::viewportEvent(event);
}

void PlotView::drawAxes(QPainter& painter, const Frame& frame) const
{
    const QRectF& area = frame.area;
    const auto drawTick = [&](const QLineF& line, const QRectF& room, Qt::Alignment alignment, const QString& text) {
        painter.setPen(blend(palette().color(QPalette::Base), palette().color(QPalette::Mid), 0.6F));
        painter.drawLine(line);
        painter.setPen(colorOf(Tone::Muted));
        painter.drawText(room, static_cast<int>(alignment), text);
    };
    for (int tick = 0; tick <= frame.values.stepCount(); ++tick) {
        const double value = frame.values.low + tick * frame.values.step;
        const double y = frame.yOf(value);
        drawTick({area.left(), y, area.right(), y}, QRectF(0, y - em(), area.left() - em(0.4), em(2)),
                 Qt::AlignRight | Qt::AlignVCenter, frame.values.label(value));
    }

    const double unit = frame.span > 180 ? 60 : 1;
    const PlotAxis ages = PlotAxis::around(0, frame.span / unit, qRound(area.width()) / em(4));
    for (int tick = 0; tick * ages.step * unit <= frame.span; ++tick) {
        const double x = frame.xOf(frame.now - tick * ages.step * unit);
        const QString age = (unit == 1 ? tr("−%1 s") : tr("−%1 min")).arg(ages.label(tick * ages.step));
        drawTick({x, area.top(), x, area.bottom()}, QRectF(x - em(3), area.bottom(), em(6), em(1.5)), Qt::AlignCenter,
                 tick == 0 ? tr("now") : age);
    }
}

void PlotView::drawSeries(QPainter& painter, const Frame& frame, qsizetype series) const
{
    painter.setPen(QPen(seriesColor(series, m_plot.names.size()), 1.5));
    QList<QLineF> lines;
    for (std::size_t index = 0; index < m_plot.samples.size(); ++index) {
        const Plot::Sample& sample = m_plot.samples[index];
        const Plot::Sample* next = index + 1 < m_plot.samples.size() ? &m_plot.samples[index + 1] : nullptr;
        if (std::isnan(sample.values[series]))
            continue;
        const QPointF corner(frame.xOf(next ? next->seconds : frame.now), frame.yOf(sample.values[series]));
        lines << QLineF({frame.xOf(sample.seconds), corner.y()}, corner);
        if (next && !std::isnan(next->values[series]))
            lines << QLineF(corner, {corner.x(), frame.yOf(next->values[series])});
    }
    painter.drawLines(lines);
}

/// At the end of each line, so that colour is not all that tells them apart.
void PlotView::drawNames(QPainter& painter, const Frame& frame) const
{
    const std::vector<double>& latest = m_plot.samples.back().values;
    std::vector<std::pair<double, qsizetype>> ends;
    for (qsizetype series = 0; m_plot.names.size() > 1 && series < m_plot.names.size(); ++series) {
        if (!std::isnan(latest[series]))
            ends.emplace_back(frame.yOf(latest[series]), series);
    }
    std::ranges::sort(ends);
    double top = 0;
    for (const auto& [y, series] : ends) {
        top = std::max(top + em(0.75), y - em(0.6));
        painter.setPen(seriesColor(series, m_plot.names.size()));
        painter.drawText(QRectF(frame.area.right() + em(0.3), top, em(1.2), em()), m_plot.names[series].left(1));
    }
}

void PlotView::drawReadout(QPainter& painter, const Frame& frame) const
{
    const QRectF& area = frame.area;
    const double x = std::clamp(m_pointerX.value_or(area.right()), area.left(), area.right());
    const double age = (area.right() - x) / area.width() * frame.span;
    const Plot::Sample* sample = m_plot.at(frame.now - age);
    QRectF room(area.left(), 0, width() - area.left(), em(1.7));
    const auto write = [&](const QString& text, const QColor& color) {
        painter.setPen(color);
        painter.drawText(room, Qt::AlignVCenter, text);
        room.setLeft(room.left() + std::max(fontMetrics().horizontalAdvance(text) + em(0.7), em(4.2)));
    };
    for (qsizetype series = 0; sample && series < m_plot.names.size(); ++series) {
        const double value = sample->values[series];
        const QColor color = seriesColor(series, m_plot.names.size());
        const int digits = m_plot.names.size() == 1 ? 9 : 4;
        write((m_plot.names[series] + u' ' + (std::isnan(value) ? tr("none") : QString::number(value, 'g', digits)))
                  .trimmed(),
              color);
        if (m_pointerX && !std::isnan(value)) {
            painter.setBrush(color);
            painter.drawEllipse(QPointF(x, frame.yOf(value)), em(0.18), em(0.18));
        }
    }
    if (m_pointerX) {
        write(tr("−%1 s").arg(QString::number(age, 'f', 2)), colorOf(Tone::Muted));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
    }
}

} // namespace playscope::app
