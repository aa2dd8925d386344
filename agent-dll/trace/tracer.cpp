#include "agent-dll/trace/tracer.h"

#include "agent-dll/probe/system.h"
#include "agent-dll/text/text.h"
#include "agent-dll/trace/call_assembler.h"
#include "agent-dll/trace/selection.h"
#include "agent-dll/trace/trace_origin.h"
#include "agent-dll/world.h"
#include "protocol/state/system.h"
#include "protocol/transport/channel.h"

#include <future>

namespace playscope::agent {
namespace {

using namespace std::chrono_literals;

constexpr auto kDrainInterval = 4ms;
/// How long calls wait for the main thread to name their callers and classes. A game that hangs never does.
constexpr auto kNamingLimit = 100ms;
/// After the last trace, when the rings give back their memory.
constexpr auto kRestTime = 2s;
/// With this much unsent, the rings are left to fill, and count what they lose.
constexpr std::size_t kMaxBacklogBytes = 12 << 20;
/// How long a domain's end waits for the link thread to read its last calls. That takes microseconds if it runs.
constexpr auto kLastReadLimit = 500ms;
/// For restoring traces, while the scripts load and then in each frame.
constexpr auto kRestoringBudget = 10ms;

/// Main-thread work that is given as two functions.
class FunctionJob final : public Job {
public:
    using Step = std::function<Result<Progress>(World&, Clock::time_point)>;
    using Finish = std::function<void(Result<void>)>;

    /// What becomes of it if its domain ends first.
    enum class AtUnload : std::uint8_t { Interrupt, Complete };

    FunctionJob(Step step, Finish finish, AtUnload atUnload)
        : m_step(std::move(step)), m_finish(std::move(finish)), m_atUnload(atUnload)
    {
    }

    Progress step(World& world, Clock::time_point deadline) override
    {
        const Result<Progress> progress = m_step(world, deadline);
        if (!progress)
            m_outcome = fail(progress.error());
        return progress.value_or(Progress::Done);
    }

    bool leaveDomain(World& world) override
    {
        return m_atUnload == AtUnload::Complete &&
               catchingFailures([&] { return step(world, Clock::time_point::max()); }).has_value();
    }

    void finish(Result<void> outcome) override { m_finish(outcome ? m_outcome : outcome); }

private:
    Step m_step;
    Finish m_finish;
    AtUnload m_atUnload;
    Result<void> m_outcome;
};

Progress nameSome(World& world, Unnamed& unnamed, Json& names, Clock::time_point deadline)
{
    do {
        if (!unnamed.callers.empty()) {
            const ProbeTable::Caller caller = std::move(unnamed.callers.back());
            unnamed.callers.pop_back();
            names["methods"].push_back({{"id", caller.id},
                                        {"name", nameOfCode(world.types, caller.method, caller.aliases)},
                                        {"signature", world.types.signatureOf(caller.method)},
                                        {"reference", referenceOf(world, caller.definition)}});
        } else if (!unnamed.classes.empty()) {
            const auto [id, handle] = unnamed.classes.back();
            unnamed.classes.pop_back();
            const Type& type = world.types.of(handle);
            names["classes"].push_back({{"id", id}, {"name", type.fullName}, {"short_name", type.shortName}});
        } else {
            return Progress::Done;
        }
    } while (Clock::now() < deadline);
    return Progress::NextFrame;
}

tl::unexpected<Error> cannotTrace(std::string_view reason)
{
    return fail(ErrorCode::TraceStartFailed, concat("Tracing does not work in this game, because ", reason,
                                                    ". A watch can still show what changes."));
}

} // namespace

class Tracer::State {
public:
    State(EventLoop& loop, Pump& pump) : m_loop(loop), m_pump(pump), m_timer(loop) {}

    std::atomic<bool> wantsFrames = false;

