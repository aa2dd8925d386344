// What MCP and OAuth clients send.

#include "gateway/access/tokens.h"
#include "gateway/mcp/http_gate.h"
#include "gateway/mcp/http_request.h"
#include "gateway/mcp/json_rpc.h"
#include "gateway/mcp/mcp_session.h"
#include "gateway/oauth/client_document.h"
#include "gateway/oauth/url.h"
#include "gateway/system/base64.h"
#include "protocol/tools/aliases.h"
#include "protocol/tools/catalog.h"
#include "protocol/transport/event_loop.h"
#include "tests/fuzz/target.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace playscope::fuzz {
namespace {

void checkIntegers(const Schema& schema, const Json& value)
{
    if (schema.type == Schema::Type::Integer && !value.is_null())
        expect(value.is_number_integer() && std::abs(value.get<double>()) < 0x1p63, "a handler can take each integer");
    for (const Property& property : schema.properties)
        checkIntegers(property.schema, gateway::memberOf(value, property.name));
    for (std::size_t index = 0; !schema.items.empty() && index < value.size(); ++index)
        checkIntegers(schema.items.front(), value[index]);
}

/// `{tool, arguments}`.
bool fuzzArguments(std::string_view input)
{
    const Json call = treeOf(input);
    const std::string_view name = gateway::textOf(call, "tool");
    const ToolDeclaration* tool = findToolOrAlias(name);
    Json arguments = gateway::memberOf(call, "arguments");
    gateway::callsIn(name, arguments);
    if (const ToolAlias* alias = findAlias(name); !tool || (alias && !translateArguments(*alias, arguments)))
        return false;
    if (!checkArguments(tool->input, arguments))
        return false;
    checkIntegers(tool->input, arguments);
    Json again = arguments;
    expect(checkArguments(tool->input, again) && again == arguments, "checked arguments pass again, unchanged");
    return true;
}

/// Its headers are the members of an object.
class DescribedRequest final : public gateway::HttpExchange {
public:
    explicit DescribedRequest(const Json& headers) : m_headers(headers) {}

    std::string_view method() const override { return "POST"; }
    std::string_view target() const override { return gateway::textOf(m_headers, "target"); }
    std::optional<std::string_view> header(std::string_view name) const override
    {
        return m_headers.contains(name) ? std::optional(gateway::textOf(m_headers, name)) : std::nullopt;
    }
    const std::string& peerAddress() const override { return m_peer; }
    std::uint16_t localPort() const override { return 1234; }
    bool isTls() const override { return false; }
    void belongTo(const std::string&) override {}
    void readBody(std::function<void(Result<std::string_view>)>, std::size_t) override {}
    void onDisconnect(std::function<void()>) override {}
    void respond(const gateway::HttpResponse&) override {}
    void openStream() override {}
    void sendEvent(std::string_view) override {}
    void endStream() override {}

private:
    const Json& m_headers;
    std::string m_peer;
};

bool fuzzHttpHeaders(std::string_view input)
{
    const Json headers = treeOf(input);
    const DescribedRequest request(headers);
    gateway::TokenStore tokens = gateway::TokenStore::load(scratchFolder() / "no-tokens.json").value();
    gateway::HttpGate gate(tokens);
    expect(!gate.authenticate(request), "nobody gets in without a token");
    gateway::mcpHeadersOf(request);
    const bool isUsable = gateway::parseToolset(gateway::toolsetOf(request.target())) &&
                          gateway::pathOf(request.target()) == "/mcp" &&
                          gateway::isJson(request.header("Content-Type").value_or("")) &&
                          gateway::accepts(request.header("Accept").value_or(""), "text/event-stream");
    if (gate.checkAddress(request))
        return false;
    for (const char* name : {"Host", "Origin"}) {
        const std::string value(request.header(name).value_or(""));
        const auto url = gateway::parseUrl(name == std::string_view("Host") ? "http://" + value : value);
        expect(!url || url->isLoopback(), "only loopback names are served");
    }
    return isUsable;
}

/// Holds back the outcome of a tool whose arguments say `slow`.
class CountingExchange final : public gateway::McpExchange {
public:
    CountingExchange(const gateway::McpHeaders* headers, std::vector<OnOutcome>& slow)
        : m_headers(headers), m_slow(slow)
    {
    }

    int replies = 0;
    bool hasResult = false;

