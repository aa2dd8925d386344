#pragma once

// Both of these work on the text. Parsing would sort the keys, drop repeated ones and round long numbers, and would
// refuse a document that was cut short.

#include "app/tree/record_model.h"

#include <vector>

namespace playscope::app {

/// The same JSON with one value on each line.
QString indentedJson(const QString& json);

/// A JSON document as a tree. A level gets its rows when it is first opened.
class JsonOutlineModel : public RecordModel {
    Q_OBJECT

public:
    JsonOutlineModel() : RecordModel({tr("Key"), tr("Value")}) {}

    /// On any thread.
    static std::vector<Entry> entriesOf(const QString& json);
    /// Nothing stays open or selected.
    void setDocument(std::vector<Entry> entries);

    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;

protected:
    bool hasLevel(const Node& node) const override { return !entriesUnder(node).empty(); }
    QVariant cell(const QJsonObject& record, int column, int role) const override;

private:
    const std::vector<Entry>& entriesUnder(const Node& node) const;
    void addRows(Node& node);

    std::vector<Entry> m_entries;
    /// Whoever hears of new rows may ask for more, which must wait until those are in.
    bool m_isAdding = false;
};

} // namespace playscope::app
