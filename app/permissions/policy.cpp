#include "app/permissions/policy.h"

#include "app/link/gateway.h"
#include "app/link/wire_text.h"

#include <QMap>

namespace playscope::app {
namespace {

/// The name of what is decided for exactly this identity; empty where a game inherits.
QString ownDecision(const QJsonObject& permissions, const QString& identity, Capability capability)
{
    const QJsonValue decisions =
        identity.isEmpty() ? permissions["default"] : permissions["games"][identity]["decisions"];
    return decisions[wireName(capability)].toString();
}

} // namespace

Policy::Policy(Gateway& gateway) : m_gateway(gateway)
{
    connect(&gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method == "permissions")
            update(params);
    });
    connect(&gateway, &Gateway::closed, this, &Policy::changed);
}

bool Policy::isKnown() const
{
    return m_gateway.isOpen() && !m_permissions.isEmpty();
}

std::optional<Decision> Policy::decision(const QString& identity, Capability capability) const
{
    const QString deciding = isInherited(identity, capability) ? QString() : identity;
    return parseDecision(ownDecision(m_permissions, deciding, capability).toStdString());
}

bool Policy::isInherited(const QString& identity, Capability capability) const
{
    return !identity.isEmpty() && ownDecision(m_permissions, identity, capability).isEmpty();
}

void Policy::decide(const QString& identity, Capability capability, std::optional<Decision> decision)
{
    const QJsonObject decisions{{wireName(capability), decision ? wireName(*decision) : QJsonValue()}};
    send("permissions.set", {{"decisions", decisions}}, {identity, capability});
}

void Policy::applyPreset(const QString& identity, const QString& preset)
{
    send("permissions.preset", {{"preset", preset}}, {identity});
}

void Policy::reset(const QString& identity)
{
    send("permissions.reset", {}, {identity});
}

QJsonObject Policy::members(const QString& identity) const
{
    return m_permissions["games"][identity]["members"].toObject();
}

void Policy::decideMember(const QString& identity, const QString& member, std::optional<Decision> decision,
                          QObject* receiver, const std::function<void(const Reply&)>& handler)
{
    const Pending pending{.identity = identity, .member = member};
    const QJsonObject params{
        {"identity", identity}, {"member", member}, {"decision", decision ? wireName(*decision) : QJsonValue()}};
    m_pending.append(pending);
    m_gateway.request("permissions.member", params, this,
                      [this, pending, handler, waiting = QPointer(receiver)](const Reply& reply) {
                          if (reply.ok())
                              update(reply.result);
                          m_pending.removeOne(pending);
                          if (waiting)
                              handler(reply);
                      });
}

QString Policy::describe(Capability capability)
{
    switch (capability) {
    case Capability::Read:
        return tr("See objects, fields and logs");
    case Capability::Discovery:
        return tr("Search types, members and instances");
    case Capability::Properties:
        return tr("Run property getters and setters");
    case Capability::Writes:
        return tr("Change fields and objects");
    case Capability::Tracing:
        return tr("Record calls of methods");
    case Capability::Invocation:
        return tr("Call the game's methods");
    case Capability::Destructive:
        return tr("Destroy objects and load scenes");
    case Capability::Screen:
        return tr("Take screenshots");
    case Capability::Input:
        return tr("Click and type in the game");
    case Capability::Scripting:
        return tr("Run JavaScript on the game");
    case Capability::Editor:
        return tr("Compile, test and play in an Editor");
    case Capability::Export:
        break;
    }
    return tr("Write captures and reports to files");
}

void Policy::send(const QString& method, QJsonObject params, const Pending& pending)
{
    if (!pending.identity.isEmpty())
        params.insert("identity", pending.identity);
    m_pending.append(pending);
    m_gateway.request(method, params, this, [this, pending](const Reply& reply) {
        if (reply.ok())
            update(reply.result);
        else
            emit failed(reply.message);
        m_pending.removeOne(pending);
    });
}

void Policy::update(const QJsonObject& permissions)
{
    QStringList identities = permissions["games"].toObject().keys() + m_permissions.value("games").toObject().keys();
    identities.prepend(QString());
    identities.removeDuplicates();
    QStringList changes;
    for (const QString& identity : std::as_const(identities))
        changes << foreignChanges(permissions, identity);
    changes.removeAll(QString());

    const bool isFirst = std::exchange(m_permissions, permissions).isEmpty();
    emit changed();
    if (!isFirst && !changes.isEmpty())
        emit changedElsewhere(tr("Permissions were changed outside this window. %1").arg(changes.join(u' ')));
}

QString Policy::foreignChanges(const QJsonObject& permissions, const QString& identity) const
{
    // The capabilities under each new decision. "allow", which matters most, sorts first.
    QMap<QString, QStringList> moved;
    for (const Capability capability : kCapabilities) {
        const QString now = ownDecision(permissions, identity, capability);
        const bool isOurs = m_pending.contains(Pending{identity}) || m_pending.contains(Pending{identity, capability});
        if (!isOurs && now != ownDecision(m_permissions, identity, capability))
            moved[now.isEmpty() ? tr("inherit") : now] << wireName(capability);
    }
    const QJsonObject before = members(identity);
    const QJsonObject after = permissions["games"][identity]["members"].toObject();
    QStringList listed = before.keys() + after.keys();
    listed.removeDuplicates();
    for (const QString& member : std::as_const(listed)) {
        if (before[member] != after[member] && !m_pending.contains(Pending{.identity = identity, .member = member}))
            moved[after[member].toString(tr("unlist"))] << member;
    }
    QStringList changes;
    for (auto each = moved.cbegin(); each != moved.cend(); ++each)
        changes << each.key() + u' ' + each->join(QStringLiteral(", "));
    if (changes.isEmpty())
        return {};
    const QString name =
        permissions["games"][identity]["name"].toString(m_permissions["games"][identity]["name"].toString(identity));
    return tr("For %1: %2.").arg(identity.isEmpty() ? tr("all games") : name, changes.join(QStringLiteral("; ")));
}

} // namespace playscope::app