    const gateway::McpHeaders* headers() const override { return m_headers; }
    bool canNotify() const override { return true; }
    void notify(std::string_view message) override { expect(Json::accept(message), "a notification is JSON"); }
    void runTool(gateway::McpToolCall call, Json&& arguments, OnOutcome onOutcome) override
    {
        if (call.onProgress)
            call.onProgress({"Working", 1, 2});
        if (arguments.contains("slow"))
            m_slow.push_back(std::move(onOutcome));
        else if (findToolOrAlias(call.tool))
            onOutcome(Json{{"echo", std::move(arguments)}});
        else
            onOutcome(fail(ErrorCode::ToolNotFound, call.tool));
    }
    void reply(gateway::RpcReply reply) override
    {
        ++replies;
        hasResult = reply.status == 200;
        expect(reply.text.empty() || Json::accept(reply.text), "a reply is JSON");
    }

private:
    const gateway::McpHeaders* m_headers;
    std::vector<OnOutcome>& m_slow;
};

/// `{headers, messages}`. Without headers it is stdio.
bool fuzzMcp(std::string_view input)
{
    const Json script = treeOf(input);
    const DescribedRequest request(gateway::memberOf(script, "headers"));
    const gateway::McpHeaders headers = gateway::mcpHeadersOf(request);
    EventLoop loop;
    const auto work = std::make_shared<gateway::McpWork>(loop);
    const auto session = std::make_shared<gateway::McpSession>(work, Toolset::Qa);
    session->notifyWith([](std::string_view message) { expect(Json::accept(message), "a notification is JSON"); });

    std::vector<gateway::McpExchange::OnOutcome> slow;
    std::vector<std::shared_ptr<CountingExchange>> exchanges;
    for (const Json& message : gateway::memberOf(script, "messages")) {
        gateway::needsOf(message);
        exchanges.push_back(std::make_shared<CountingExchange>(script.contains("headers") ? &headers : nullptr, slow));
        session->receive(Json(message), exchanges.back());
    }
    work->end("The input has ended.");
    for (const auto& onOutcome : slow)
        onOutcome(Json::object());
    for (const auto& exchange : exchanges)
        expect(exchange->replies == 1, "each message is answered once");
    expect(work->streams == 0, "no stream is left open");
    return !exchanges.empty() && exchanges.back()->hasResult;
}

bool fuzzUrl(std::string_view input)
{
    const std::string text(input);
    expect(gateway::formDecoded(gateway::formEncoded(input)) == text, "text comes back from a form");
    const std::optional<gateway::Form> form = gateway::Form::parse(input);
    const std::optional<std::string> decoded = gateway::decodeBase64(input);
    expect(!decoded || decoded->size() <= input.size() / 4 * 3, "Base64 gives three bytes for four");
    const bool isAddress = gateway::isNumericAddress(text);
    expect(isAddress || !gateway::mayFetchFrom(text), "only a numeric address is judged fit");

    const std::optional<gateway::Url> url = gateway::parseUrl(input);
    if (!url)
        return isAddress || decoded || (form && !(*form)["client_id"].empty());
    const std::optional<gateway::Url> again = gateway::parseUrl(url->origin() + url->path + url->query);
    expect(again && again->origin() == url->origin() && again->path == url->path && again->query == url->query,
           "a URL reads back the same");
    expect(url->origin().find_first_of("@\\#% ") == std::string::npos, "a browser reads the same host");
    expect(!gateway::documentUrlOf(input) || (url->isHttps && url->path.find("/../") == std::string::npos),
           "a document's URL is HTTPS, without dot segments");
    return true;
}

bool fuzzClientMetadata(std::string_view input)
{
    const auto client = gateway::clientFromDocument("https://client.example/about.json", input);
    if (!client)
        return false;
    expect(!client->name.empty() && client->name.size() <= 80 && isUtf8(client->name), "a name is fit to show");
    for (const std::string& uri : client->redirectUris)
        expect(gateway::isRedirectUri(uri) && client->redirectsTo(uri), "each redirect is a safe one");
    return true;
}

constexpr FuzzTarget kClientTargets[] = {
    {"arguments", fuzzArguments, FuzzTarget::Form::Tree},
    {"http_headers", fuzzHttpHeaders, FuzzTarget::Form::Tree},
    {"mcp", fuzzMcp, FuzzTarget::Form::Tree},
    {"url", fuzzUrl},
    {"client_metadata", fuzzClientMetadata, FuzzTarget::Form::Tree},
};

} // namespace

std::span<const FuzzTarget> clientTargets()
{
    return kClientTargets;
}

} // namespace playscope::fuzz
