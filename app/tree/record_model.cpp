#include "app/tree/record_model.h"

#include "app/widgets/look.h"

#include <QDateTime>

namespace playscope::app {

RecordModel::RecordModel(QStringList headers) : KeyedTreeModel(std::make_unique<Node>()), m_headers(std::move(headers))
{
}

void RecordModel::setRecords(const QJsonArray& records, const QString& keyName)
{
    std::vector<Entry> entries;
    for (const QJsonValue each : records) {
        const QString key = keyName.isEmpty() ? QString::number(entries.size()) : each[keyName].toVariant().toString();
        entries.push_back({key, each.toObject()});
    }
    setEntries(std::move(entries));
}

void RecordModel::setStale(bool stale)
{
    if (std::exchange(m_stale, stale) != stale && rowCount() > 0)
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QVariant RecordModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::ForegroundRole && m_stale)
        return colorOf(Tone::Muted);
    const QJsonObject& facts = nodeAt(index).facts;
    QVariant shown = cell(facts, index.column(), role);
    if (role == Qt::ToolTipRole)
        return plainToolTip((shown.isValid() ? shown : cell(facts, index.column(), Qt::DisplayRole)).toString());
    return role == kReferenceRole && !shown.isValid() ? facts["reference"].toString() : shown;
}

QString clockText(const QJsonObject& record, bool withMilliseconds)
{
    return QDateTime::fromMSecsSinceEpoch(qRound64(record["time_ms"].toDouble()))
        .toString(withMilliseconds ? u"HH:mm:ss.zzz" : u"HH:mm:ss");
}

} // namespace playscope::app
