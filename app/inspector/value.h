#pragma once

// How the value objects of docs/values.md are shown and edited. Numbers are in the C locale whatever the user's is,
// and go back to the game as the text that was typed, so no 64-bit integer passes through a double.

#include <QColor>
#include <QJsonArray>
#include <QJsonObject>

#include <optional>

namespace playscope::app {

enum class EditorKind { None, CheckBox, Integer, Real, Text, Choice, Flags, Parts };

/// What suits the value, whether or not it may be written.
EditorKind editorKindOf(const QJsonObject& value);
/// False for a string that was cut or altered on its way here, which must not be written back.
bool isExact(const QJsonObject& value);
/// A vector or a colour, whose few parts fit on one row. Those of any other structured value get a row each.
bool isCompact(const QJsonObject& value);
/// Whether it has members or items of its own to show.
bool isExpandable(const QJsonObject& value);
bool isCollection(const QJsonObject& value);

QString valueText(const QJsonObject& value);
/// A JSON number or a number in a string, in full.
QString numberText(const QJsonValue& number);
/// The same in few enough digits to fit beside the other parts of a vector.
QString briefNumberText(const QJsonValue& number);
/// A type's name as C# source would have it: with keywords, and without namespaces.
QString shortTypeName(const QString& type);
/// A member's name as it is in the source.
QString sourceName(const QString& member);

/// The value as the plain JSON that would write it; an object is {"reference": …}. Empty if it has none.
QString jsonTextOf(const QJsonObject& value);
/// What pasted or typed text stands for: JSON, a bare reference, and otherwise the text itself.
QJsonValue valueInText(const QString& text);

std::optional<QColor> colorIn(const QJsonObject& value);
/// The parts that give `value` this colour.
QJsonArray colorParts(const QJsonObject& value, const QColor& color);

/// Why `edit` cannot be a value of this kind; empty if it can. The game checks ranges.
QString problemWith(EditorKind kind, const QJsonValue& edit);

} // namespace playscope::app
