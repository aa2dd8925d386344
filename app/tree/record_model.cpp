#include "app/tree/record_model.h"

#include "app/widgets/look.h"

#include <QDateTime>

#include <algorithm>
#include <tuple>
#include <utility>

namespace playscope::app {

RecordModel::RecordModel(QStringList headers, QList<int> figureColumns)
    : KeyedTreeModel(std::make_unique<Node>()), m_headers(std::move(headers)), m_figureColumns(std::move(figureColumns))
{
}

void RecordModel::setEntries(std::vector<Entry> entries)
{
    if (m_given)
        m_given = entries;
    if (m_sortColumn >= 0)
        sortEntries(entries);
    applyPage(nodeAt({}), {std::move(entries)});
}

void RecordModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column < columnCount() ? column : -1;
    m_sortOrder = order;
    const auto entriesUnder = [](const auto& self, const Node& node) -> std::vector<Entry> {
        std::vector<Entry> entries;
        entries.reserve(node.children.size());
        for (const auto& child : node.children)
            entries.push_back({child->key, child->facts, self(self, *child)});
        return entries;
    };
    if (!m_given)
        m_given = entriesUnder(entriesUnder, nodeAt({}));
    setEntries(*m_given);
}

void RecordModel::sortEntries(std::vector<Entry>& entries) const
{
    struct Ranked {
        double figure;
        QString text;
        std::size_t row;
    };
    std::vector<Ranked> ranked;
    ranked.reserve(entries.size());
    for (Entry& entry : entries) {
        sortEntries(entry.children);
        QVariant value = cell(entry.facts, m_sortColumn, kSortRole);
        if (!value.isValid())
            value = cell(entry.facts, m_sortColumn, Qt::DisplayRole);
        const bool isText = value.typeId() == QMetaType::QString;
        ranked.push_back(
            {isText ? 0 : value.toDouble(), isText ? value.toString().toCaseFolded() : QString(), ranked.size()});
    }
    std::ranges::sort(ranked, [this](const Ranked& one, const Ranked& other) {
        const auto first = std::tie(one.figure, one.text);
        const auto second = std::tie(other.figure, other.text);
        if (first == second)
            return one.row < other.row;
        return m_sortOrder == Qt::AscendingOrder ? first < second : second < first;
    });
    std::vector<Entry> sorted;
    sorted.reserve(entries.size());
    for (const Ranked& each : ranked)
        sorted.push_back(std::move(entries[each.row]));
    entries = std::move(sorted);
}

QModelIndex RecordModel::rowWithKey(const QString& key) const
{
    for (const auto& child : nodeAt({}).children) {
        if (child->key == key)
            return indexOf(*child);
    }
    return {};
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
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole && m_figureColumns.contains(section))
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (role == Qt::InitialSortOrderRole && m_figureColumns.contains(section))
        return Qt::DescendingOrder;
    return role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

QVariant RecordModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::ForegroundRole && m_stale)
        return colorOf(Tone::Muted);
    if (role == Qt::TextAlignmentRole && m_figureColumns.contains(index.column()))
        return headerData(index.column(), Qt::Horizontal, role);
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
