#pragma once

#include "app/link/gateway.h"
#include "app/tree/keyed_tree_model.h"

namespace playscope::app {

/// The GameObjects that match a filter, under their scenes and ancestors. A search takes a census of the game, so
/// it runs when asked and is not live.
class SearchModel : public KeyedTreeModel {
    Q_OBJECT

public:
    explicit SearchModel(Gateway& gateway);

    /// Supersedes the last search, whose rows stay until the new ones come.
    void search(const QString& target, const QString& text);
    void showMore();
    void clear();
    void setStale(bool stale) { m_stale = stale; }

    bool isSearching() const { return m_search != nullptr; }
    bool hasMore() const { return m_last.result.contains("next_offset"); }
    int shownCount() const { return static_cast<int>(m_matches.size()); }
    qint64 matchCount() const { return m_last.result["total_matches"].toInteger(); }
    qint64 scannedCount() const { return m_last.result["scanned"].toInteger(); }
    const Reply& lastReply() const { return m_last; }

    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 1; }
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void progressed();

private:
    void fetch(qint64 offset);
    std::vector<Entry> matchTree() const;

    Gateway& m_gateway;
    QJsonObject m_arguments;
    std::unique_ptr<Gateway::Watch> m_search;
    QList<QJsonObject> m_matches;
    Reply m_last;
    bool m_stale = false;
};

} // namespace playscope::app
