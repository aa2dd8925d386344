#include "protocol/transport/channel.h"

#include <nlohmann/json.hpp>

namespace playscope {
namespace {

/// A client's deepest JSON, inside our own envelopes.
constexpr int kMaxMessageDepth = kMaxJsonDepth + 8;

tl::unexpected<Error> linkClosed()
{
    return fail(ErrorCode::BridgeStopped, "The link closed before the answer came.");
}

/// Method names are our own literals, which need no escaping.
std::string methodAndParams(std::string_view method, const Json& params)
{
    return std::string(R"("method":")").append(method).append(R"(","params":)").append(toText(params)).append("}");
}

std::string withId(Channel::RequestId id)
{
    return R"({"id":)" + std::to_string(id) + ",";
}

} // namespace

std::shared_ptr<Channel> Channel::open(std::shared_ptr<LineSocket> socket, Handlers handlers)
{
    auto channel = std::make_shared<Channel>(std::move(socket), std::move(handlers));
    const std::weak_ptr<Channel> weak = channel;
    channel->m_socket->receiveBinaryWith([weak](std::string_view bytes) {
        if (const auto self = weak.lock(); self && self->m_handlers.onBinary)
            self->m_handlers.onBinary(bytes);
    });
    channel->m_socket->start(
        [weak](std::string_view line) {
            if (const auto self = weak.lock())
                self->receive(line);
        },
        [weak] {
            if (const auto self = weak.lock())
                self->closed();
        });
    return channel;
}

Channel::Channel(std::shared_ptr<LineSocket> socket, Handlers handlers)
    : m_socket(std::move(socket)), m_handlers(std::move(handlers))
{
}

Channel::~Channel()
{
    m_socket->close();
}

Channel::RequestId Channel::request(std::string_view method, const Json& params, OnReply onReply)
{
    const RequestId id = ++m_lastId;
    if (!m_open) {
        onReply(linkClosed());
        return id;
    }
    m_waiting.emplace(id, std::move(onReply));
    m_socket->send(withId(id) + methodAndParams(method, params));
    return id;
}

void Channel::forget(RequestId id)
{
    m_waiting.erase(id);
}

void Channel::reply(RequestId id, const Result<Json>& outcome)
{
    if (outcome)
        replyWithText(id, toText(*outcome));
    else
        m_socket->send(withId(id).append(R"("error":)").append(toText(toJson(outcome.error()))).append("}"));
}

void Channel::replyWithText(RequestId id, std::string_view result)
{
    m_socket->send(withId(id).append(R"("result":)").append(result).append("}"));
}

void Channel::notify(std::string_view method, const Json& params)
{
    m_socket->send("{" + methodAndParams(method, params));
}

void Channel::close()
{
    m_socket->close();
}

void Channel::receive(std::string_view line)
{
    Result<Json> message = parseJson(line, kMaxMessageDepth);
    if (!message)
        return close();
    try {
        dispatch(*message);
    } catch (const Json::exception&) {
        // With the envelope broken there is no telling which request would be left waiting.
        close();
    }
}

void Channel::dispatch(Json& message)
{
    const auto method = message.find("method");
    if (method == message.end()) {
        const auto waiting = m_waiting.find(message.at("id").get<RequestId>());
        if (waiting == m_waiting.end())
            return;
        Result<Json> outcome = message.contains("error") ? fail(errorFromJson(message["error"]))
                                                         : Result<Json>(std::move(message.at("result")));
        return m_waiting.extract(waiting).mapped()(std::move(outcome));
    }

    const auto& name = method->get_ref<const std::string&>();
    if (!message.contains("id")) {
        if (m_handlers.onNotice)
            m_handlers.onNotice(name, std::move(message["params"]));
        return;
    }
    const auto id = message["id"].get<RequestId>();
    if (!m_handlers.onRequest)
        return reply(id, fail(ErrorCode::InvalidRequest, "This end of the link takes no requests."));
    try {
        m_handlers.onRequest(id, name, std::move(message["params"]));
    } catch (const Json::exception& error) {
        reply(id, fail(ErrorCode::InvalidRequest, "The parameters of " + name + " are malformed: " + error.what()));
    }
}

void Channel::closed()
{
    m_open = false;
    while (!m_waiting.empty())
        m_waiting.extract(m_waiting.begin()).mapped()(linkClosed());
    if (const Handlers handlers = std::exchange(m_handlers, {}); handlers.onClosed)
        handlers.onClosed();
}

} // namespace playscope
