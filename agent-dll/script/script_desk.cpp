#include "agent-dll/script/script_desk.h"

#include "agent-dll/script/access.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"

#include <algorithm>
#include <set>
#include <utility>

namespace playscope::agent {
namespace {

void letGo(World& world, std::uint64_t id, const Json& released)
{
    ScriptSession* session = world.scripts->find(id);
    if (!session)
        return;
    if (released["close"] == true)
        return world.scripts->close(id);
    session->loggedMethods.clear();
    if (released["epoch"] != session->epoch)
        return;
    for (const Json& number : released["dropped"])
        session->drop(number);
}

/// The namespaces and the public types that lie directly inside `prefix`, which is empty or ends in a dot.
Json namesInside(const TypeIndex& index, std::string_view prefix)
{
    std::set<std::string> names;
    for (const auto& assembly : index.assemblies) {
        for (std::size_t entry = 0; entry < assembly->types.size(); ++entry) {
            const std::string_view fullName = assembly->typeNames[entry];
            if (!fullName.starts_with(prefix) || fullName.find('<') != std::string_view::npos ||
                (!assembly->types[entry].isPublic && assembly->origin != AssemblyIndex::Origin::Game))
                continue;
            std::string name(fullName.substr(prefix.size(), fullName.find('.', prefix.size()) - prefix.size()));
            std::ranges::replace(name, '`', '$');
            names.insert(std::move(name));
        }
    }
    return names;
}

} // namespace

class ScriptDesk::Turn final : public Job {
public:
    explicit Turn(ScriptDesk& desk) : m_desk(desk) {}

    Progress step(World& world, Clock::time_point deadline) override { return m_desk.serve(world, deadline); }

    void finish(Result<void> outcome) override
    {
        if (!outcome)
            m_desk.interrupt();
    }

private:
    ScriptDesk& m_desk;
};

void ScriptDesk::enqueue(Request request)
{
    std::unique_lock lock(m_mutex);
    m_requests.push_back(std::move(request));
    const bool hasTurn = std::exchange(m_hasTurn, true);
    lock.unlock();
    if (hasTurn)
        m_requestCame.notify_one();
    else
        m_pump.submit(std::make_shared<Turn>(*this), Lane::Calls);
}

void ScriptDesk::access(const CallPointer& call)
{
    call->setStep(runScriptAccess);
    enqueue({call, call->arguments["session"], std::chrono::milliseconds(call->count("lease_ms"))});
}

void ScriptDesk::release(const CallPointer& call)
{
    const std::uint64_t session = call->arguments["session"];
    Usage usage;
    {
        const std::scoped_lock lock(m_mutex);
        if (m_holder == session)
            handTo(0);
        usage = m_usage[session];
        m_usage.erase(session);
    }
    enqueue({.session = session, .released = std::move(call->arguments)});
    call->arguments = Json::object();
    using Milliseconds = std::chrono::duration<double, std::milli>;
    call->result = {{"held_ms", Milliseconds(usage.held).count()},
                    {"longest_ms", Milliseconds(usage.longest).count()},
                    {"frames", usage.frames}};
    call->answer({});
}

void ScriptDesk::handTo(std::uint64_t session)
{
    if (session == m_holder)
        return;
    const Clock::time_point now = Clock::now();
    if (m_holder != 0) {
        Usage& usage = m_usage[m_holder];
        usage.held += now - m_heldSince;
        usage.longest = std::max(usage.longest, now - m_heldSince);
        ++usage.frames;
    }
    m_holder = session;
    m_heldSince = now;
}

Progress ScriptDesk::serve(World& world, Clock::time_point budget)
{
    const Clock::time_point start = Clock::now();
    Clock::time_point end = budget;
    std::unique_lock lock(m_mutex);
    while (!m_requests.empty()) {
        Request request = std::move(m_requests.front());
        m_requests.pop_front();
        const bool mayWait = request.lease != Clock::duration::zero();
        if (request.call) {
            handTo(request.session);
            end = std::max(end, start + request.lease);
        }
        lock.unlock();
        if (request.call) {
            request.call->step(world, end);
            m_linkLoop.post([call = std::move(request.call)] { call->finish({}); });
        } else {
            letGo(world, request.session, request.released);
        }
        lock.lock();
        const Clock::time_point now = Clock::now();
        if (now >= end)
            break;
        if (mayWait && m_holder != 0)
            m_requestCame.wait_until(lock, std::min(end, now + kPatience), [this] { return !m_requests.empty(); });
    }
    handTo(0);
    m_hasTurn = !m_requests.empty();
    return m_hasTurn ? Progress::NextFrame : Progress::Done;
}

void ScriptDesk::interrupt()
{
    std::unique_lock lock(m_mutex);
    const std::deque<Request> waiting = std::exchange(m_requests, {});
    m_hasTurn = false;
    m_holder = 0;
    lock.unlock();
    for (const Request& request : waiting) {
        if (request.call)
            request.call->finish(fail(interruption()));
    }
}

namespace {

void startScriptAccess(Services& services, const CallPointer& call)
{
    call->outlastsStalls = true;
    if (call->arguments["operation"].value("op", "") != "names") {
        if (!refuseUnlessReady(services, call))
            services.scripts.access(call);
        return;
    }
    if (Result<void> permitted = call->permit({Capability::Read}, "List types"); !permitted)
        return call->answer(std::move(permitted));
    withTypeIndex(services, call, [call, prefix = call->arguments["operation"].value("prefix", "")] {
        call->result["value"] = namesInside(*call->typeIndex, prefix);
        call->answer({});
    });
}

void startScriptRelease(Services& services, const CallPointer& call)
{
    services.scripts.release(call);
}

constexpr Handler kScriptHandlers[] = {
    {"script_access", startScriptAccess},
    {"script_release", startScriptRelease},
};

} // namespace

std::span<const Handler> scriptHandlers()
{
    return kScriptHandlers;
}

} // namespace playscope::agent
