#pragma once

#include "app/tree/keyed_tree_model.h"
#include "app/tree/visible_row.h"

#include <QJsonArray>
#include <QStringList>

#include <optional>

namespace playscope::app {

/// The item role of the object or type that a row stands for; empty if there is none.
inline constexpr int kReferenceRole = Qt::UserRole + 10;
/// The item role of the number or text by which a cell is sorted. Without one, it is sorted by what it shows.
inline constexpr int kSortRole = Qt::UserRole + 11;

/// A table or tree whose rows are the JSON objects of a tool's result. A subclass says how a cell looks.
class RecordModel : public KeyedTreeModel {
    Q_OBJECT

public:
    /// Rows with the same key as before keep their selection.
    void setEntries(std::vector<Entry> entries);
    /// The key is each record's member `keyName`, or without one its position.
    void setRecords(const QJsonArray& records, const QString& keyName = {});
    /// Empty for an invalid index.
    QJsonObject record(const QModelIndex& index) const { return nodeAt(index).facts; }
    /// The top row with this key; invalid if there is none.
    QModelIndex rowWithKey(const QString& key) const;
    /// A stale row shows what was last read, and is greyed.
    void setStale(bool stale);

    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(m_headers.size()); }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

    /// Sorts each level, now and as rows come. With a column of -1 they are as they were given.
    void sort(int column, Qt::SortOrder order) override;

protected:
    /// `figureColumns` hold numbers: they are aligned right, and sorted with the largest first.
    explicit RecordModel(QStringList headers, QList<int> figureColumns = {});

    /// Unless this says otherwise, a cell's tool tip is its text, and a row's reference is the record's `reference`.
    /// A tool tip is given as plain text.
    virtual QVariant cell(const QJsonObject& record, int column, int role) const = 0;

private:
    void sortEntries(std::vector<Entry>& entries) const;

    QStringList m_headers;
    QList<int> m_figureColumns;
    /// The rows in their own order, kept only once a view has asked for sorting.
    std::optional<std::vector<Entry>> m_given;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    bool m_stale = false;
};

/// The time of day of a record's `time_ms`.
QString clockText(const QJsonObject& record, bool withMilliseconds = false);

} // namespace playscope::app
