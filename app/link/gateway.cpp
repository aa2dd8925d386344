#include "app/link/gateway.h"

#include "app/language/terms.h"
#include "app/link/wire_text.h"
#include "protocol/error.h"

namespace playscope::app {
namespace {

Reply replyIn(const QJsonObject& message)
{
    const QJsonValue error = message["error"];
    const QString code = error["code"].toString();
    return {message["result"].toObject(), code, errorText(code, error["message"].toString())};
}

} // namespace

bool Reply::objectIsGone() const
{
    return code == wireName(ErrorCode::ReferenceExpired) || code == wireName(ErrorCode::ReferenceCollected);
}

Gateway::Watch::~Watch()
{
    if (m_gateway)
        m_gateway->stop(m_key);
}

void Gateway::request(const QString& method, const QJsonObject& params, QObject* receiver, Handler handler)
{
    send(method, params, [receiver = QPointer(receiver), handler = std::move(handler)](const Reply& reply) {
        if (receiver && handler)
            handler(reply);
    });
}

void Gateway::call(const QString& tool, const QJsonObject& arguments, QObject* receiver, Handler handler)
{
    request("call", {{"tool", tool}, {"arguments", arguments}}, receiver, std::move(handler));
}

std::unique_ptr<Gateway::Watch> Gateway::watch(Query query, Handler handler)
{
    const qint64 key = ++m_lastNumber;
    const bool repeats = query.intervalMs > 0;
    m_watched[key] = {std::move(query), std::move(handler)};
    if (m_open || !repeats)
        start(key);
    return std::make_unique<Watch>(*this, key);
}

void Gateway::linkOpened()
{
    m_open = true;
    send("hello", {{"role", "workbench"}}, [this](const Reply& reply) {
        if (reply.ok())
            emit opened(reply.result["url"].toString());
    });
    send("subscribe", {}, {});
}

void Gateway::linkClosed()
{
    if (!std::exchange(m_open, false))
        return;
    for (auto& [key, watched] : m_watched)
        watched.live.reset();
    const Reply lost{.code = wireName(ErrorCode::OutcomeUnknown),
                     .message = tr("The gateway went away before it answered.")};
    const QHash<qint64, Handler> unanswered = std::exchange(m_pending, {});
    for (const Handler& handler : unanswered) {
        if (handler)
            handler(lost);
    }
    emit closed();
}

void Gateway::receive(const QJsonObject& message)
{
    if (message.contains("id")) {
        if (const Handler handler = m_pending.take(message["id"].toInteger()))
            handler(replyIn(message));
        return;
    }

    const QString method = message["method"].toString();
    const QJsonObject params = message["params"].toObject();
    if (method == "live") {
        const qint64 live = params["live"].toInteger();
        const auto found = std::ranges::find_if(m_watched, [&](const auto& each) { return each.second.live == live; });
        if (found != m_watched.end())
            deliver(found->first, replyIn(params));
        return;
    }
    emit notice(method, params);
    // A new gateway finds the games again one by one, and cannot start a live view of one that it has not found.
    if (method == "targets")
        startIdleWatches();
}

qint64 Gateway::send(const QString& method, const QJsonObject& params, Handler handler)
{
    const qint64 id = ++m_lastNumber;
    if (m_open) {
        m_pending[id] = std::move(handler);
        emit outgoing({{"id", id}, {"method", method}, {"params", params}});
    } else if (handler) {
        const Reply unsent{.code = wireName(ErrorCode::BridgeStopped), .message = tr("The gateway is not running.")};
        QMetaObject::invokeMethod(
            this, [handler = std::move(handler), unsent] { handler(unsent); }, Qt::QueuedConnection);
    }
    return id;
}

void Gateway::start(qint64 key)
{
    Watched& starting = m_watched.at(key);
    const bool repeats = starting.query.intervalMs > 0;
    QJsonObject params{{"tool", starting.query.tool}, {"arguments", starting.query.arguments}};
    if (repeats)
        params.insert("interval_ms", starting.query.intervalMs);

    starting.request = send(repeats ? "live.start" : "call", params, [this, key, repeats](const Reply& reply) {
        const bool isLive = repeats && reply.ok();
        const auto found = m_watched.find(key);
        if (found == m_watched.end()) {
            if (isLive)
                send("live.stop", reply.result, {});
            return;
        }
        found->second.request.reset();
        if (isLive)
            found->second.live = reply.result["live"].toInteger();
        else
            deliver(key, reply);
    });
}

void Gateway::startIdleWatches()
{
    for (const auto& [key, watched] : m_watched) {
        if (watched.query.intervalMs > 0 && !watched.request && !watched.live)
            start(key);
    }
}

void Gateway::stop(qint64 key)
{
    const Watched watched = std::move(m_watched.extract(key).mapped());
    if (watched.live)
        send("live.stop", {{"live", *watched.live}}, {});
    else if (m_open && watched.request && watched.query.intervalMs == 0)
        emit outgoing({{"method", "cancel"}, {"params", QJsonObject{{"id", *watched.request}}}});
}

void Gateway::deliver(qint64 key, const Reply& reply)
{
    // A copy, since the handler may end its own watch.
    const Handler handler = m_watched.at(key).handler;
    handler(reply);
}

} // namespace playscope::app
