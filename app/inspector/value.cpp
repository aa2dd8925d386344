#include "app/inspector/value.h"

#include "protocol/reference.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>

namespace playscope::app {
namespace {

struct Value {
    Q_DECLARE_TR_FUNCTIONS(Value)
};

/// What a colour's parts are at full strength; 0 for anything else.
double colorScale(const QJsonObject& value)
{
    if (value["type"] == "UnityEngine.Color")
        return 1;
    return value["type"] == "UnityEngine.Color32" ? 255 : 0;
}

} // namespace

EditorKind editorKindOf(const QJsonObject& value)
{
    const bool isNull = value["kind"] == "null";
    const QString kind = value[isNull ? "declared_kind" : "kind"].toString();
    if (kind == "boolean")
        return EditorKind::CheckBox;
    if (kind == "signed_integer" || kind == "unsigned_integer")
        return EditorKind::Integer;
    if (kind == "floating_point")
        return EditorKind::Real;
    if (kind == "enum" && !value["options"].toArray().isEmpty())
        return value["flags"].toBool() ? EditorKind::Flags : EditorKind::Choice;
    if (kind == "string" || kind == "enum")
        return EditorKind::Text;
    return isCompact(value) ? EditorKind::Parts : EditorKind::None;
}

bool isCompact(const QJsonObject& value)
{
    const QStringList names = value["component_names"].toVariant().toStringList();
    const qsizetype parts = value["components"].toArray().size();
    return parts > 0 && parts <= 4 && names.join(QString()).size() == parts;
}

bool isExact(const QJsonObject& value)
{
    return !value["truncated"].toBool() && !value["lossy"].toBool();
}

bool isExpandable(const QJsonObject& value)
{
    if (!value["reference"].isString() || value["destroyed"].toBool() || value["kind"] == "structured")
        return false;
    return !isCollection(value) || value["count"].toInteger(value["array_length"].toInteger(1)) > 0;
}

bool isCollection(const QJsonObject& value)
{
    return value["kind"] == "array_reference" || value.contains("collection");
}

QString valueText(const QJsonObject& value)
{
    if (value["kind"] == "string" && value["value"].isString())
        return u'"' + value["value"].toString() + (value["truncated"].toBool() ? u'…' : u'"');
    if (value["kind"] == "structured") {
        QStringList texts;
        const QJsonArray parts = value["components"].toArray();
        for (const QJsonValue part : parts)
            texts << numberText(part);
        return u'(' + texts.join(QStringLiteral(", ")) + u')';
    }
    if (isCollection(value)) {
        const qint64 count = value["count"].toInteger(value["array_length"].toInteger(-1));
        if (count >= 0)
            return Value::tr("%n item(s)", nullptr, static_cast<int>(count));
    }
    return value["display"] == value["type"] ? shortTypeName(value["type"].toString()) : value["display"].toString();
}

QString numberText(const QJsonValue& number)
{
    if (!number.isDouble())
        return number.toString();
    // Qt keeps a JSON integer as one. The two defaults tell a fraction from an integer.
    if (number.toInteger(0) == number.toInteger(1))
        return QString::number(number.toInteger());
    return QString::number(number.toDouble(), 'g', QLocale::FloatingPointShortest);
}

QString briefNumberText(const QJsonValue& number)
{
    const double size = std::abs(number.toDouble());
    if (!number.isDouble() || size == std::floor(size))
        return numberText(number);
    return QString::number(number.toDouble(), 'g', size < 1 ? 3 : (size < 1000 ? 4 : 7));
}

QString shortTypeName(const QString& type)
{
    static const QRegularExpression kQualifiers(R"((\w+[.+/])+|`\d+)", QRegularExpression::UseUnicodePropertiesOption);
    static constexpr std::pair<const char*, const char*> kKeywords[] = {
        {"Boolean", "bool"},  {"Byte", "byte"},     {"SByte", "sbyte"},   {"Int16", "short"},
        {"UInt16", "ushort"}, {"Int32", "int"},     {"UInt32", "uint"},   {"Int64", "long"},
        {"UInt64", "ulong"},  {"Single", "float"},  {"Double", "double"}, {"Decimal", "decimal"},
        {"Char", "char"},     {"String", "string"}, {"Object", "object"}, {"Void", "void"},
    };
    static const QRegularExpression kSystemType(R"((?<![\w.])System\.(\w+)(?![\w.+/]))");

    QString name;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : kSystemType.globalMatch(type)) {
        const auto* keyword =
            std::ranges::find_if(kKeywords, [&](auto each) { return match.captured(1) == each.first; });
        if (keyword == std::end(kKeywords))
            continue;
        name += type.mid(copied, match.capturedStart() - copied) + keyword->second;
        copied = match.capturedEnd();
    }
    return name.append(type.mid(copied)).remove(kQualifiers);
}

