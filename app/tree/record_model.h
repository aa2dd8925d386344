#pragma once

#include "app/tree/keyed_tree_model.h"
#include "app/tree/visible_row.h"

#include <QJsonArray>

namespace playscope::app {

/// The item role of the object or type that a row stands for; empty if there is none.
inline constexpr int kReferenceRole = Qt::UserRole + 10;

/// A table or tree whose rows are the JSON objects of a tool's result. A subclass says how a cell looks.
class RecordModel : public KeyedTreeModel {
    Q_OBJECT

public:
    /// Rows with the same key as before keep their selection.
    void setEntries(std::vector<Entry> entries) { applyPage(nodeAt({}), {std::move(entries)}); }
    /// The key is each record's member `keyName`, or without one its position.
    void setRecords(const QJsonArray& records, const QString& keyName = {});
    /// Empty for an invalid index.
    QJsonObject record(const QModelIndex& index) const { return nodeAt(index).facts; }
    /// A stale row shows what was last read, and is greyed.
    void setStale(bool stale);

    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(m_headers.size()); }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

protected:
    explicit RecordModel(QStringList headers);

    /// Unless this says otherwise, a cell's tool tip is its text, and a row's reference is the record's `reference`.
    /// A tool tip is given as plain text.
    virtual QVariant cell(const QJsonObject& record, int column, int role) const = 0;

private:
    QStringList m_headers;
    bool m_stale = false;
};

/// The time of day of a record's `time_ms`.
QString clockText(const QJsonObject& record, bool withMilliseconds = false);

} // namespace playscope::app
