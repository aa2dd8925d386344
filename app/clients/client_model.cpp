#include "app/clients/client_model.h"

#include "app/widgets/look.h"

#include <QDateTime>

namespace playscope::app {
namespace {

/// A client of the sessionless revision has no connection between its calls.
constexpr qint64 kRecentMs = 60'000;

qint64 millisecondsSince(const QJsonValue& time)
{
    return std::max<qint64>(0, QDateTime::currentMSecsSinceEpoch() - time.toInteger());
}

bool awaitsPerson(const QJsonObject& client)
{
    const QJsonArray running = client["running"].toArray();
    return std::any_of(running.begin(), running.end(),
                       [](const QJsonValue& call) { return call["awaits_person"].toBool(); });
}

std::pair<QString, Tone> stateOf(const QJsonObject& client)
{
    if (client["revoked"].toBool())
        return {ClientModel::tr("Revoked"), Tone::Bad};
    if (awaitsPerson(client))
        return {ClientModel::tr("Asking you"), Tone::Warning};
    if (client["running_count"].toInt() > 0)
        return {ClientModel::tr("Working"), Tone::Accent};
    if (client["connections"].toInt() > 0)
        return {ClientModel::tr("Connected"), Tone::Good};
    return ClientModel::isConnected(client) ? std::pair(ClientModel::tr("Active"), Tone::Good)
                                            : std::pair(ClientModel::tr("Gone"), Tone::Muted);
}

QString doingOf(const QJsonObject& client)
{
    QStringList calls;
    for (const QJsonValue call : client["running"].toArray()) {
        const QString game = call["target_name"].toString();
        const QString what =
            game.isEmpty() ? call["tool"].toString() : ClientModel::tr("%1 in %2").arg(call["tool"].toString(), game);
        calls << ClientModel::tr("%1 (%2 s)").arg(what, countText(millisecondsSince(call["time"]) / 1000));
    }
    if (const qint64 more = client["running_count"].toInteger() - calls.size(); more > 0)
        calls << ClientModel::tr("%1 more").arg(countText(more));
    if (!calls.isEmpty() || client["last_tool"].toString().isEmpty())
        return calls.join(QStringLiteral(", "));
    return ClientModel::tr("Last: %1 at %2")
        .arg(client["last_tool"].toString(), clockText({{"time_ms", client["last_time"]}}));
}

QString routeOf(const QJsonObject& client)
{
    if (client["origin"] != "http")
        return client["origin"] == "cli" ? ClientModel::tr("Command line") : QStringLiteral("stdio");
    return client["address"].toString().isEmpty() ? QStringLiteral("HTTP")
                                                  : ClientModel::tr("HTTP from %1").arg(client["address"].toString());
}

} // namespace

bool ClientModel::isConnected(const QJsonObject& client)
{
    return !client["revoked"].toBool() &&
           (client["connections"].toInt() > 0 || client["running_count"].toInt() > 0 ||
            (client["origin"] == "http" && millisecondsSince(client["last_time"]) < kRecentMs));
}

QVariant ClientModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool isCount = column == CallsColumn || column == RefusedColumn;
    switch (role) {
    case Qt::DisplayRole:
        if (isCount)
            return countText(record[column == CallsColumn ? "calls" : "refused"].toInteger());
        if (column == DoingColumn)
            return doingOf(record);
        return column == NameColumn ? record["name"].toString()
                                    : (column == RouteColumn ? routeOf(record) : stateOf(record).first);
    case kNoteRole:
        return column == NameColumn ? record["program"].toString() : QVariant();
    case Qt::ToolTipRole:
        if (column == RouteColumn && !record["revision"].toString().isEmpty())
            return tr("%1, MCP revision %2").arg(routeOf(record), record["revision"].toString());
        return {};
    case Qt::DecorationRole:
        if (column == DoingColumn && !doingOf(record).isEmpty())
            return record["running_count"].toInt() > 0 ? iconOf("play", Tone::Accent) : iconOf("clock");
        return column == NameColumn ? iconOf(record["origin"] == "cli" ? "terminal" : "plug", stateOf(record).second)
                                    : QVariant();
    case kSortRole:
        return isCount ? record[column == CallsColumn ? "calls" : "refused"].toDouble() : QVariant();
    case Qt::ForegroundRole:
        if (column == StateColumn)
            return colorOf(stateOf(record).second);
        return column == DoingColumn && record["running_count"].toInt() == 0 ? colorOf(Tone::Muted) : QVariant();
    default:
        return {};
    }
}

} // namespace playscope::app