QString sourceName(const QString& member)
{
    const QLatin1String suffix(">k__BackingField");
    return member.startsWith(u'<') && member.endsWith(suffix) ? member.chopped(suffix.size()).mid(1) : member;
}

QString jsonTextOf(const QJsonObject& value)
{
    QJsonValue plain = value[value.contains("components") ? "components" : "value"];
    if (plain.isUndefined() && value.contains("kind") && value["reference"].isString())
        plain = QJsonObject{{"reference", value["reference"]}};
    if (plain.isUndefined() && value["kind"] != "null")
        return {};
    // Qt writes and reads only arrays and objects.
    return QString::fromUtf8(QJsonDocument(QJsonArray{plain}).toJson(QJsonDocument::Compact)).mid(1).chopped(1);
}

QJsonValue valueInText(const QString& text)
{
    static const QRegularExpression kLongInteger(R"(^-?[0-9]{16,}\z)");
    const QString trimmed = text.trimmed();
    if (kLongInteger.match(trimmed).hasMatch())
        return trimmed;
    if (splitReference(trimmed.toStdString()))
        return QJsonObject{{"reference", trimmed}};
    const QJsonArray parsed = QJsonDocument::fromJson('[' + trimmed.toUtf8() + ']').array();
    return parsed.size() == 1 ? parsed.first() : text;
}

std::optional<QColor> colorIn(const QJsonObject& value)
{
    const double scale = colorScale(value);
    const QJsonArray parts = value["components"].toArray();
    if (scale == 0 || parts.size() != 4)
        return std::nullopt;
    const auto part = [&](int index) {
        return static_cast<float>(std::clamp(parts[index].toDouble() / scale, 0.0, 1.0));
    };
    return QColor::fromRgbF(part(0), part(1), part(2), part(3));
}

QJsonArray colorParts(const QJsonObject& value, const QColor& color)
{
    QJsonArray parts;
    for (const int part : {color.red(), color.green(), color.blue(), color.alpha()})
        parts.append(QString::number(part * colorScale(value) / 255, 'g', 4));
    return parts;
}

QString problemWith(EditorKind kind, const QJsonValue& edit)
{
    static const QRegularExpression kInteger(R"(^-?[0-9]+\z)");
    static const QRegularExpression kReal(R"(^(-?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][-+]?[0-9]+)?|NaN|-?Infinity)\z)");
    if (kind == EditorKind::Parts) {
        const QJsonArray parts = edit.toArray();
        for (const QJsonValue part : parts) {
            if (QString problem = problemWith(EditorKind::Real, part); !problem.isEmpty())
                return problem;
        }
    }
    if (!edit.isString())
        return {};
    if (kind == EditorKind::Integer && !kInteger.match(edit.toString()).hasMatch())
        return Value::tr("“%1” is not a whole number. Use digits alone, as in 1200.").arg(edit.toString());
    if (kind == EditorKind::Real && !kReal.match(edit.toString()).hasMatch())
        return Value::tr("“%1” is not a number. Use a decimal point, as in 0.5.").arg(edit.toString());
    return {};
}

} // namespace playscope::app
