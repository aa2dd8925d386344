#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace playscope::app {

/// The call that carries out an edit of one of the Inspector's rows.
struct WriteCall {
    QString tool;
    QJsonObject arguments;
    /// Which part of a structured value, if the call writes only that one.
    std::optional<qsizetype> part;
};

/// An edit of a structured value: `earlier` with one more part set. Null, or no item, leaves a part as it is.
QJsonArray partEdit(qsizetype part, const QJsonValue& text, QJsonArray earlier = {});

/// Takes the facts of the row and of its parent.
WriteCall writeCallFor(const QJsonObject& row, const QJsonObject& parent, const QJsonValue& edit);
/// The row's facts with the value that the call read back.
QJsonObject factsAfter(const WriteCall& call, QJsonObject row, const QJsonObject& result);

} // namespace playscope::app
