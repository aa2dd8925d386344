#include "app/link/listing.h"

namespace playscope::app {

void Listing::ask(Query query, int pages)
{
    m_query = std::move(query);
    m_wanted = pages;
    m_failure = {};
    m_pages.clear();
    if (isAsked())
        m_pages.emplace_back();
    startPages();
    emit changed();
}

void Listing::showMore()
{
    if (!hasMore())
        return;
    m_wanted = std::max(m_wanted, m_pages.size() + 1);
    startPages();
}

void Listing::setActive(bool active)
{
    if (std::exchange(m_active, active) == active)
        return;
    for (Stretch& page : m_pages) {
        if (m_query.intervalMs > 0)
            page.watch.reset();
    }
    startPages();
}

bool Listing::isLoading() const
{
    return !m_pages.empty() && !m_pages.back().answered;
}

QJsonValue Listing::fact(const QString& name) const
{
    return m_pages.empty() ? QJsonValue() : m_pages.front().result.value(name);
}

QJsonArray Listing::items(const QString& name) const
{
    QJsonArray all;
    for (std::size_t page = 0; page < m_pages.size(); ++page) {
        const QJsonArray own = m_pages[page].result.value(name).toArray();
        const qint64 room = page + 1 < m_pages.size() ? m_pages[page + 1].offset - m_pages[page].offset : own.size();
        for (qint64 item = 0; item < std::min<qint64>(room, own.size()); ++item)
            all.append(own[item]);
    }
    return all;
}

QString Listing::text(const QString& name) const
{
    QString all;
    for (const Stretch& page : m_pages)
        all += page.result.value(name).toString();
    return all;
}

void Listing::startPages()
{
    if (hasMore() && m_pages.size() < m_wanted)
        m_pages.push_back({.offset = m_pages.back().result.value("next_offset").toInteger()});
    for (std::size_t page = 0; m_active && page < m_pages.size(); ++page) {
        if (m_pages[page].watch || (m_pages[page].answered && m_query.intervalMs == 0))
            continue;
        Query query = m_query;
        if (page > 0)
            query.arguments.insert("offset", m_pages[page].offset);
        m_pages[page].watch = m_gateway.watch(query, [this, page](const Reply& reply) { received(page, reply); });
    }
}

void Listing::received(std::size_t page, const Reply& reply)
{
    m_pages[page].answered = true;
    m_failure = {.code = reply.code, .message = reply.message};
    if (reply.ok()) {
        m_pages[page].result = reply.result;
        // A live page's end moves with the size of its values. The next one is started anew only to close a gap,
        // since each start is audited; an overlap is cut off in `items`.
        const qint64 end = reply.result["next_offset"].toInteger(-1);
        if (page + 1 < m_pages.size() && end < 0) {
            m_pages.resize(page + 1);
        } else if (page + 1 < m_pages.size() && end < m_pages[page + 1].offset) {
            m_pages[page + 1].offset = end;
            m_pages[page + 1].watch.reset();
        }
        startPages();
    }
    emit changed();
}

} // namespace playscope::app