    void install(Runtime& runtime, std::unique_ptr<CodeRuntime> code)
    {
        m_code = std::move(code);
        if (!m_code)
            return;
        probe::initialiseRecorder();
        m_table.findCallersWith([this](const std::byte* address) { return m_code->codeAround(address); });
        m_code->observe({.compiled = [this, &runtime](const CompiledCode& compiled) { onCompiled(runtime, compiled); },
                         .freed = [this](Definition definition) { m_table.remove(definition); },
                         .domainUnloading = [this](const void* domain) { m_table.removeDomain(domain); }});
    }

    Result<void> checkAvailable() const
    {
        if (!m_code)
            return cannotTrace("its runtime does not report the code that it compiles");
        if (const Result<void> patching = probe::checkPatching(); !patching)
            return cannotTrace(patching.error().message);
        return {};
    }

    Result<void> start(const std::shared_ptr<Call>& call)
    {
        PLAYSCOPE_CHECK(checkAvailable());
        PLAYSCOPE_CHECK(useLink(call->link));

        const TraceId trace = call->count("trace");
        if (!m_traces.insert(trace).second)
            return fail(ErrorCode::InvalidRequest, "The agent has a trace with that number already.");
        if (!std::exchange(m_isDraining, true)) {
            m_clock.restart();
            m_code->reportUnwinding(true);
            m_timer.every(kDrainInterval, [this] { drain(); });
        }
        m_table.open(trace, trace::kModeNames.parse(call->text("mode")).value(), m_clock.now());
        submit(call);
        return {};
    }

    void stop(const std::shared_ptr<Call>& call)
    {
        call->result = Json::object();
        if (isDrainingTo(*call))
            end(call->count("trace"));
        answerAfterCalls(call);
    }

    void answerAfterCalls(const std::shared_ptr<Call>& call)
    {
        if (!isDrainingTo(*call))
            return call->answer({});
        m_next.calls.push_back(call);
        drain();
    }

    std::size_t activeTraces() const { return m_traces.size(); }

    void leaveDomain(World& world)
    {
        if (!m_code)
            return;
        m_leftDomain = m_code->currentDomain();
        m_table.disarm(m_leftDomain);
        m_restoring.clear();
        for (auto& [trace, kept] : m_kept) {
            unpin(world, kept);
            if (kept.origin)
                m_restoring[trace] = nullptr;
        }
        if (m_kept.empty())
            return;
        // The last calls hold addresses of the domain's classes and code, which can be named only while it is there.
        const auto read = std::make_shared<std::promise<void>>();
        const std::future<void> hasRead = read->get_future();
        m_loop.post([this, read] {
            if (m_isDraining)
                drain();
            read->set_value();
        });
        hasRead.wait_for(kLastReadLimit);
    }

    void forgetDomain()
    {
        const std::vector<Probe*> probes = m_code ? m_table.forget(m_leftDomain) : std::vector<Probe*>();
        if (!m_assembler)
            return;
        m_assembler->retire(probes);
        m_assembler->forgetDomain();
    }

    void restore(World& world, Moment moment)
    {
        const Clock::time_point deadline = m_restoring.empty() ? Clock::time_point() : Clock::now() + kRestoringBudget;
        for (auto next = m_restoring.begin(); next != m_restoring.end();) {
            const auto entry = next++;
            const TraceId trace = entry->first;
            if (m_table.isOpen(trace)) {
                if (moment == Moment::BeforeObjects && m_kept.at(trace).origin->isForOneObject())
                    continue;
                const Result<Progress> progress =
                    catchingFailures([&] { return restoreOne(world, trace, entry->second, deadline); });
                if (progress == Progress::NextFrame)
                    continue;
                m_table.noteRestored(trace, progress ? std::string() : progress.error().message);
            }
            m_restoring.erase(entry);
        }
    }

private:
    struct Starting {
        Starting(State& state, Json given)
            : arguments(std::move(given)),
              trace(arguments.at("trace").get<TraceId>()),
              selection(*state.m_code, state.m_table, trace, arguments)
        {
        }

        /// Null for a trace that is being restored.
        std::shared_ptr<Call> call;
        Json arguments;
        TraceId trace;
        Selection selection;
        bool hasLookedForCode = false;
        bool hasBegun = false;
    };

