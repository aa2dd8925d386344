#include "app/tracing/traces/histogram.h"

#include "app/tracing/source/trace_facts.h"
#include "app/widgets/look.h"

#include <QJsonArray>
#include <QPainter>

namespace playscope::app {
namespace {

/// The axis is logarithmic, so it cannot begin at 0.
constexpr double kShortestMs = 1e-6;

} // namespace

Histogram::Histogram() : Canvas(tr("Durations")) {}

void Histogram::setMethod(const QJsonObject& method, const QJsonArray& buckets)
{
    m_method = method;
    m_buckets.clear();
    for (const QJsonValue bucket : buckets) {
        const double from = std::max(bucket[0].toDouble(), kShortestMs);
        m_buckets.append({from, std::max(bucket[1].toDouble(), from * 1.01), bucket[2].toInteger()});
    }
    setEmpty(m_buckets.isEmpty());
    viewport()->update();
}

void Histogram::paintEvent(QPaintEvent* /*event*/)
{
    if (m_buckets.isEmpty())
        return;
    QPainter painter(viewport());
    const QRectF area = plot();
    const auto most = static_cast<double>(std::max<qint64>(1, std::ranges::max(m_buckets, {}, &Bucket::calls).calls));
    for (const Bucket& bucket : std::as_const(m_buckets)) {
        if (bucket.calls == 0)
            continue;
        // The one slow call among thousands is what the person looks for, so it must not round to nothing.
        const double height = std::max(2.0, area.height() * static_cast<double>(bucket.calls) / most);
        const double left = xOf(bucket.fromMs);
        painter.fillRect(QRectF(left, area.bottom() - height, std::max(1.0, xOf(bucket.toMs) - left - 1), height),
                         blend(palette().color(QPalette::Base), colorOf(Tone::Accent), 0.7F));
    }
    painter.fillRect(QRectF(area.left(), area.bottom(), area.width(), 1), palette().mid());

    const double median = m_method["p50_ms"].toDouble();
    const double slow = m_method["p99_ms"].toDouble();
    painter.setPen(QPen(colorOf(Tone::Muted), 1, Qt::DashLine));
    for (const double mark : {median, slow})
        painter.drawLine(QLineF(xOf(mark), area.top(), xOf(mark), area.bottom()));
    const QRectF line(area.left() - 3, em(0.3), area.width() + 6, em());
    drawFitted(painter, line.translated(0, em()), tr("p50 %1, p99 %2").arg(durationText(median), durationText(slow)));
    const QRectF axis = line.translated(0, area.bottom() - em(0.15));
    drawFitted(painter, axis, durationText(m_buckets.first().fromMs));
    drawFitted(painter, axis, durationText(m_buckets.last().toMs), Qt::AlignRight);
    painter.setPen(colorOf(Tone::Normal));
    painter.setFont(boldFont());
    drawFitted(painter, line, m_method["method"].toString());
}

QString Histogram::toolTipAt(const QPoint& position) const
{
    for (const Bucket& bucket : m_buckets) {
        if (position.x() >= xOf(bucket.fromMs) && position.x() < xOf(bucket.toMs)) {
            return tr("Calls from %1 to %2: %3")
                .arg(durationText(bucket.fromMs), durationText(bucket.toMs), countText(bucket.calls));
        }
    }
    return {};
}

QRectF Histogram::plot() const
{
    return QRectF(viewport()->rect()).adjusted(em(0.6), em(2.7), -em(0.6), -em(1.5));
}

double Histogram::xOf(double milliseconds) const
{
    const double least = m_buckets.first().fromMs;
    const double part = std::log(std::max(milliseconds, least) / least) / std::log(m_buckets.last().toMs / least);
    return plot().left() + plot().width() * std::min(part, 1.0);
}

} // namespace playscope::app
