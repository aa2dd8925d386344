#include "app/tracing/timeline/timeline_painter.h"

#include "app/canvas/canvas.h"

#include <QGuiApplication>
#include <QLocale>
#include <QPainter>
#include <QPalette>

namespace playscope::app {
namespace {

using Item = TimelineLayout::Item;

struct TimelinePainter {
    Q_DECLARE_TR_FUNCTIONS(TimelinePainter)
};

QColor paletteColor(QPalette::ColorRole role)
{
    return QGuiApplication::palette().color(role);
}

QColor tint(Tone tone, float amount)
{
    return blend(paletteColor(QPalette::Base), colorOf(tone), amount);
}

/// A circle, a triangle for a warning, or a square for a failure: the shape says what the colour does.
void paintMark(QPainter& painter, const QPointF& centre, Tone tone)
{
    const double radius = em(0.22);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colorOf(tone == Tone::Normal ? Tone::Accent : tone));
    painter.translate(centre);
    if (tone == Tone::Warning)
        painter.drawPolygon(QPolygonF{{0, -radius * 1.2}, {radius * 1.2, radius}, {-radius * 1.2, radius}});
    else if (tone == Tone::Bad)
        painter.drawRect(QRectF(-radius, -radius, 2 * radius, 2 * radius));
    else
        painter.drawEllipse(QPointF(), radius, radius);
    painter.restore();
}

void paintFrame(QPainter& painter, const Item& item)
{
    const bool isSlow = item.tone != Tone::Normal;
    QRectF bar = item.box.adjusted(0, 0, item.box.width() > 2 ? -1 : 0, 0);
    const bool hasText = bar.width() > em(3);
    // With no room for its time, a slow frame stands out by its height too.
    if (!hasText && !isSlow)
        bar.setTop(bar.center().y());
    painter.fillRect(bar,
                     isSlow ? tint(Tone::Warning, hasText ? 0.4F : 0.8F) : tint(Tone::Muted, hasText ? 0.2F : 0.4F));
    if (!hasText)
        return;
    const QString time = durationText(item.durationMs);
    drawFitted(painter, bar, bar.width() > em(8) ? TimelinePainter::tr("Frame %1, %2").arg(item.label, time) : time,
               Qt::AlignHCenter);
}

void paintCall(QPainter& painter, const Item& item)
{
    const QRectF bar = item.box.adjusted(0, 0, item.box.width() > 3 ? -1 : 0, -1);
    QColor fill = item.method.name.isEmpty() ? tint(Tone::Muted, 0.4F) : methodFill(item.method.name);
    // A hairline needs more contrast than a bar.
    if (bar.width() < 3)
        fill = blend(fill, colorOf(Tone::Normal), 0.25F);
    painter.fillRect(bar, fill);
    if (item.threw > 0)
        paintMark(painter, {bar.right(), bar.center().y()}, Tone::Bad);
    if (bar.width() < em())
        return;

    const QString& name = item.method.name;
    if (item.count > 1)
        drawFitted(painter, bar, (name + QStringLiteral(" ×") + countText(item.count)).trimmed());
    else
        drawNameAndTime(painter, bar, name, durationText(item.durationMs));
}

void paintMoment(QPainter& painter, const Item& item)
{
    if (item.box.width() > em(0.5))
        painter.fillRect(item.box.adjusted(0, 1, 0, -1), tint(Tone::Accent, 0.2F));
    paintMark(painter, {item.box.left(), item.box.center().y()}, item.tone);
    QRectF room = item.box;
    room.setLeft(room.left() + em(0.25));
    room.setRight(item.labelRight);
    drawFitted(painter, room, item.count > 1 ? u'×' + countText(item.count) + u' ' + item.label : item.label);
}

/// The step of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (power * multiple >= least)
            return power * multiple;
    }
    return power * 10;
}

