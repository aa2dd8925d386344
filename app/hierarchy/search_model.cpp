#include "app/hierarchy/search_model.h"

#include "app/hierarchy/object_row.h"

#include <QJsonArray>

namespace playscope::app {

SearchModel::SearchModel(Gateway& gateway) : KeyedTreeModel(std::make_unique<Node>()), m_gateway(gateway) {}

void SearchModel::search(const QString& target, const QString& text)
{
    constexpr int kPage = 200;
    m_arguments = {{"target", target}, {"query", text}, {"ancestors", true}, {"limit", kPage}};
    fetch(0);
}

void SearchModel::showMore()
{
    if (hasMore() && !isSearching())
        fetch(m_last.result.value("next_offset").toInteger());
}

void SearchModel::clear()
{
    m_search.reset();
    m_matches.clear();
    m_last = {};
    resetTree({});
}

QVariant SearchModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() ? objectRowData(nodeAt(index).facts, m_stale, role) : QVariant();
}

void SearchModel::fetch(qint64 offset)
{
    m_arguments.insert("offset", offset);
    m_search = m_gateway.watch({"hierarchy_search", m_arguments}, [this, offset](const Reply& reply) {
        m_search.reset();
        m_last = reply;
        if (offset == 0 || !reply.ok())
            m_matches.clear();
        const QJsonArray matches = reply.result["matches"].toArray();
        for (const QJsonValue match : matches)
            m_matches.append(match.toObject());
        applyPage(nodeAt({}), {matchTree()});
        emit progressed();
    });
    emit progressed();
}

std::vector<KeyedTreeModel::Entry> SearchModel::matchTree() const
{
    Entry root;
    // Each entry's row, under the keys of its parent and itself: an object may move between two pages.
    QHash<std::pair<QString, QString>, std::size_t> rows;
    const auto childOf = [&rows](Entry& parent, const QString& path, const QString& key, const QJsonObject& facts) {
        if (!rows.contains({path, key})) {
            rows.insert({path, key}, parent.children.size());
            parent.children.push_back({key, facts});
        }
        return &parent.children[rows.value({path, key})];
    };

    for (QJsonObject match : m_matches) {
        const QJsonValue scene = match.value("scene");
        const QString kind = scene.isString() ? "scene" : "no_scene";
        QString path = kind + u':' + scene.toString();
        Entry* entry = childOf(root, {}, path, {{"kind", kind}, {"name", scene}});

        QJsonArray chain = match.take("ancestors").toArray();
        match.insert("match", true);
        chain.append(match);
        for (const QJsonValue link : std::as_const(chain)) {
            const QString reference = link["reference"].toString();
            entry = childOf(*entry, path, reference, link.toObject());
            path += u'/' + reference;
        }
        // It may have come earlier as another match's ancestor.
        entry->facts = match;
    }
    return std::move(root.children);
}

} // namespace playscope::app