    /// What the main thread keeps for a trace.
    struct Kept {
        /// Holds the one object that it is for in place.
        Handle pin = Handle::None;
        /// In an Editor, once it has started.
        std::optional<TraceOrigin> origin;
    };

    /// What waits for a pass over the rings: probes to retire, and calls to answer once the gateway has it all.
    struct Waiting {
        std::vector<Probe*> probes;
        std::vector<std::shared_ptr<Call>> calls;
    };

    /// On the game thread that compiled it.
    void onCompiled(Runtime& runtime, const CompiledCode& code) noexcept
    {
        try {
            if (!m_table.add(code))
                return;
            Types types(runtime);
            m_table.adopt(code, planValues(runtime, *m_code, types, code));
            m_table.arm(code);
        } catch (const std::exception& error) {
            std::fprintf(stderr, "playscope: a method was left without its probe: %s\n", error.what());
        }
    }

    void submit(const std::shared_ptr<Call>& call)
    {
        const auto starting = std::make_shared<Starting>(*this, call->arguments);
        starting->call = call;
        m_pump.submit(std::make_shared<FunctionJob>(
                          [this, starting](World& world, auto deadline) { return prepare(*starting, world, deadline); },
                          [this, starting](const Result<void>& outcome) { prepared(starting, outcome); },
                          FunctionJob::AtUnload::Interrupt),
                      Lane::Calls);
    }

    /// Main thread.
    Result<Progress> prepare(Starting& starting, World& world, Clock::time_point deadline)
    {
        if (probe::rings().empty()) {
            const std::optional<probe::ObjectLayout> layout = m_code->objectLayout();
            if (!layout)
                return cannotTrace("its runtime lays out objects in a way that Playscope does not know");
            if (!probe::prepareRings(*layout))
                return cannotTrace("the system has no memory for the buffers");
        }
        PLAYSCOPE_TRY(hasAllCode, m_code->findCode(!std::exchange(starting.hasLookedForCode, true), deadline));
        if (!hasAllCode)
            return Progress::NextFrame;
        Kept& kept = m_kept[starting.trace];
        if (const std::string reference = starting.arguments.value("instance_reference", "");
            !std::exchange(starting.hasBegun, true) && !reference.empty()) {
            PLAYSCOPE_TRY(subject, world.references.resolve(reference));
            if (!subject.path.empty() || !world.types.of(subject.root).isReference())
                return fail(ErrorCode::ReferenceKindMismatch,
                            "A struct has no identity. Filter on a field with 'where'.");
            kept.pin = m_code->pin(subject.root);
            m_table.noteInstance(starting.trace, CallAssembler::instanceNumber(
                                                     reinterpret_cast<std::uintptr_t>(subject.root), m_secret));
        }
        Result<Progress> progress = starting.selection.step(world, deadline);
        if (progress == Progress::Done && world.board.isEditor())
            kept.origin.emplace(world, *m_code, starting.arguments);
        return progress;
    }

    /// Main thread. It arms the probes too, so that they are there before the scripts wake.
    Result<Progress> restoreOne(World& world, TraceId trace, std::unique_ptr<Starting>& starting,
                                Clock::time_point deadline)
    {
        if (!starting) {
            PLAYSCOPE_TRY(arguments, m_kept.at(trace).origin->argumentsIn(world));
            starting = std::make_unique<Starting>(*this, std::move(arguments));
        }
        Result<Progress> progress = prepare(*starting, world, deadline);
        while (m_table.armSome(trace)) {
        }
        return progress;
    }

    /// Main thread.
    static void unpin(World& world, Kept& kept)
    {
        if (kept.pin != Handle::None)
            world.runtime.release(std::exchange(kept.pin, Handle::None));
    }

    /// Main thread.
    void drop(World& world, TraceId trace)
    {
        if (auto kept = m_kept.extract(trace))
            unpin(world, kept.mapped());
    }

