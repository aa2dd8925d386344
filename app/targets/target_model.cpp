#include "app/targets/target_model.h"

#include "app/link/gateway.h"
#include "app/phones/phone_dialogs.h"
#include "app/targets/found_games.h"
#include "app/tree/visible_row.h"
#include "app/widgets/look.h"
#include "protocol/target.h"

#include <QJsonArray>

namespace playscope::app {
namespace {

Target targetFrom(const QJsonValue& json)
{
    const QString backend = json["backend"] == "il2cpp" ? "IL2CPP" : json["backend"] == "mono" ? "Mono" : "";
    const QString version = json["unity_version"].toString();
    return {
        .id = json["id"].toString(),
        .name = json["name"].toString(),
        .identity = json["identity"].toString(),
        .pid = json["pid"].toInteger(),
        .state = parseTargetState(json["state"].toString().toStdString()).value_or(TargetState::Unsupported),
        .reason = json["reason"].toString(),
        .engine = version.isEmpty() ? backend : QStringLiteral("Unity %1 · %2").arg(version, backend),
        .domainGeneration = json["domain_generation"].toInteger(),
        .isEditor = json["kind"] == "editor",
        .isPhone = json["kind"] == "phone",
    };
}

QIcon iconFor(TargetState state)
{
    switch (state) {
    case TargetState::Starting:
    case TargetState::Reloading:
        return iconOf("clock", Tone::Accent);
    case TargetState::Ready:
        return iconOf("play", Tone::Good);
    case TargetState::Suspended:
        return iconOf("pause", Tone::Warning);
    case TargetState::Blocked:
    case TargetState::Unresponsive:
    case TargetState::Unreachable:
    case TargetState::Unauthorized:
        return iconOf("warning", Tone::Warning);
    case TargetState::Unsupported:
        return iconOf("refused", Tone::Bad);
    case TargetState::Exited:
        break;
    }
    return iconOf("stop");
}

} // namespace

TargetModel::TargetModel(Gateway& gateway)
{
    connect(&gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method == "targets")
            update(params["targets"].toArray());
    });
    connect(&gateway, &Gateway::closed, this, [this] {
        m_upToDate = false;
        if (!m_targets.isEmpty())
            emit dataChanged(index(0), index(rowCount() - 1));
        emit availabilityChanged();
    });
}

const Target* TargetModel::current() const
{
    const int row = rowOf(m_currentId);
    return row < 0 ? nullptr : &m_targets[row];
}

QModelIndex TargetModel::currentIndex() const
{
    return index(rowOf(m_currentId));
}

void TargetModel::setCurrent(const QString& id)
{
    if (id == m_currentId || rowOf(id) < 0)
        return;
    m_currentId = id;
    // The view whose click brought us here is still using its rows.
    QMetaObject::invokeMethod(this, &TargetModel::dropDeparted, Qt::QueuedConnection);
    emit currentChanged();
    emit referencesExpired();
    emit availabilityChanged();
}

QString Obstacle::sentence() const
{
    return TargetModel::tr("%1. %2").arg(title, hint);
}

std::optional<Obstacle> TargetModel::obstacle() const
{
    const Target* target = current();
    if (!target) {
        return Obstacle{tr("No target"), m_targets.isEmpty() ? tr("Launch a game, or run the demo from the File menu.")
                                                             : tr("Choose a game in the Targets panel.")};
    }
    if (target->state == TargetState::Exited)
        return Obstacle{tr("The game has exited"), tr("What was last read stays here.")};
    if (!m_upToDate)
        return Obstacle{tr("No gateway"), tr("The view goes on when the gateway is back.")};
    if (target->state == TargetState::Ready)
        return std::nullopt;
    return Obstacle{stateText(target->state),
                    target->reason.isEmpty() ? tr("Waiting for the game to run a frame.") : target->reason};
}

int TargetModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_targets.size());
}

