#include "app/tracing/source/trace_facts.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QLocale>

#include <cmath>

namespace playscope::app {
namespace {

struct TraceFacts {
    Q_DECLARE_TR_FUNCTIONS(TraceFacts)
};

QString threeDigits(double value)
{
    const double size = std::abs(value);
    return QLocale().toString(value, 'f', size >= 99.95 ? 0 : (size >= 9.995 ? 1 : 2));
}

} // namespace

NamedMethod NamedMethod::in(const QJsonObject& row)
{
    return {row["method_id"].toInteger(), row["method"].toString(), row["method_reference"].toString()};
}

QList<QJsonObject> objectsIn(const QJsonArray& array)
{
    QList<QJsonObject> objects;
    objects.reserve(array.size());
    for (const QJsonValue each : array)
        objects << each.toObject();
    return objects;
}

QString traceReference(const QJsonObject& trace)
{
    return trace["trace_reference"].toString();
}

bool isActiveTrace(const QJsonObject& trace)
{
    return trace["active"].toBool();
}

QString traceTitle(const QJsonObject& trace)
{
    const QString name = trace["method"].toString();
    const QString filter = trace["filter"].toString();
    return filter.isEmpty() ? name : TraceFacts::tr("%1 (%2)").arg(name, filter);
}

qint64 lostCallsOf(const QList<QJsonObject>& traces)
{
    qint64 lost = 0;
    for (const QJsonObject& trace : traces)
        lost += trace["lost_calls"].toInteger();
    return lost;
}

QString durationText(double milliseconds)
{
    const double size = std::abs(milliseconds);
    if (size >= 999.5)
        return TraceFacts::tr("%1 s").arg(threeDigits(milliseconds / 1e3));
    if (size >= 0.9995)
        return TraceFacts::tr("%1 ms").arg(threeDigits(milliseconds));
    if (size >= 0.0009995)
        return TraceFacts::tr("%1 µs").arg(threeDigits(milliseconds * 1e3));
    return TraceFacts::tr("%1 ns").arg(QLocale().toString(qRound(milliseconds * 1e6)));
}

QString shareText(double part, double whole)
{
    return TraceFacts::tr("%1%").arg(QLocale().toString(whole > 0 ? 100 * part / whole : 0, 'f', 1));
}

} // namespace playscope::app