    void prepared(const std::shared_ptr<Starting>& starting, const Result<void>& outcome)
    {
        if (!m_traces.contains(starting->trace))
            release(starting->trace);
        else if (!outcome && isInterruption(outcome.error()) && !starting->call->isAnswered())
            return submit(starting->call);
        arm(starting, outcome);
    }

    void arm(const std::shared_ptr<Starting>& starting, Result<void> outcome)
    {
        Call& call = *starting->call;
        if (outcome && !call.isAnswered()) {
            if (m_table.armSome(starting->trace))
                return m_loop.post([this, starting] { arm(starting, {}); });
            if (const std::optional<std::string> reason = m_table.refusalOf(starting->trace))
                outcome = fail(ErrorCode::TraceStartFailed, *reason);
        }
        if (!outcome || call.isAnswered()) {
            end(starting->trace);
            return call.answer(outcome);
        }
        wantsFrames = true;
        call.result = {{"method", starting->selection.label()}};
        m_next.calls.push_back(starting->call);
        drain();
    }

    void end(TraceId id)
    {
        if (m_traces.erase(id) == 0)
            return;
        std::ranges::copy(m_table.close(id), std::back_inserter(m_next.probes));
        release(id);
        wantsFrames = wantsFrames && !m_traces.empty();
    }

    void release(TraceId trace)
    {
        const auto step = [this, trace](World& world, Clock::time_point) {
            drop(world, trace);
            return Progress::Done;
        };
        const auto finish = [this, trace](const Result<void>& outcome) {
            if (!outcome && isInterruption(outcome.error()))
                release(trace);
        };
        m_pump.submit(std::make_shared<FunctionJob>(step, finish, FunctionJob::AtUnload::Interrupt), Lane::Calls);
    }

    Result<void> useLink(const std::weak_ptr<Channel>& link)
    {
        if (m_assembler && link.lock() == m_link.lock())
            return {};
        if (!m_link.expired())
            return fail(ErrorCode::Busy, "Another gateway has traced this game, and is still linked. Stop it first.");
        forgetLink();
        m_link = link;
        m_assembler = std::make_shared<CallAssembler>(m_table, m_clock, m_secret);
        return {};
    }

    bool isDrainingTo(const Call& call) const { return m_isDraining && call.link.lock() == m_link.lock(); }

    void forgetLink()
    {
        while (!m_traces.empty())
            end(*m_traces.begin());
        for (Waiting* waiting : {&m_next, &m_inPass}) {
            const Waiting left = std::exchange(*waiting, {});
            for (Probe* probe : left.probes)
                probe->retag();
            // The next gateway may ask for the outcome.
            for (const std::shared_ptr<Call>& call : left.calls)
                call->answer({});
        }
        Json unheard;
        m_table.takeNews(unheard);
        m_assembler.reset();
        m_isInPass = false;
        m_namings = 0;
    }

    void drain()
    {
        const std::shared_ptr<Channel> link = m_link.lock();
        if (!link)
            forgetLink();
        else if (!readRings(*link))
            return;
        if (m_traces.empty() && m_next.calls.empty() && m_next.probes.empty() && m_namings == 0)
            rest();
    }

    /// Returns whether a pass has been finished and sent.
    bool readRings(Channel& link)
    {
        m_clock.steer();
        // A pass that only waits for names takes in what has come since.
        if (!std::exchange(m_isInPass, true)) {
            std::ranges::move(std::exchange(m_next.probes, {}), std::back_inserter(m_inPass.probes));
            std::ranges::move(std::exchange(m_next.calls, {}), std::back_inserter(m_inPass.calls));
            m_assembler->beginPass();
        }
        bool isWhole = false;
        while (!isWhole) {
            if (link.backlogBytes() > kMaxBacklogBytes)
                return false;
            isWhole = m_assembler->continuePass();
            askForNames();
            if (!isWhole)
                link.sendBinary(m_assembler->takeBatch());
        }
        m_isInPass = false;
        m_assembler->retire(std::exchange(m_inPass.probes, {}));
        if (m_namings != 0 && Clock::now() < m_namingDeadline)
            return false;
        if (std::string batch = m_assembler->takeBatch(); !batch.empty())
            link.sendBinary(std::move(batch));
        for (const std::shared_ptr<Call>& call : std::exchange(m_inPass.calls, {}))
            call->answer({});
        return true;
    }