void paintRuler(QPainter& painter, const TimelineLayout& layout, double zero)
{
    const double height = TimelineLayout::rulerHeight();
    const TimeRange window = layout.window().shifted(-zero);
    const double step = roundStep(window.length() * em(6) / (layout.width() - TimelineLayout::gutter()));
    const int decimals = std::max(0, static_cast<int>(std::ceil(3 - std::log10(step) - 1e-9)));
    painter.fillRect(QRectF(0, 0, layout.width(), height), paletteColor(QPalette::Window));
    painter.fillRect(QRectF(0, height - 1, layout.width(), 1), paletteColor(QPalette::Mid));
    painter.setPen(colorOf(Tone::Muted));
    const auto last = static_cast<qint64>(std::floor(window.to / step));
    for (auto tick = static_cast<qint64>(std::ceil(window.from / step)); tick <= last; ++tick) {
        const double time = static_cast<double>(tick) * step;
        const double x = std::floor(layout.xOf(zero + time));
        painter.fillRect(QRectF(x, 0, 1, height), paletteColor(QPalette::Mid));
        painter.fillRect(QRectF(x, height, 1, painter.viewport().height()), tint(Tone::Muted, 0.1F));
        drawFitted(painter, {x, 0, static_cast<double>(em(6)), height},
                   TimelinePainter::tr("%1 s").arg(QLocale().toString(time / 1000, 'f', decimals)));
    }
}

void paintMeasure(QPainter& painter, const TimelineLayout& layout, const TimeRange& measured)
{
    if (!measured.overlaps(layout.window()))
        return;
    const double left = std::max(layout.xOf(measured.from), TimelineLayout::gutter());
    const double right = std::min(layout.xOf(measured.to), layout.width());
    QColor veil = colorOf(Tone::Accent);
    veil.setAlphaF(0.14F);
    const double height = painter.viewport().height();
    painter.fillRect(QRectF(left, 0, right - left, height), veil);
    for (const double x : {left, right})
        painter.fillRect(QRectF(x, 0, 1, height), colorOf(Tone::Accent));

    const QString text = durationText(measured.length());
    QRectF label(0, 0, painter.fontMetrics().horizontalAdvance(text) + em(), TimelineLayout::rulerHeight() - 1);
    label.moveLeft(std::min((left + right - label.width()) / 2, layout.width() - label.width()));
    painter.fillRect(label, colorOf(Tone::Accent));
    painter.setPen(paletteColor(QPalette::Base));
    painter.drawText(label, Qt::AlignCenter, text);
}

} // namespace

void paintTimeline(QPainter& painter, const TimelineLayout& layout, const TimelineOverlay& overlay)
{
    if (layout.lanes().isEmpty())
        return;
    paintRuler(painter, layout, overlay.zero);

    const double ruler = TimelineLayout::rulerHeight();
    const QRectF seen(0, overlay.scrolled, layout.width(), painter.viewport().height() - ruler);
    painter.save();
    painter.translate(0, ruler - overlay.scrolled);
    painter.setClipRect(seen);
    painter.setPen(colorOf(Tone::Normal));
    for (const Item& item : layout.items()) {
        if (!seen.intersects(item.box))
            continue;
        if (item.shape == TimelineLayout::Shape::Frame)
            paintFrame(painter, item);
        else if (item.shape == TimelineLayout::Shape::Call)
            paintCall(painter, item);
        else
            paintMoment(painter, item);
    }
    if (overlay.hovered && overlay.hovered->shape != TimelineLayout::Shape::Event)
        painter.drawRect(overlay.hovered->box.adjusted(0, 0, -1, -1));

    const double gutter = TimelineLayout::gutter();
    painter.fillRect(QRectF(0, seen.top(), gutter, seen.height()), paletteColor(QPalette::Window));
    for (const TimelineLayout::Lane& lane : layout.lanes()) {
        drawFitted(painter, QRectF(em(0.35), lane.top, gutter - em(0.35), em(1.45)), lane.title);
        painter.fillRect(QRectF(0, lane.top + lane.height - 1, layout.width(), 1), tint(Tone::Muted, 0.2F));
    }
    painter.restore();
    if (overlay.measured)
        paintMeasure(painter, layout, *overlay.measured);
}

} // namespace playscope::app
