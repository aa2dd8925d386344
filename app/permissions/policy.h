#pragma once

#include "protocol/capability.h"

#include <QJsonObject>
#include <QObject>

#include <functional>

namespace playscope::app {

class Gateway;
struct Reply;

/// The gateway's permissions. An empty identity stands for the default of all games.
class Policy : public QObject {
    Q_OBJECT

public:
    explicit Policy(Gateway& gateway);

    /// False until a gateway has told us, and while there is none.
    bool isKnown() const;
    /// What holds for the game: its own decision, or else the default.
    std::optional<Decision> decision(const QString& identity, Capability capability) const;
    bool isInherited(const QString& identity, Capability capability) const;

    /// With no decision, the game follows the default again.
    void decide(const QString& identity, Capability capability, std::optional<Decision> decision);
    void applyPreset(const QString& identity, const QString& preset);
    void reset(const QString& identity);

    /// The members listed for a game, each with `allow` or `deny`.
    QJsonObject members(const QString& identity) const;
    /// With no decision, the member leaves the list. A failure goes to `handler` alone.
    void decideMember(const QString& identity, const QString& member, std::optional<Decision> decision,
                      QObject* receiver, const std::function<void(const Reply&)>& handler);

    static QString describe(Capability capability);

signals:
    void changed();
    /// Something other than this window changed them.
    void changedElsewhere(const QString& description);
    void failed(const QString& message);

private:
    /// A request of ours that the gateway has yet to answer. Without a capability or a member, it may change
    /// every capability.
    struct Pending {
        QString identity;
        std::optional<Capability> capability;
        QString member;

        bool operator==(const Pending&) const = default;
    };

    void send(const QString& method, QJsonObject params, const Pending& pending);
    void update(const QJsonObject& permissions);
    QString foreignChanges(const QJsonObject& permissions, const QString& identity) const;

    Gateway& m_gateway;
    QJsonObject m_permissions;
    QList<Pending> m_pending;
};

} // namespace playscope::app
