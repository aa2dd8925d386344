#include "app/inspector/write_call.h"

#include "app/inspector/inspector_rows.h"

namespace playscope::app {

QJsonArray partEdit(qsizetype part, const QJsonValue& text, QJsonArray earlier)
{
    while (earlier.size() <= part)
        earlier.append(QJsonValue::Null);
    earlier.replace(part, text);
    return earlier;
}

WriteCall writeCallFor(const QJsonObject& row, const QJsonObject& parent, const QJsonValue& edit)
{
    QJsonArray parts = row["components"].toArray();
    QList<qsizetype> editedParts;
    for (qsizetype part = 0; part < parts.size(); ++part) {
        if (edit[part].isString()) {
            parts.replace(part, edit[part]);
            editedParts << part;
        }
    }

    const RowKind kind = rowKindOf(row);
    WriteCall call{"write_member", {{"reference", parent["reference"]}, {"value", edit.isArray() ? parts : edit}}};
    if (kind == RowKind::Setting) {
        call.tool = "mutate_game_object";
        call.arguments.insert("action", row["action"]);
    } else if (kind == RowKind::Component) {
        call.arguments = {
            {"reference", row["reference"]}, {"member", "enabled"}, {"kind", "property"}, {"value", edit}};
    } else if (editedParts.size() == 1) {
        // Writing the one part leaves the others to a game that is moving them.
        call.part = editedParts.first();
        call.arguments.insert("member",
                              QString(memberPath(row) + u'.' + row["component_names"][*call.part].toString()));
        call.arguments.insert("value", edit[*call.part]);
    } else {
        call.arguments.insert("member", memberPath(row));
        call.arguments.insert("kind", kind == RowKind::Property ? "property" : "auto");
    }
    return call;
}

QJsonObject factsAfter(const WriteCall& call, QJsonObject row, const QJsonObject& result)
{
    QJsonObject value = result["value"].toObject();
    if (call.part) {
        row.insert("components", partEdit(*call.part, value.value("value"), row.value("components").toArray()));
        return row;
    }
    for (const char* kept : {"name", "member", "declaring_type", "static", "writable", "nullable", "options"}) {
        if (const QLatin1String key(kept); row.contains(key))
            value.insert(key, row.value(key));
    }
    return value;
}

} // namespace playscope::app
