#include "app/shell/object_info.h"

#include "app/inspector/value.h"

#include <QRegularExpression>

namespace playscope::app {
namespace {

ObjectInfo::Kind kindOf(const QString& reference, const QJsonObject& type)
{
    static const QRegularExpression kCollection(
        R"(^System\.(Array$|Collections\.Generic\.(List|Dictionary|HashSet|Queue|Stack)[`<].*>$))");
    QStringList lineage = type["parents"].toVariant().toStringList();
    lineage << type["full_name"].toString();
    if (type["type_reference"] == reference)
        return ObjectInfo::Kind::Type;
    if (lineage.contains("UnityEngine.GameObject"))
        return ObjectInfo::Kind::GameObject;
    if (lineage.contains("UnityEngine.Component"))
        return ObjectInfo::Kind::Component;
    return lineage.indexOf(kCollection) >= 0 ? ObjectInfo::Kind::Collection : ObjectInfo::Kind::Other;
}

} // namespace

ObjectInfo ObjectInfo::ofGameObject(const QString& reference)
{
    if (reference.isEmpty())
        return {};
    return {
        .reference = reference, .kind = Kind::GameObject, .type = "UnityEngine.GameObject", .gameObject = reference};
}

bool ObjectInfo::holdsBytes() const
{
    static const QRegularExpression kBytes(R"(^(s?byte\[\]|List<s?byte>)$)");
    return kind == Kind::Collection && kBytes.match(shortTypeName(type)).hasMatch();
}

QString ObjectInfo::title() const
{
    return kind == Kind::GameObject && !path.isEmpty() ? path.section(u'/', -1) : shortTypeName(type);
}

void identify(Gateway& gateway, const QString& reference, QObject* receiver,
              const std::function<void(const ObjectInfo&, const Reply&)>& handler)
{
    const QJsonObject arguments{{"type_reference", reference}, {"member_limit", 1}};
    gateway.call("inspect_type", arguments, receiver, [&gateway, reference, receiver, handler](const Reply& typed) {
        if (!typed.ok()) {
            handler({reference}, typed);
            return;
        }
        const ObjectInfo info{reference, kindOf(reference, typed.result), typed.result["full_name"].toString()};
        if (info.kind != ObjectInfo::Kind::GameObject && info.kind != ObjectInfo::Kind::Component) {
            handler(info, typed);
            return;
        }
        gateway.call("inspect_game_object", {{"reference", reference}}, receiver, [info, handler](const Reply& owner) {
            ObjectInfo placed = info;
            placed.gameObject = owner.result["reference"].toString();
            placed.path = owner.result["path"].toString();
            handler(owner.ok() ? placed : ObjectInfo{info.reference}, owner);
        });
    });
}

} // namespace playscope::app