QVariant TargetModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Target& target = m_targets[index.row()];
    const bool known = m_upToDate || target.state == TargetState::Exited;
    const QString state = known ? stateText(target.state) : tr("Unknown");
    const QString process = target.isPhone ? tr("phone") : tr("pid %1").arg(target.pid);
    const bool isSelfEvident = target.reason.isEmpty() || target.state == TargetState::Exited;
    const bool offersPairing = target.state == TargetState::Unauthorized && waitsForPairing(target.id);
    switch (role) {
    case Qt::DisplayRole:
        return target.name;
    case Qt::DecorationRole:
        return known ? iconFor(target.state) : iconOf("clock");
    case kNoteRole:
    case Qt::AccessibleDescriptionRole:
        return QStringList{state, isSelfEvident ? process : target.reason}.join(QStringLiteral(" · "));
    case kButtonRole:
        return offersPairing ? tr("Pair…") : QVariant();
    case kGameRole:
        if (!offersPairing)
            return {};
        return QJsonObject{{"id", target.id}, {"name", target.name}, {"steps", QJsonArray{"pair"}}};
    case Qt::ToolTipRole:
        return plainToolTip(QStringList{target.name, target.engine, process, target.identity, state, target.reason}
                                .join(u'\n')
                                .trimmed());
    default:
        return {};
    }
}

void TargetModel::update(const QJsonArray& list)
{
    QStringList ready;
    bool oneBecameReady = false;
    m_upToDate = true;
    m_present.clear();
    const qint64 formerDomain = current() ? current()->domainGeneration : 0;
    for (const QJsonValue json : list) {
        const Target target = targetFrom(json);
        if (target.state == TargetState::Ready) {
            const int row = rowOf(target.id);
            oneBecameReady |= row < 0 || m_targets[row].state != TargetState::Ready;
            ready << target.id;
        }
        m_present << target.id;
        store(target);
    }

    const bool hasLeft = current() && !m_present.contains(m_currentId);
    if (hasLeft) {
        Target left = *current();
        // A phone that leaves the list has not been seen to exit.
        const bool mayBeRunning = left.isPhone && left.state != TargetState::Exited;
        left.state = mayBeRunning ? TargetState::Unreachable : TargetState::Exited;
        left.reason = mayBeRunning ? tr("It is no longer listed. Choose another target, or plug it in.") : QString();
        store(left);
    }
    dropDeparted();
    if (current() && current()->domainGeneration != formerDomain) {
        emit reloaded();
        emit referencesExpired();
    }

    // An exited game's last data gives way to a new game, but not to one that was running beside it.
    if (ready.size() == 1 && (!current() || ((hasLeft || current()->state == TargetState::Exited) && oneBecameReady)))
        setCurrent(ready.first());
    emit availabilityChanged();
    emit listed();
}

void TargetModel::store(const Target& target)
{
    if (const int row = rowOf(target.id); row >= 0) {
        m_targets[row] = target;
        emit dataChanged(index(row), index(row));
        return;
    }
    beginInsertRows({}, rowCount(), rowCount());
    m_targets.append(target);
    endInsertRows();
}

void TargetModel::dropDeparted()
{
    for (int row = rowCount() - 1; row >= 0; --row) {
        if (m_targets[row].id == m_currentId || m_present.contains(m_targets[row].id))
            continue;
        beginRemoveRows({}, row, row);
        m_targets.removeAt(row);
        endRemoveRows();
    }
}

int TargetModel::rowOf(const QString& id) const
{
    const auto found = std::ranges::find(m_targets, id, &Target::id);
    return found == m_targets.end() ? -1 : static_cast<int>(found - m_targets.begin());
}

QString TargetModel::stateText(TargetState state)
{
    switch (state) {
    case TargetState::Starting:
        return tr("Starting");
    case TargetState::Ready:
        return tr("Ready");
    case TargetState::Reloading:
        return tr("Reloading");
    case TargetState::Blocked:
        return tr("Blocked");
    case TargetState::Unreachable:
        return tr("Unreachable");
    case TargetState::Unauthorized:
        return tr("Not authorised");
    case TargetState::Suspended:
        return tr("Suspended");
    case TargetState::Unresponsive:
        return tr("Not responding");
    case TargetState::Unsupported:
        return tr("Not supported");
    case TargetState::Exited:
        break;
    }
    return tr("Exited");
}

} // namespace playscope::app
