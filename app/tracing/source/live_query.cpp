#include "app/tracing/source/live_query.h"

#include "app/tracing/source/trace_facts.h"

namespace playscope::app {

TraceQuery TraceQuery::over(const QList<QJsonObject>& traces, Query query)
{
    if (query.intervalMs > 0 && std::ranges::any_of(traces, isActiveTrace))
        return {std::move(query)};
    QString edition;
    for (const QJsonObject& trace : traces) {
        edition += traceReference(trace);
        if (!isActiveTrace(trace))
            edition += QStringLiteral(":%1 ").arg(trace["total_calls"].toInteger());
    }
    query.intervalMs = 0;
    return {std::move(query), edition};
}

LiveQuery::LiveQuery(Gateway& gateway, Gateway::Handler handler, int pauseMs)
    : m_gateway(gateway), m_handler(std::move(handler))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(pauseMs);
    QObject::connect(&m_pause, &QTimer::timeout, [this] { advance(); });
}

void LiveQuery::set(std::optional<TraceQuery> wanted)
{
    m_wanted = std::move(wanted);
    if (m_wanted) {
        advance();
        return;
    }
    m_watch.reset();
    m_running.reset();
    m_answered = true;
}

void LiveQuery::advance()
{
    const bool isThinned = m_pause.interval() > 0;
    if (!m_wanted || m_wanted == m_running || (isThinned && (!m_answered || m_pause.isActive())))
        return;
    m_running = m_wanted;
    m_answered = false;
    if (isThinned)
        m_pause.start();
    m_watch = m_gateway.watch(m_running->query, [this](const Reply& reply) {
        m_answered = true;
        m_handler(reply);
        advance();
    });
}

} // namespace playscope::app
