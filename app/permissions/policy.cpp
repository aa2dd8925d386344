#include "app/permissions/policy.h"

#include "app/language/terms.h"
#include "app/link/gateway.h"
#include "app/link/wire_text.h"
#include "app/shell/navigator.h"
#include "app/shell/panel.h"

namespace playscope::app {
namespace {

QJsonValue entryOf(const QJsonObject& permissions, const PolicySubject& subject)
{
    return subject.client.isEmpty() ? permissions["games"][subject.identity] : permissions["clients"][subject.client];
}

/// The name of what is decided for exactly this subject; empty where it inherits.
QString ownDecision(const QJsonObject& permissions, const PolicySubject& subject, Capability capability)
{
    const QJsonValue decisions =
        subject == PolicySubject() ? permissions["default"] : entryOf(permissions, subject)["decisions"];
    return decisions[wireName(capability)].toString();
}

} // namespace

Policy::Policy(Gateway& gateway) : m_gateway(gateway)
{
    connect(&gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method == "permissions")
            update(params);
        if (method == "tokens") {
            m_tokens = params["tokens"].toArray();
            emit changed();
        }
    });
    connect(&gateway, &Gateway::closed, this, &Policy::changed);
}

Policy& Policy::sharedBy(const Workbench& workbench)
{
    auto* policy = workbench.navigator.findChild<Policy*>();
    if (!policy) {
        policy = new Policy(workbench.gateway);
        policy->setParent(&workbench.navigator);
    }
    return *policy;
}

bool Policy::isKnown() const
{
    return m_gateway.isOpen() && !m_permissions.isEmpty();
}

std::optional<Decision> Policy::decision(const PolicySubject& subject, Capability capability) const
{
    const bool inherits = isInherited(subject, capability);
    if (inherits && !subject.client.isEmpty())
        return Decision::Allow;
    return parseDecision(ownDecision(m_permissions, inherits ? PolicySubject() : subject, capability).toStdString());
}

bool Policy::isInherited(const PolicySubject& subject, Capability capability) const
{
    return subject != PolicySubject() && ownDecision(m_permissions, subject, capability).isEmpty();
}

QMap<QString, QString> Policy::games() const
{
    QMap<QString, QString> names;
    const QJsonObject games = m_permissions["games"].toObject();
    for (auto game = games.begin(); game != games.end(); ++game)
        names.insert(game.key(), game->toObject().value("name").toString());
    return names;
}

QList<Policy::Client> Policy::clients() const
{
    QList<Client> clients{{"stdio", tr("Clients on stdio")}, {"cli", tr("playscope call")}};
    for (const QJsonValue token : m_tokens)
        clients.append({token["id"].toString(), token["name"].toString()});
    return clients;
}

bool Policy::isInToken(const QString& principal, Capability capability) const
{
    return std::none_of(m_tokens.begin(), m_tokens.end(), [&](const QJsonValue& token) {
        return token["id"] == principal && !token["capabilities"].toArray().contains(wireName(capability));
    });
}

void Policy::decide(const PolicySubject& subject, Capability capability, std::optional<Decision> decision)
{
    const QJsonObject decisions{{wireName(capability), decision ? wireName(*decision) : QJsonValue()}};
    send("permissions.set", {{"decisions", decisions}}, {subject, capability});
}

void Policy::applyPreset(const PolicySubject& subject, const QString& preset)
{
    send("permissions.preset", {{"preset", preset}}, {subject});
}

void Policy::reset(const PolicySubject& subject)
{
    send("permissions.reset", {}, {subject});
}

void Policy::setCutOff(bool isCutOff)
{
    ++m_pendingSwitches;
    m_gateway.request("clients.cut_off", {{"cut_off", isCutOff}}, this, [this](const Reply& reply) {
        if (!reply.ok())
            emit failed(reply.message);
        // Clients may have been cut off although that could not be stored.
        m_gateway.request("permissions.get", {}, this, [this](const Reply& now) {
            if (now.ok())
                update(now.result);
            --m_pendingSwitches;
        });
    });
}

