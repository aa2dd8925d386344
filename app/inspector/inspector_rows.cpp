#include "app/inspector/inspector_rows.h"

#include "app/inspector/value.h"

#include <QCoreApplication>

namespace playscope::app {
namespace {

using Entry = KeyedTreeModel::Entry;
using Page = KeyedTreeModel::Page;

struct InspectorRows {
    Q_DECLARE_TR_FUNCTIONS(InspectorRows)
};

QJsonObject scalar(const QString& kind, const QString& type, const QJsonValue& value)
{
    const QString display = value.isBool() ? (value.toBool() ? "true" : "false") : numberText(value);
    return {{"kind", kind}, {"type", type}, {"value", value}, {"display", display}};
}

QJsonObject vector3(const QJsonValue& parts)
{
    return {{"kind", "structured"},
            {"type", "UnityEngine.Vector3"},
            {"components", parts},
            {"component_names", QJsonArray{"x", "y", "z"}}};
}

Entry headerOf(const QJsonObject& object, const QString& filter)
{
    Entry header = entryOf(RowKind::Header, "header", {{"name", "GameObject"}, {"reference", object["reference"]}});
    const auto add = [&](const QString& name, const QString& action, const QString& member, QJsonObject value) {
        value.insert("member", member);
        value.insert("name", name);
        value.insert("action", action);
        value.insert("writable", true);
        if (name.contains(filter, Qt::CaseInsensitive))
            header.children.push_back(entryOf(RowKind::Setting, action, value));
    };
    add(InspectorRows::tr("Active"), "set_active", "activeSelf",
        scalar("boolean", "System.Boolean", object["active_self"]));
    add(InspectorRows::tr("Name"), "rename", "name", scalar("string", "System.String", object["name"]));
    add(InspectorRows::tr("Tag"), "set_tag", "tag", scalar("string", "System.String", object["tag"]));
    add(InspectorRows::tr("Layer"), "set_layer", "layer", scalar("signed_integer", "System.Int32", object["layer"]));
    add(InspectorRows::tr("Position"), "set_position", "localPosition", vector3(object["local_position"]));
    add(InspectorRows::tr("Rotation"), "set_rotation", "localEulerAngles", vector3(object["local_rotation"]));
    add(InspectorRows::tr("Scale"), "set_scale", "localScale", vector3(object["local_scale"]));
    return header;
}

Page memberRows(RowKind kind, const QJsonValue& list)
{
    Page page;
    const QJsonArray members = list.toArray();
    for (const QJsonValue each : members) {
        const QJsonObject member = each.toObject();
        page.entries.push_back(entryOf(kind, member["declaring_type"].toString() + u' ' + memberPath(member), member));
    }
    return page;
}

} // namespace

RowKind rowKindOf(const QJsonObject& facts)
{
    return static_cast<RowKind>(facts["row"].toInt());
}

Entry entryOf(RowKind kind, const QString& key, QJsonObject facts)
{
    facts.insert("row", static_cast<int>(kind));
    Entry entry{key, facts};
    const QJsonArray parts = isCompact(facts) ? QJsonArray() : facts.value("component_names").toArray();
    for (qsizetype index = 0; index < parts.size(); ++index) {
        QJsonObject part = scalar("floating_point", {}, facts.value("components")[index]);
        part.insert("name", parts[index]);
        part.insert("writable", facts.value("writable"));
        entry.children.push_back(entryOf(RowKind::Part, parts[index].toString(), part));
    }
    return entry;
}

Page gameObjectRows(const QJsonObject& result, const QString& filter)
{
    Page page{{headerOf(result, filter)}};
    const QJsonArray components = result["components"].toArray();
    for (const QJsonValue each : components) {
        QJsonObject component = each.toObject();
        const QJsonValue reference = component.take("component_reference");
        component.insert("reference", reference);
        // A missing script has no reference.
        const QString key = reference.toString(QString::number(page.entries.size()));
        page.entries.push_back(entryOf(RowKind::Component, key, component));
    }
    return page;
}

Page fieldRows(const QJsonObject& result, int offset)
{
    Page page = memberRows(RowKind::Field, result["fields"]);
    if (result["properties"].toArray().isEmpty()) {
        page.more = result.contains("next_offset");
        return page;
    }
    // The tool's offset counts the fields and then the properties.
    const QJsonObject group{{"name", InspectorRows::tr("Properties")},
                            {"reference", result["reference"]},
                            {"first_offset", offset + static_cast<int>(page.entries.size())}};
    page.entries.push_back(entryOf(RowKind::Properties, "properties", group));
    return page;
}

Page propertyRows(const QJsonObject& result)
{
    Page page = memberRows(RowKind::Property, result["properties"]);
    page.more = result.contains("next_offset");
    return page;
}

Page itemRows(const QJsonObject& result)
{
    Page page{.more = result["has_more"].toBool()};
    const QJsonArray items = result["values"].toArray();
    for (const QJsonValue each : items) {
        QJsonObject item = each.toObject();
        const QString label = each["key"].isObject() ? valueText(each["key"].toObject()) : numberText(each["index"]);
        item.insert("name", QString(u'[' + label + u']'));
        item.insert("writable", item.contains("member"));
        page.entries.push_back(entryOf(RowKind::Item, each["member"].toString(numberText(each["index"])), item));
    }
    return page;
}

QString memberPath(const QJsonObject& facts)
{
    return facts["member"].toString(facts["name"].toString());
}

} // namespace playscope::app
