#include "gateway/cli/commands.h"

#include "gateway/cli/gateway_link.h"
#include "gateway/mcp/mcp_session.h"
#include "gateway/net/http_server.h"
#include "gateway/system/process.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <semaphore>
#include <thread>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxLineBytes = kMaxHttpBodyBytes;
constexpr std::size_t kChunkBytes = 16 << 10;
/// How far the reader may be ahead, so that a client can write a burst of requests before it reads an answer.
constexpr std::ptrdiff_t kMaxChunksAhead = 2048;
/// After the end of input: long enough for a game to answer, and too short to leave a prompt before the person.
constexpr std::chrono::seconds kDrainLimit{5};

struct StdioOptions {
    std::string target;
    std::int64_t gamePid = 0;
    std::string toolset = "core";
};

/// MCP over stdin and stdout. It answers what it can from the catalog, and passes tool calls to the gateway.
class StdioServer final : public McpExchange {
public:
    StdioServer(const Home& home, StdioOptions options, ToolsetChoice toolset)
        : m_options(std::move(options)),
          m_gateway(m_loop, home, "stdio"),
          m_session(std::make_shared<McpSession>(std::make_shared<McpWork>(m_loop), toolset)),
          m_drainLimit(m_loop)
    {
        m_session->notifyWith([this](std::string_view message) { notify(message); });
    }

    const McpHeaders* headers() const override { return nullptr; }
    bool canNotify() const override { return true; }
    void reply(RpcReply reply) override { notify(reply.text); }

    void notify(std::string_view message) override
    {
        // With the client gone nothing is left to do or to save, and the reader cannot be woken.
        if (!message.empty() && !writeStandardOutput(std::string(message) + "\n"))
            std::_Exit(EXIT_SUCCESS);
    }

    void runTool(McpToolCall call, Json&& arguments, OnOutcome onOutcome) override
    {
        Json params{{"tool", std::move(call.tool)},     {"client", call.client},
                    {"revision", call.revision},        {"default_target", m_options.target},
                    {"default_pid", m_options.gamePid}, {"folder", workingFolder()}};
        params["arguments"] = std::move(arguments);
        ++m_calls;
        auto onReply = [this, onOutcome = std::move(onOutcome)](Result<Json> outcome) {
            --m_calls;
            onOutcome(std::move(outcome));
            stopIfDone();
        };
        m_gateway.request("call", std::move(params), std::move(onReply), std::move(call.cancellation),
                          std::move(call.onProgress));
    }

    void run()
    {
        // A blocking read works on pipes, files and terminals alike. The loop stops only after the last one.
        const std::jthread reader([this] { read(); });
        m_loop.run();
    }

private:
    void read()
    {
        std::array<char, kChunkBytes> buffer{};
        while (const std::size_t size = readStandardInput(buffer)) {
            m_room.acquire();
            m_loop.post([this, chunk = std::string(buffer.data(), size)] {
                take(chunk);
                m_room.release();
            });
        }
        m_loop.post([this] {
            take("\n");
            m_inputEnded = true;
            m_drainLimit.after(kDrainLimit, [this] { stop(); });
            stopIfDone();
        });
    }

    void take(std::string_view chunk)
    {
        while (!chunk.empty()) {
            const std::size_t end = chunk.find('\n');
            if (m_line.size() <= kMaxLineBytes)
                m_line += chunk.substr(0, end);
            if (end == std::string_view::npos)
                return;
            chunk.remove_prefix(end + 1);
            receive(std::exchange(m_line, {}));
        }
    }

    void receive(std::string_view line)
    {
        if (line.size() > kMaxLineBytes) {
            return reply(
                rpcError(413, {}, RpcCode::InvalidRequest,
                         fmt::format("The message is larger than {} bytes. Send less at once.", kMaxLineBytes)));
        }
        if (line.find_first_not_of(" \t\r") == std::string_view::npos)
            return;
        Result<Json> message = parseJson(line);
        if (!message)
            return reply(rpcError(400, {}, RpcCode::ParseError, message.error().message));
        // One exchange serves every message, and outlives the session.
        m_session->receive(std::move(*message), McpSession::ExchangePtr(std::shared_ptr<void>(), this));
    }

    void stopIfDone()
    {
        if (m_inputEnded && m_calls == 0)
            stop();
    }

    void stop()
    {
        m_loop.stop();
        m_session->end("The client's input has ended.");
    }

    StdioOptions m_options;
    EventLoop m_loop;
    GatewayLink m_gateway;
    std::shared_ptr<McpSession> m_session;
    std::counting_semaphore<kMaxChunksAhead> m_room{kMaxChunksAhead};
    std::string m_line;
    Timer m_drainLimit;
    std::size_t m_calls = 0;
    bool m_inputEnded = false;
};

Result<void> serveStdio(const Home& home, const StdioOptions& options)
{
    PLAYSCOPE_TRY(toolset, parseToolset(options.toolset));
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN);
#endif
    StdioServer(home, options, toolset).run();
    return {};
}

} // namespace

void declareStdioCommand(Command root)
{
    static StdioOptions given;
    const Command stdio =
        root.add("stdio", "Serve MCP on stdin and stdout", [](const Home& home) { return serveStdio(home, given); });
    const CommandOption target = stdio.target(given.target, "The game for calls that name none");
    stdio.option("--game-pid", given.gamePid, "The same, by process id")
        .within(1, std::numeric_limits<int>::max())
        .excludes(target);
    stdio.option("--tools", given.toolset, "The tools to list: core (the default), game, editor, qa or all")
        .valueName("SET")
        .suggesting(toolsetSuggestions);
}

} // namespace playscope::gateway
