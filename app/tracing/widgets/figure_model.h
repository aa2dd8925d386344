#pragma once

#include <QAbstractTableModel>
#include <QJsonObject>

#include <vector>

namespace playscope::app {

struct FigureColumn {
    enum class Unit { Method, Count, Duration, Bytes, CountChange, DurationChange };

    QString title;
    /// The member of a row that it shows, or the steps to it.
    QStringList path;
    Unit unit;
};

/// A table of methods and their figures, sorted by raw value. A row keeps its identity from one update to the next,
/// so a view keeps its selection.
class FigureModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// `key` is the member that tells rows apart.
    FigureModel(QString key, QList<FigureColumn> columns);

    void setRows(const QList<QJsonObject>& rows);
    /// Empty for an invalid index.
    QJsonObject rowAt(const QModelIndex& index) const { return m_rows.value(index.row()).facts; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Row {
        QString key;
        QJsonObject facts;
    };

    QJsonValue valueOf(const QJsonObject& facts, int column) const;
    QString textOf(const QJsonObject& facts, int column) const;
    void applyOrder();
    /// `order` lists the rows as they are to stand.
    void permute(const std::vector<int>& order);

    QString m_key;
    QList<FigureColumn> m_columns;
    QList<Row> m_rows;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::DescendingOrder;
};

} // namespace playscope::app
