#pragma once

// Reads the results of the tracing tools (docs/tracing.md), and puts their figures into words.

#include <QJsonObject>
#include <QList>

namespace playscope::app {

/// A method as a result names it.
struct NamedMethod {
    qint64 id = 0;
    QString name;
    /// Empty if it cannot be traced from here.
    QString reference;

    /// From `method_id`, `method` and `method_reference`.
    static NamedMethod in(const QJsonObject& row);
};

QList<QJsonObject> objectsIn(const QJsonArray& array);
QString traceReference(const QJsonObject& trace);
bool isActiveTrace(const QJsonObject& trace);
/// What is traced, with the filter if there is one.
QString traceTitle(const QJsonObject& trace);
qint64 lostCallsOf(const QList<QJsonObject>& traces);

/// With three significant digits, in the unit from ns to s that suits it.
QString durationText(double milliseconds);
/// `part` as a percentage of `whole`.
QString shareText(double part, double whole);

} // namespace playscope::app
