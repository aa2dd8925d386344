#include "agent-dll/link_server.h"

#include "agent-dll/text/text.h"
#include "agent-dll/watches/watches.h"
#include "protocol/state/wine.h"

namespace playscope::agent {
namespace {

using namespace std::chrono_literals;

/// While the game starts, its status is checked more often, so that `ready` shows at once.
constexpr auto kStartingTick = 20ms;
/// A call that ends sooner has no progress worth telling.
constexpr auto kQuickCall = 200ms;
/// How long a call waits for an Editor that does not tick. Who has been told of a dialog expects nothing to happen
/// when it is closed.
constexpr auto kBlockedPatience = 3s;

void sendProgress(Channel& channel, const std::map<Channel::RequestId, CallPointer>& calls)
{
    for (const auto& [id, call] : calls) {
        if (call->followedSince && Clock::now() - *call->followedSince >= kQuickCall) {
            Json notice = call->progressNotice();
            notice["id"] = id;
            channel.notify("progress", notice);
        }
    }
}

Json noticeOf(const TargetStatus& status)
{
    Json notice = toJson(status);
    wine::addUnixView(notice);
    return notice;
}

} // namespace

LinkServer::LinkServer(EventLoop& loop, Services& services) : m_loop(loop), m_services(services), m_ticker(loop) {}

Result<Endpoint> LinkServer::listen()
{
    PLAYSCOPE_TRY(listener, LinkListener::open(m_loop, [this](auto socket) { admit(std::move(socket)); }));
    m_listener = std::move(listener);
    m_services.openCalls = [this] {
        std::vector<CallPointer> calls;
        for (const Link& link : m_links)
            std::ranges::move(openCallsOf(link), std::back_inserter(calls));
        return calls;
    };
    return m_listener->endpoint();
}

void LinkServer::close()
{
    m_listener.reset();
    std::vector<std::shared_ptr<Channel>> channels;
    for (const Link& link : m_links)
        channels.push_back(link.channel);
    for (const std::shared_ptr<Channel>& channel : channels)
        channel->close();
}

void LinkServer::admit(std::shared_ptr<LineSocket> socket)
{
    const auto link = m_links.emplace(m_links.end());
    Channel::Handlers handlers;
    handlers.onRequest = [this, link](Channel::RequestId id, const std::string& method, Json&& params) {
        const Result<void> started = method == "call"
                                         ? startCall(*link, id, std::move(params))
                                         : fail(ErrorCode::InvalidRequest, "The agent has no method " + method + ".");
        if (!started)
            link->channel->reply(id, fail(started.error()));
    };
    handlers.onNotice = [this, link](const std::string& method, Json&& params) {
        if (method == "cancel")
            cancel(*link, params.at("id").get<Channel::RequestId>());
        if (method == "follow") {
            if (const auto call = link->calls.find(params.at("id").get<Channel::RequestId>());
                call != link->calls.end())
                call->second->followedSince = Clock::now();
        }
        if (method == "access")
            changeAccess(*link, {params.at("rules").get<MemberRules>(), params.at("owners"),
                                 CapabilitySet::fromBits(params.at("lost"))});
        if (const auto group =
                link->groups.extract(method == "group.end" ? params.at("group").get<std::uint64_t>() : 0))
            group.mapped()->close();
    };
    handlers.onClosed = [this, link] {
        // Nobody is left to audit what has not started, so it must not run.
        const Error closed{ErrorCode::BridgeStopped, "The link closed."};
        for (const std::shared_ptr<Call>& call : openCallsOf(*link)) {
            if (!call->withdraw(closed))
                call->answer(fail(closed));
        }
        for (const auto& [id, group] : link->groups)
            group->close();
        m_links.erase(link);
    };
    link->channel = Channel::open(std::move(socket), std::move(handlers));
    m_lastHeartbeat = {};
    tick();
}

Result<void> LinkServer::startCall(Link& link, Channel::RequestId id, Json&& params)
{
    if (m_steps.recall(params, link.channel, id))
        return {};
    const auto& name = params.at("tool").get_ref<const std::string&>();
    const ToolDeclaration* tool = findTool(name);
    const Handler* handler = findHandler(name);
    if (!tool || !handler) {
        return fail(ErrorCode::ToolNotFound,
                    concat("This game's agent has no tool '", name, "'. If it is an older one, start the game again."));
    }
    if (link.calls.size() >= kMaxOpenCalls || link.calls.contains(id))
        return fail(ErrorCode::Busy,
                    concat("The target has ", link.calls.size(), " calls waiting. Try again shortly."));
    Json& arguments = params["arguments"];
    PLAYSCOPE_CHECK(checkArguments(tool->input, arguments));

    const std::string origin = params.value("origin", "");
    const auto call = std::make_shared<Call>(
        CallRequest{.tool = *tool,
                    .arguments = std::move(arguments),
                    .granted = CapabilitySet::fromBits(params.at("granted").get<std::uint32_t>()),
                    .expires = Clock::now() + std::chrono::milliseconds(params.at("timeout_ms").get<std::uint32_t>()),
                    .earlierReloads = m_services.board.reloadTime(),
                    .requester = {params.value("client", ""), params.value("owner", ""), origin == "workbench",
                                  origin == "http"},
                    .rules = params.value("rules", MemberRules()),
                    .link = link.channel,
                    .journalStep = params.value("step", "")},
        [this, &link, id](Call& answered, Result<void> outcome) { reply(link, id, answered, std::move(outcome)); });
    // A mutation is refused later, by its step, once that knows all that it needs and what it would do.
    if (!tool->mutates())
        PLAYSCOPE_CHECK(call->permit({}));
    if (params.contains("group"))
        joinGroup(link, call, params["group"]);
    link.calls.emplace(id, call);
    m_steps.open(*call, id);
    if (m_services.board.isEditor())
        m_services.editor.markRequest(call->journalStep.substr(0, call->journalStep.find('/')));
    handler->start(m_services, call);
    return {};
}

void LinkServer::joinGroup(Link& link, const CallPointer& call, std::uint64_t group)
{
    call->firstFrame = 0;
    if (group == 0)
        return;
    std::shared_ptr<CallGroup>& members = link.groups[group];
    if (!members)
        members = std::make_shared<CallGroup>(m_services.pump);
    members->add(call);
}

void LinkServer::reply(Link& link, Channel::RequestId id, Call& call, Result<void> outcome)
{
    const Result<std::string> text = textOfAnswer(call, std::move(outcome));
    sendAnswer(*link.channel, id, text);
    m_steps.settle(call, text);
    if (const std::shared_ptr<CallGroup> group = call.group)
        group->review();
    link.calls.erase(id);
}

void LinkServer::cancel(Link& link, Channel::RequestId id)
{
    if (const auto found = link.calls.find(id); found != link.calls.end())
        std::shared_ptr(found->second)
            ->withdraw({ErrorCode::Cancelled, "The call was cancelled. Nothing was changed."});
}

void LinkServer::changeAccess(const Link& link, const AccessChange& change)
{
    // A call that only observes, such as wait_for, may be running a getter in each frame.
    for (const std::shared_ptr<Call>& call : openCallsOf(link)) {
        const bool isAffected = change.takes(Capability::Properties, call->requester) || call->rules != change.rules;
        if (!call->tool.mutates() && isAffected && call->granted.has(Capability::Properties))
            call->withdraw({ErrorCode::Cancelled, "The person changed the permissions meanwhile. Call it again."});
    }
    submitAccessChange(m_services.pump, change);
}

/// A copy, because answering a call takes it off the link.
std::vector<std::shared_ptr<Call>> LinkServer::openCallsOf(const Link& link)
{
    std::vector<std::shared_ptr<Call>> calls;
    calls.reserve(link.calls.size());
    for (const auto& [id, call] : link.calls)
        calls.push_back(call);
    return calls;
}

void LinkServer::tick()
{
    // With no gateway, the agent's thread sleeps.
    if (m_links.empty())
        return;
    const TargetStatus status = m_services.board.status();
    const Clock::time_point now = Clock::now();
    const bool isDue = status != m_sentStatus || now - m_lastHeartbeat >= kHeartbeatInterval - kStartingTick;
    for (const Link& link : m_links) {
        if (isDue) {
            link.channel->notify("status", noticeOf(status));
            sendProgress(*link.channel, link.calls);
        }
        giveUpOnStuckCalls(link, status);
    }
    if (isDue) {
        m_sentStatus = status;
        m_lastHeartbeat = now;
        m_services.frameRate.sample(m_services.board.workload().frames, now);
    }
    m_ticker.after(status.state == TargetState::Starting ? kStartingTick : kHeartbeatInterval, [this] { tick(); });
}

bool LinkServer::mayWait(const Call& call, TargetState state) const
{
    if (call.isOverdue(m_services.board))
        return false;
    if (state == TargetState::Ready)
        return true;
    if (!m_services.board.isEditor())
        return call.outlastsStalls;
    if (state != TargetState::Blocked)
        return state != TargetState::Unsupported;
    // A change that has started may itself be what holds the main thread.
    const bool awaitsMainThread = call.startAgain && !call.hasStarted();
    if (!awaitsMainThread && (call.outlastsStalls || call.tool.mutates()))
        return true;
    return std::min(Clock::now() - call.arrived, m_services.board.sinceLastFrame()) < kBlockedPatience;
}

void LinkServer::giveUpOnStuckCalls(const Link& link, const TargetStatus& status)
{
    const bool isReady = status.state == TargetState::Ready;
    for (const std::shared_ptr<Call>& call : openCallsOf(link)) {
        if (mayWait(*call, status.state))
            continue;
        const Error timeout{ErrorCode::Timeout,
                            "The game did not get to the end of the call in time, and nothing was changed. If it "
                            "waits for the census of a very large scene, that goes on: try again shortly."};
        if (!call->withdraw(isReady ? timeout : unavailable(status))) {
            call->answer(fail(ErrorCode::OutcomeUnknown, "The game stopped inside this change, which may or may not "
                                                         "have been made. Read the value once the target is ready."));
        }
    }
}

} // namespace playscope::agent
