#pragma once

// A recorded call, and a trace's state, as plain text.

#include <QJsonObject>

namespace playscope::app {

/// On one line, with what a `ref` or `out` became.
QString argumentsText(const QJsonObject& call);
/// The result, or how the call ended without one.
QString outcomeText(const QJsonObject& call);
QString threadText(const QJsonObject& call);
/// Everything about a call, a fact to a line.
QString callDetail(const QJsonObject& call);
/// A trace's counters, notes and refusals, a fact to a line.
QString traceDetail(const QJsonObject& trace);

} // namespace playscope::app