    void askForNames()
    {
        Unnamed unnamed = m_assembler->takeUnnamed();
        if (unnamed.callers.empty() && unnamed.classes.empty())
            return;
        if (m_namings++ == 0)
            m_namingDeadline = Clock::now() + kNamingLimit;
        const auto names = std::make_shared<Json>(Json::object());
        auto step = [names, left = std::move(unnamed)](World& world, Clock::time_point deadline) mutable {
            return nameSome(world, left, *names, deadline);
        };
        const auto finish = [this, names, asker = std::weak_ptr(m_assembler)](const Result<void>&) {
            if (asker.expired())
                return;
            --m_namings;
            for (const auto& [kind, list] : names->items()) {
                for (Json& name : list)
                    m_assembler->news()[kind].push_back(std::move(name));
            }
            drain();
        };
        m_pump.submit(std::make_shared<FunctionJob>(std::move(step), finish, FunctionJob::AtUnload::Complete),
                      Lane::Calls);
    }

    void rest()
    {
        m_isDraining = false;
        m_code->reportUnwinding(false);
        m_timer.after(kRestTime, [] {
            for (probe::Ring& ring : probe::rings()) {
                if (ring.state != probe::Ring::State::Free)
                    probe::discardMemory({ring.bytes, probe::Ring::kBytes});
            }
        });
    }

    EventLoop& m_loop;
    Pump& m_pump;
    Timer m_timer;
    std::unique_ptr<CodeRuntime> m_code;
    ProbeTable m_table;
    TickClock m_clock;
    const std::uint64_t m_secret = std::hash<std::string>()(randomHex(16));

    std::weak_ptr<Channel> m_link;
    std::shared_ptr<CallAssembler> m_assembler;
    std::set<TraceId> m_traces;
    Waiting m_next;
    Waiting m_inPass;
    bool m_isDraining = false;
    bool m_isInPass = false;
    std::size_t m_namings = 0;
    Clock::time_point m_namingDeadline;

    /// Main thread only.
    std::map<TraceId, Kept> m_kept;
    std::map<TraceId, std::unique_ptr<Starting>> m_restoring;
    /// The main thread sets it, and starts no other domain until the link thread has read it.
    const void* m_leftDomain = nullptr;
};

Tracer::Tracer(EventLoop& loop, Pump& pump) : m_state(std::make_unique<State>(loop, pump)) {}

Tracer::~Tracer() = default;

void Tracer::install(Runtime& runtime, std::unique_ptr<CodeRuntime> code)
{
    m_state->install(runtime, std::move(code));
}

Result<void> Tracer::checkAvailable() const
{
    return m_state->checkAvailable();
}

void Tracer::start(const std::shared_ptr<Call>& call)
{
    if (Result<void> started = m_state->start(call); !started)
        call->answer(std::move(started));
}

void Tracer::answerAfterCalls(const std::shared_ptr<Call>& call)
{
    m_state->answerAfterCalls(call);
}

void Tracer::stop(const std::shared_ptr<Call>& call)
{
    m_state->stop(call);
}

std::size_t Tracer::activeTraces() const
{
    return m_state->activeTraces();
}

void Tracer::leaveDomain(World& world)
{
    m_state->leaveDomain(world);
}

void Tracer::forgetDomain()
{
    m_state->forgetDomain();
}

void Tracer::restore(World& world, Moment moment)
{
    m_state->restore(world, moment);
}

void Tracer::noteFrame(World& world)
{
    if (m_state->wantsFrames.load(std::memory_order_relaxed) && world.engine.bindings().hasEngine())
        probe::recordFrame(static_cast<std::uint64_t>(world.frame()));
}

} // namespace playscope::agent
