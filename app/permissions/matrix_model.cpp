#include "app/permissions/matrix_model.h"

#include "app/language/terms.h"
#include "app/link/wire_text.h"
#include "app/targets/target_model.h"
#include "app/widgets/look.h"

#include <QDateTime>
#include <QMap>

namespace playscope::app {
namespace {

QStringList headings()
{
    QStringList names{MatrixModel::tr("For")};
    for (const Capability capability : kCapabilities)
        names << termText(wireName(capability));
    return names;
}

PolicySubject subjectOf(const QJsonObject& record)
{
    return {record["identity"].toString(), record["client"].toString()};
}

} // namespace

MatrixModel::MatrixModel(Policy& policy, TargetModel& targets)
    : RecordModel(headings()), m_policy(policy), m_targets(targets)
{
    connect(&policy, &Policy::changed, this, &MatrixModel::listSubjects);
    connect(&targets, &TargetModel::listed, this, &MatrixModel::listSubjects);
    listSubjects();
}

PolicySubject MatrixModel::subjectAt(const QModelIndex& index) const
{
    return subjectOf(record(index));
}

std::optional<Capability> MatrixModel::capabilityAt(const QModelIndex& index)
{
    return index.column() > 0 ? std::optional(kCapabilities[index.column() - 1]) : std::nullopt;
}

void MatrixModel::listSubjects()
{
    if (!m_policy.isKnown())
        return setEntries({});
    QMap<QString, QString> games = m_policy.games();
    for (const Target& target : m_targets.targets()) {
        if (!target.identity.isEmpty())
            games.insert(target.identity, target.name);
    }

    std::vector<Entry> rows{{"default", {{"name", tr("All games")}, {"note", tr("the default")}}}};
    for (auto game = games.cbegin(); game != games.cend(); ++game)
        rows.push_back({"game:" + game.key(), {{"identity", game.key()}, {"name", *game}, {"note", game.key()}}});
    for (const Policy::Client& client : m_policy.clients())
        rows.push_back({"client:" + client.principal,
                        {{"client", client.principal}, {"name", client.name}, {"note", tr("at most")}}});
    setEntries(std::move(rows));
    // The cells come from the policy, so they change while their rows do not.
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QVariant MatrixModel::cell(const QJsonObject& record, int column, int role) const
{
    const PolicySubject subject = subjectOf(record);
    const bool isClient = !subject.client.isEmpty();
    if (column == 0) {
        if (role == Qt::DecorationRole)
            return iconOf(isClient ? "plug" : (subject.identity.isEmpty() ? "table" : "play"));
        if (role == Qt::ToolTipRole || role == kNoteRole)
            return record["note"].toString();
        return role == Qt::DisplayRole ? record["name"].toString() : QVariant();
    }

    const Capability capability = kCapabilities[column - 1];
    const bool isOwn = !m_policy.isInherited(subject, capability);
    const bool isOutsideToken = isClient && !m_policy.isInToken(subject.client, capability);
    const Decision decision = m_policy.decision(subject, capability).value_or(Decision::Deny);
    switch (role) {
    case Qt::DisplayRole:
        if (isOutsideToken)
            return tr("No scope");
        return isClient && !isOwn ? tr("As game") : Policy::textOf(decision);
    case Qt::FontRole:
        return isOwn && !isOutsideToken ? boldFont() : QVariant();
    case Qt::ForegroundRole:
        return colorOf(isOwn && !isOutsideToken ? Policy::toneOf(decision) : Tone::Muted);
    case Qt::ToolTipRole:
        if (isOutsideToken)
            return tr("%1. This client's token does not include it.").arg(Policy::describe(capability));
        if (isOwn)
            return Policy::describe(capability);
        return (isClient ? tr("%1. Each game's row decides.") : tr("%1. Inherited from the default."))
            .arg(Policy::describe(capability));
    default:
        return {};
    }
}

QVariant ApprovedCallModel::cell(const QJsonObject& record, int column, int role) const
{
    const auto shown = [&record](const char* name) { return record["shown"][QLatin1String(name)].toString(); };
    if (column == CallColumn && role == Qt::ToolTipRole)
        return QStringList{shown("tool"), shown("summary"), shown("arguments")}.join(u'\n');
    if (column == CallColumn && role == kNoteRole)
        return shown("arguments");
    if (role != Qt::DisplayRole)
        return {};
    if (column != UntilColumn)
        return shown(column == ClientColumn ? "client" : (column == GameColumn ? "target_name" : "tool"));
    const qint64 expires = record["expires"].toInteger();
    return expires == 0 ? tr("Always") : QDateTime::fromMSecsSinceEpoch(expires).toString(u"HH:mm");
}

} // namespace playscope::app
