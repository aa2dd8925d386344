#pragma once

#include "app/targets/target_state.h"

#include <QAbstractListModel>
#include <QJsonObject>

#include <optional>

namespace playscope::app {

class Gateway;

struct Target {
    QString id;
    QString name;
    QString identity;
    qint64 pid = 0;
    TargetState state{};
    QString reason;
    /// The engine's version and its scripting backend.
    QString engine;
    qint64 domainGeneration = 0;
    bool isEditor = false;
    bool isPhone = false;

    bool operator==(const Target&) const = default;
};

/// Why a panel cannot show live data, and what the person can do.
struct Obstacle {
    QString title;
    QString hint;

    QString sentence() const;
};

/// The gateway's targets, and the one that the panels show. That one stays listed after it has exited.
class TargetModel : public QAbstractListModel {
    Q_OBJECT

public:
    explicit TargetModel(Gateway& gateway);

    const QList<Target>& targets() const { return m_targets; }
    /// Null if there is none. Valid until the list next changes.
    const Target* current() const;
    QModelIndex currentIndex() const;
    void setCurrent(const QString& id);
    /// Nothing while the current target answers.
    std::optional<Obstacle> obstacle() const;

    static QString stateText(TargetState state);

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// A list came from the gateway.
    void listed();
    void currentChanged();
    /// The current target is an Editor that has reloaded its scripts. It comes before `referencesExpired`.
    void reloaded();
    /// No reference that a panel holds is of use any longer. Follows `currentChanged` and `reloaded`.
    void referencesExpired();
    /// `obstacle` may differ. Follows `currentChanged` too.
    void availabilityChanged();

private:
    void update(const QJsonArray& list);
    void store(const Target& target);
    void dropDeparted();
    int rowOf(const QString& id) const;

    QList<Target> m_targets;
    /// The ids in the gateway's last list.
    QStringList m_present;
    QString m_currentId;
    /// That list came from a gateway which is still there.
    bool m_upToDate = false;
};

} // namespace playscope::app
