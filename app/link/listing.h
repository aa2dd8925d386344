#pragma once

#include "app/link/gateway.h"

#include <QJsonArray>

#include <limits>
#include <vector>

namespace playscope::app {

/// The result of a tool that answers in pages, by `offset` and `next_offset`. Each page of a live one is a live view.
class Listing : public QObject {
    Q_OBJECT

public:
    static constexpr int kEveryPage = std::numeric_limits<int>::max();

    explicit Listing(Gateway& gateway) : m_gateway(gateway) {}

    /// Forgets the last query and its result, and reads up to `pages` pages of this one.
    void ask(Query query, int pages = 1);
    void clear() { ask({}); }
    /// Reads one more page, if there is one.
    void showMore();
    /// An inactive listing starts nothing, stops its live views, and keeps what it has.
    void setActive(bool active);

    const Query& query() const { return m_query; }
    bool isAsked() const { return !m_query.tool.isEmpty(); }
    /// A page that is wanted has not come yet.
    bool isLoading() const;
    bool hasMore() const { return !m_pages.empty() && m_pages.back().result.contains("next_offset"); }
    /// Why the last reading failed. What was read before stays.
    const Reply& failure() const { return m_failure; }

    /// A member of the first page.
    QJsonValue fact(const QString& name) const;
    /// The member `name` of every page, as one array or as one text.
    QJsonArray items(const QString& name) const;
    QString text(const QString& name) const;

signals:
    void changed();

private:
    struct Stretch {
        qint64 offset = 0;
        std::unique_ptr<Gateway::Watch> watch;
        QJsonObject result;
        bool answered = false;
    };

    void startPages();
    void received(std::size_t page, const Reply& reply);

    Gateway& m_gateway;
    Query m_query;
    std::vector<Stretch> m_pages;
    std::size_t m_wanted = 1;
    Reply m_failure;
    bool m_active = true;
};

} // namespace playscope::app
