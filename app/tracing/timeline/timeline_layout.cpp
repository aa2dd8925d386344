#include "app/tracing/timeline/timeline_layout.h"

#include "app/tree/record_model.h"

namespace playscope::app {
namespace {

constexpr double kLanePadding = 2;
/// A frame this many times as long as the usual one is marked.
constexpr double kSlowFrame = 1.5;

double rowHeight()
{
    return em(1.2);
}

} // namespace

TimelineLayout::TimelineLayout(const TimelineData& data, const Events& events, const TimeRange& window, double width)
    : m_window(window), m_width(width)
{
    if (window.length() <= 0 || width <= gutter())
        return;
    addFrames(data.frames);
    // Before the threads, which can be many and deep.
    for (const auto& [kind, ofKind] : events)
        addEvents(kind, ofKind);
    for (const TimelineData::Thread& thread : data.threads)
        addThread(thread, data.methods);
}

double TimelineLayout::gutter()
{
    return em(6.5);
}

double TimelineLayout::rulerHeight()
{
    return em(1.4);
}

double TimelineLayout::xOf(double time) const
{
    return gutter() + (time - m_window.from) / m_window.length() * (m_width - gutter());
}

double TimelineLayout::timeAt(double x) const
{
    return m_window.from + (x - gutter()) / (m_width - gutter()) * m_window.length();
}

const TimelineLayout::Item* TimelineLayout::itemAt(const QPointF& point) const
{
    const Item* nearest = nullptr;
    double least = em(0.3);
    for (const Item& item : m_items) {
        const double distance = std::max(item.box.left() - point.x(), point.x() - item.box.right());
        if (point.y() >= item.box.top() && point.y() < item.box.bottom() && distance < least) {
            least = distance;
            nearest = &item;
        }
    }
    return point.x() < gutter() ? nullptr : nearest;
}

QString TimelineLayout::describe(const Item& item)
{
    const QString count = countText(item.count);
    const QString duration = durationText(item.durationMs);
    QStringList lines;
    switch (item.shape) {
    case Shape::Frame:
        lines << (item.count > 1 ? tr("%1 frames from number %2; the longest took %3").arg(count, item.label, duration)
                                 : tr("Frame %1 took %2").arg(item.label, duration));
        break;
    case Shape::Call:
        lines << (item.method.name.isEmpty() ? tr("Several methods") : item.method.name)
              << (item.count > 1 ? tr("%1 calls within %2; zoom in to part them").arg(count, duration) : duration);
        if (item.threw > 0)
            lines << (item.count > 1 ? tr("%1 of them threw").arg(countText(item.threw)) : tr("It threw"));
        break;
    case Shape::Event:
        lines << item.label;
        if (item.count > 1)
            lines << tr("One of %1 here; zoom in to part them").arg(count);
        break;
    }
    return (lines << tr("At %1").arg(clockText({{"time_ms", item.time.from}}, true))).join(u'\n');
}

double TimelineLayout::addLane(const QString& title, double height)
{
    const double top = this->height();
    m_lanes.append({title, top, height + 2 * kLanePadding});
    return top + kLanePadding;
}

QRectF TimelineLayout::boxOf(const TimeRange& time, double top, double height) const
{
    const double left = std::floor(std::max(xOf(time.from), gutter()));
    return {left, top, std::max(1.0, std::floor(std::min(xOf(time.to), m_width)) - left), height};
}

void TimelineLayout::addFrames(const QList<TimelineData::Frame>& frames)
{
    const double top = addLane(tr("Frames"), rowHeight());
    if (frames.isEmpty())
        return;
    std::vector<double> usual;
    for (const TimelineData::Frame& frame : frames)
        usual.push_back(frame.time.length() / static_cast<double>(std::max<qint64>(1, frame.count)));
    const auto median = usual.begin() + std::ssize(usual) / 2;
    std::ranges::nth_element(usual, median);

    for (const TimelineData::Frame& frame : frames) {
        if (!frame.time.overlaps(m_window))
            continue;
        m_items.append({.shape = Shape::Frame,
                        .box = boxOf(frame.time, top, rowHeight()),
                        .time = frame.time,
                        .count = frame.count,
                        .tone = frame.longestMs > kSlowFrame * *median ? Tone::Warning : Tone::Normal,
                        .label = QString::number(frame.number),
                        .durationMs = frame.longestMs});
    }
}

void TimelineLayout::addThread(const TimelineData::Thread& thread, const QHash<qint64, NamedMethod>& methods)
{
    const double row = rowHeight();
    const double top = addLane(thread.name.isEmpty() ? tr("Thread %1").arg(thread.id) : thread.name, thread.rows * row);
    for (const TimelineData::Span& span : thread.spans) {
        if (!span.time.overlaps(m_window))
            continue;
        m_items.append({.shape = Shape::Call,
                        .box = boxOf(span.time, top + span.depth * row, row),
                        .time = span.time,
                        .count = span.count,
                        .tone = span.threw > 0 ? Tone::Bad : Tone::Normal,
                        .method = methods.value(span.method),
                        .durationMs = span.durationMs,
                        .threw = span.threw});
    }
}

void TimelineLayout::addEvents(EventKind kind, const QList<TimelineEvent>& events)
{
    const QString titles[] = {tr("Logs"), tr("Watches"), tr("Client calls")};
    const double top = addLane(titles[static_cast<int>(kind)], rowHeight());
    const qsizetype first = m_items.size();
    const double markWidth = em(0.5);
    for (const TimelineEvent& event : events) {
        const QRectF box = boxOf(event.time, top, rowHeight());
        Item* before = m_items.size() > first ? &m_items.last() : nullptr;
        if (before && box.left() - before->box.left() < markWidth) {
            // The gravest of them speaks for all.
            ++before->count;
            before->time.to = std::max(before->time.to, event.time.to);
            before->box |= box;
            if (event.tone > before->tone) {
                before->tone = event.tone;
                before->label = event.text;
            }
            continue;
        }
        if (before)
            before->labelRight = box.left() - markWidth / 2;
        m_items.append({.shape = Shape::Event,
                        .box = box,
                        .time = event.time,
                        .tone = event.tone,
                        .label = event.text,
                        .labelRight = m_width});
    }
}

} // namespace playscope::app
