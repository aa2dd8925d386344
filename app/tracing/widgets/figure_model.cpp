#include "app/tracing/widgets/figure_model.h"

#include "app/tracing/source/trace_facts.h"
#include "app/widgets/look.h"

#include <QHash>
#include <QLocale>

#include <algorithm>

namespace playscope::app {

using Unit = FigureColumn::Unit;

FigureModel::FigureModel(QString key, QList<FigureColumn> columns)
    : m_key(std::move(key)), m_columns(std::move(columns))
{
}

void FigureModel::setRows(const QList<QJsonObject>& rows)
{
    QHash<QString, QJsonObject> unplaced;
    QStringList keys;
    for (const QJsonObject& facts : rows) {
        // Keys should differ, but a row must not vanish if they do not.
        QString key = facts[m_key].toVariant().toString();
        while (unplaced.contains(key))
            key += u'+';
        unplaced.insert(key, facts);
        keys << key;
    }

    // The rows that leave go to the end first: after a filter they may be in thousands of runs.
    std::vector<int> order;
    std::vector<int> leaving;
    for (int row = 0; row < rowCount(); ++row)
        (unplaced.contains(m_rows[row].key) ? order : leaving).push_back(row);
    if (!leaving.empty()) {
        const int staying = static_cast<int>(order.size());
        order.insert(order.end(), leaving.begin(), leaving.end());
        permute(order);
        beginRemoveRows({}, staying, rowCount() - 1);
        m_rows.resize(staying);
        endRemoveRows();
    }
    for (Row& row : m_rows)
        row.facts = unplaced.take(row.key);
    if (!m_rows.isEmpty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));

    if (!unplaced.isEmpty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(unplaced.size()) - 1);
        for (const QString& key : std::as_const(keys)) {
            if (unplaced.contains(key))
                m_rows.append({key, unplaced[key]});
        }
        endInsertRows();
    }
    applyOrder();
}

int FigureModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int FigureModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant FigureModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount())
        return {};
    const bool isName = m_columns[section].unit == Unit::Method;
    if (role == Qt::TextAlignmentRole)
        return static_cast<int>((isName ? Qt::AlignLeft : Qt::AlignRight) | Qt::AlignVCenter);
    if (role == Qt::InitialSortOrderRole)
        return isName ? Qt::AscendingOrder : Qt::DescendingOrder;
    return role == Qt::DisplayRole ? m_columns[section].title : QVariant();
}

QVariant FigureModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QJsonObject& facts = m_rows[index.row()].facts;
    const Unit unit = m_columns[index.column()].unit;
    if (role == Qt::DisplayRole)
        return textOf(facts, index.column());
    if (role == Qt::TextAlignmentRole)
        return headerData(index.column(), Qt::Horizontal, role);
    if (role == Qt::ToolTipRole && unit == Unit::Method)
        return plainToolTip(facts["signature"].toString(valueOf(facts, index.column()).toString()));
    if (role == Qt::ForegroundRole && unit == Unit::DurationChange) {
        if (const double change = valueOf(facts, index.column()).toDouble(); change != 0)
            return colorOf(change > 0 ? Tone::Bad : Tone::Good);
    }
    return {};
}

void FigureModel::sort(int column, Qt::SortOrder order)
{
    m_sortColumn = column;
    m_sortOrder = order;
    applyOrder();
}

QJsonValue FigureModel::valueOf(const QJsonObject& facts, int column) const
{
    QJsonValue value = facts;
    for (const QString& step : m_columns[column].path)
        value = value[step];
    return value;
}

QString FigureModel::textOf(const QJsonObject& facts, int column) const
{
    const QJsonValue value = valueOf(facts, column);
    const Unit unit = m_columns[column].unit;
    if (unit == Unit::Method)
        return value.toString();
    if (!value.isDouble())
        return QStringLiteral("–");
    if (unit == Unit::Bytes)
        return QLocale().formattedDataSize(value.toInteger(), 1);
    const bool isChange = unit == Unit::CountChange || unit == Unit::DurationChange;
    const bool isCount = unit == Unit::Count || unit == Unit::CountChange;
    const QString sign = isChange && value.toDouble() > 0 ? QStringLiteral("+") : QString();
    return sign + (isCount ? countText(value.toInteger()) : durationText(value.toDouble()));
}

void FigureModel::applyOrder()
{
    if (m_sortColumn < 0 || m_sortColumn >= columnCount())
        return;
    struct Ranked {
        double figure;
        QString name;
        int row;
    };
    const bool byName = m_columns[m_sortColumn].unit == Unit::Method;
    std::vector<Ranked> order;
    for (int row = 0; row < rowCount(); ++row) {
        const QJsonObject& facts = m_rows[row].facts;
        order.push_back({valueOf(facts, m_sortColumn).toDouble(std::numeric_limits<double>::lowest()),
                         byName ? textOf(facts, m_sortColumn).toCaseFolded() : QString(), row});
    }
    std::ranges::sort(order, [this](const Ranked& one, const Ranked& other) {
        const auto first = std::tie(one.figure, one.name);
        const auto second = std::tie(other.figure, other.name);
        if (first == second)
            return one.row < other.row;
        return m_sortOrder == Qt::AscendingOrder ? first < second : second < first;
    });
    std::vector<int> rows(order.size());
    std::ranges::transform(order, rows.begin(), &Ranked::row);
    permute(rows);
}

void FigureModel::permute(const std::vector<int>& order)
{
    if (std::ranges::is_sorted(order))
        return;

    emit layoutAboutToBeChanged({}, VerticalSortHint);
    QList<Row> sorted;
    QList<int> newRow(m_rows.size());
    for (const int row : order) {
        newRow[row] = static_cast<int>(sorted.size());
        sorted << m_rows[row];
    }
    m_rows = sorted;
    const QModelIndexList held = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex& each : held)
        moved << index(newRow[each.row()], each.column());
    changePersistentIndexList(held, moved);
    emit layoutChanged({}, VerticalSortHint);
}

} // namespace playscope::app