QJsonObject Policy::members(const QString& identity) const
{
    return m_permissions["games"][identity]["members"].toObject();
}

void Policy::decideMember(const QString& identity, const QString& member, std::optional<Decision> decision,
                          QObject* receiver, const std::function<void(const Reply&)>& handler)
{
    const Pending pending{.subject = {identity}, .member = member};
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
        return tr("Search the members of all types");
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

QString Policy::textOf(Decision decision)
{
    return decision == Decision::Allow ? tr("Allow") : (decision == Decision::Ask ? tr("Ask") : tr("Deny"));
}

Tone Policy::toneOf(Decision decision)
{
    return decision == Decision::Allow ? Tone::Good : (decision == Decision::Ask ? Tone::Accent : Tone::Bad);
}

QList<std::pair<QString, QString>> Policy::presets()
{
    return {{"read-only", tr("&Read Only")},
            {"default", tr("Read, and &Ask for the Rest")},
            {"full", tr("Allow &Everything")}};
}

void Policy::send(const QString& method, QJsonObject params, const Pending& pending)
{
    if (!pending.subject.identity.isEmpty())
        params.insert("identity", pending.subject.identity);
    if (!pending.subject.client.isEmpty())
        params.insert("client", pending.subject.client);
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
    QStringList changes{foreignChanges(permissions, {})};
    for (const QString kind : {"games", "clients"}) {
        QStringList keys = permissions[kind].toObject().keys() + m_permissions.value(kind).toObject().keys();
        keys.removeDuplicates();
        for (const QString& key : std::as_const(keys))
            changes << foreignChanges(permissions,
                                      kind == "games" ? PolicySubject{.identity = key} : PolicySubject{.client = key});
    }
    if (m_pendingSwitches == 0 && m_permissions.value("cut_off").toBool() && !permissions["cut_off"].toBool())
        changes << tr("Clients are let in again.");
    changes.removeAll(QString());

    const bool isFirst = std::exchange(m_permissions, permissions).isEmpty();
    emit changed();
    if (!isFirst && !changes.isEmpty())
        emit changedElsewhere(tr("Permissions were changed outside this window. %1").arg(changes.join(u' ')));
}

QString Policy::foreignChanges(const QJsonObject& permissions, const PolicySubject& subject) const
{
    // The capabilities under each new decision. "allow", which matters most, sorts first.
    QMap<QString, QStringList> moved;
    for (const Capability capability : kCapabilities) {
        const QString now = ownDecision(permissions, subject, capability);
        const bool isOurs = m_pending.contains(Pending{subject}) || m_pending.contains(Pending{subject, capability});
        if (!isOurs && now != ownDecision(m_permissions, subject, capability))
            moved[now.isEmpty() ? tr("inherit") : now] << wireName(capability);
    }
    const QJsonObject before = members(subject.identity);
    const QJsonObject after = entryOf(permissions, subject)["members"].toObject();
    QStringList listed = before.keys() + after.keys();
    listed.removeDuplicates();
    for (const QString& member : std::as_const(listed)) {
        if (before[member] != after[member] && !m_pending.contains(Pending{.subject = subject, .member = member}))
            moved[after[member].toString(tr("unlist"))] << member;
    }
    QStringList changes;
    for (auto each = moved.cbegin(); each != moved.cend(); ++each)
        changes << tr("%1 %2", "a decision, and what it is for").arg(termText(each.key()), termsText(*each));
    if (changes.isEmpty())
        return {};
    const QString name = entryOf(permissions, subject)["name"].toString(
        entryOf(m_permissions, subject)["name"].toString(subject.identity));
    return tr("For %1: %2.")
        .arg(subject == PolicySubject() ? tr("all games") : name, changes.join(QStringLiteral("; ")));
}

} // namespace playscope::app
