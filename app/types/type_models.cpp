#include "app/types/type_models.h"

#include "app/inspector/value.h"
#include "app/widgets/look.h"

namespace playscope::app {

void TypeMatchModel::setMatches(const QJsonArray& matches)
{
    // Each group stands where its best match does.
    std::vector<Entry> groups;
    QHash<QString, std::size_t> places;
    for (const QJsonValue each : matches) {
        const QJsonObject match = each.toObject();
        const bool isMember = match.contains("kind");
        const QString key = match[isMember ? "type_reference" : "namespace"].toString();
        if (!places.contains(key)) {
            places.insert(key, groups.size());
            QJsonObject group{{"group", true}, {"name", match[isMember ? "declaring_type" : "namespace"]}};
            group.insert(isMember ? "type_reference" : "namespace", key);
            groups.push_back({key, group});
        }
        std::vector<Entry>& rows = groups[places.value(key)].children;
        rows.push_back({match["type_reference"].toString() + u' ' + QString::number(rows.size()), match});
    }
    setEntries(std::move(groups));
}

QVariant TypeMatchModel::cell(const QJsonObject& record, int /*column*/, int role) const
{
    const bool isGroup = record["group"].toBool();
    const QString name = record["name"].toString();
    switch (role) {
    case Qt::DisplayRole:
        return name.isEmpty() ? tr("No namespace") : sourceName(name);
    case Qt::FontRole:
        return isGroup ? boldFont() : QVariant();
    case Qt::DecorationRole:
        if (!record.contains("full_name"))
            return {};
        return record["is_component"].toBool() ? iconOf("component", Tone::Accent) : iconOf("type");
    case Qt::ToolTipRole:
        return record["full_name"].toString(name);
    case kNoteRole:
        if (record["kind"] == "field")
            return tr("field");
        if (record.contains("kind"))
            return record["kind"] == "method" ? tr("method") : tr("property");
        return record["image"].toString();
    case kReferenceRole:
        return record.contains("kind") ? QString() : record["type_reference"].toString();
    default:
        return {};
    }
}

void TypeMemberModel::setMembers(const QString& type, const QJsonArray& fields, const QJsonArray& properties,
                                 const QJsonArray& methods)
{
    m_type = type;
    std::vector<Entry> groups;
    const auto add = [&groups](const QString& name, const QJsonArray& members) {
        Entry group{name, {{"group", true}, {"name", name}, {"count", members.size()}}};
        for (const QJsonValue each : members)
            group.children.push_back({each["method_reference"].toString(each["member"].toString()), each.toObject()});
        if (!members.isEmpty())
            groups.push_back(std::move(group));
    };
    add(tr("Fields"), fields);
    add(tr("Properties"), properties);
    add(tr("Methods"), methods);
    setEntries(std::move(groups));
}

QVariant TypeMemberModel::cell(const QJsonObject& record, int /*column*/, int role) const
{
    const bool isGroup = record["group"].toBool();
    const QString owner = record["declaring_type"].toString();
    if (role == Qt::DisplayRole)
        return record.contains("signature") ? methodText(record) : sourceName(record["name"].toString());
    if (role == Qt::FontRole && isGroup)
        return boldFont();
    if (role == Qt::ToolTipRole && !isGroup)
        return record["signature"].toString(record["type"].toString() + u' ' + owner + u'.' +
                                            record["name"].toString());
    if (role != kNoteRole)
        return {};
    if (isGroup)
        return countText(record["count"].toInteger());

    QStringList notes{shortTypeName(record["type"].toString(record["return_type"].toString()))};
    if (record["static"].toBool())
        notes << tr("static");
    if (!record["public"].toBool())
        notes << tr("not public");
    if (owner != m_type)
        notes << tr("from %1").arg(shortTypeName(owner));
    return notes.join(QStringLiteral(" · "));
}

QVariant InstanceModel::cell(const QJsonObject& record, int /*column*/, int role) const
{
    const bool isAvailable = record["available"].toBool();
    switch (role) {
    case Qt::DisplayRole:
        return record["name"].toString();
    case Qt::DecorationRole:
        return iconOf("object", isAvailable ? Tone::Accent : Tone::Muted);
    case Qt::ForegroundRole:
        return isAvailable ? QVariant() : colorOf(Tone::Muted);
    case Qt::ToolTipRole:
        return QStringList{record["name"].toString(), record["type"].toString(), record["source"].toString()}.join(
            u'\n');
    case kNoteRole:
        return isAvailable ? record["source"].toString() : tr("gone");
    default:
        return {};
    }
}

QString methodText(const QJsonObject& method)
{
    QStringList parameters;
    const QJsonArray declared = method["parameters"].toArray();
    for (const QJsonValue parameter : declared) {
        const QString type = shortTypeName(method["parameter_types"][parameters.size()].toString());
        parameters
            << QStringList{parameter["direction"].toString(), type, parameter["name"].toString()}.join(u' ').trimmed();
    }
    return method["name"].toString() + u'(' + parameters.join(QStringLiteral(", ")) + u')';
}

QJsonObject traceArgumentsOf(const QJsonObject& record)
{
    if (record.contains("method_reference"))
        return {{"method_reference", record["method_reference"]}};
    if (record.contains("kind"))
        return {};
    if (record.contains("type_reference"))
        return {{"type_reference", record["type_reference"]}};
    return record["namespace"].toString().isEmpty() ? QJsonObject() : QJsonObject{{"namespace", record["namespace"]}};
}

} // namespace playscope::app
