#include "app/access/access_models.h"

#include "app/language/terms.h"
#include "app/widgets/look.h"
#include "protocol/capability.h"

#include <QDateTime>
#include <QLocale>

#include <limits>

namespace playscope::app {
namespace {

QStringList wordsOf(const QJsonValue& array)
{
    return array.toVariant().toStringList();
}

bool hasAll(const QStringList& list, const QStringList& wanted)
{
    return std::ranges::all_of(wanted, [&list](const QString& each) { return list.contains(each); });
}

} // namespace

QString momentText(const QJsonValue& time)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(time.toInteger()), QLocale::ShortFormat);
}

QString TokenModel::capabilitiesText(const QJsonObject& token)
{
    const QStringList names = wordsOf(token["capabilities"]);
    if (names.size() == std::ssize(kCapabilities))
        return tr("everything");
    return names.isEmpty() ? tr("nothing") : termsText(names);
}

QString TokenModel::gamesText(const QJsonObject& token)
{
    if (!token["targets"].isObject())
        return tr("all games");
    const QJsonObject targets = token["targets"].toObject();
    QStringList names;
    for (auto each = targets.begin(); each != targets.end(); ++each)
        names << (each->toString().isEmpty() ? each.key() : each->toString());
    return names.isEmpty() ? tr("no game") : names.join(", ");
}

bool TokenModel::isWider(const QJsonObject& token, const QJsonObject& earlier)
{
    if (!hasAll(wordsOf(earlier["capabilities"]), wordsOf(token["capabilities"])) ||
        (earlier["expired"].toBool() && !token["expired"].toBool()))
        return true;
    return earlier["targets"].isObject() &&
           (!token["targets"].isObject() ||
            !hasAll(earlier["targets"].toObject().keys(), token["targets"].toObject().keys()));
}

QVariant TokenModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool isExpired = record["expired"].toBool();
    const bool isGrant = record.contains("oauth");
    if (role == Qt::ForegroundRole && isExpired)
        return colorOf(Tone::Muted);
    if (role == kNoteRole && column == NameColumn && isGrant)
        return tr("OAuth");
    if (role == Qt::ToolTipRole && column == NameColumn && isGrant)
        return tr("%1\n%2").arg(record["oauth"]["client_name"].toString(), record["oauth"]["client_id"].toString());
    if (role == Qt::ToolTipRole && column == ExpiresColumn && isGrant)
        return momentText(record["expires"]);
    if (role == kSortRole && column == ExpiresColumn)
        return record["expires"].toInteger() == 0 ? std::numeric_limits<double>::max() : record["expires"].toDouble();
    if (role != Qt::DisplayRole)
        return {};
    switch (column) {
    case NameColumn:
        return record["name"].toString();
    case CapabilitiesColumn:
        return capabilitiesText(record);
    case GamesColumn:
        return gamesText(record);
    default:
        if (isExpired || record["expires"].toInteger() == 0)
            return isExpired ? tr("expired") : tr("never");
        return isGrant ? tr("if left unused") : momentText(record["expires"]);
    }
}

QVariant OAuthClientModel::cell(const QJsonObject& record, int column, int role) const
{
    if (role == kNoteRole && column == NameColumn)
        return record["registration"] == "person" ? tr("by you") : tr("by itself");
    if (role != Qt::DisplayRole)
        return {};
    if (column == CallbacksColumn)
        return wordsOf(record["redirect_uris"]).join(", ");
    return record[column == NameColumn ? "name" : "id"].toString();
}

} // namespace playscope::app
