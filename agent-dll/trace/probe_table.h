#pragma once

#include "agent-dll/probe/probe.h"
#include "agent-dll/trace/value_plan.h"

#include <deque>
#include <mutex>
#include <set>
#include <unordered_map>

namespace playscope::agent {

/// The gateway's number for a trace.
using TraceId = std::uint64_t;

/// The probe of one method's code. It is never freed, and serves each later trace of that code or, well after its
/// domain has gone, of other code.
struct Probe {
    /// A tag has the probe's index above a count that wraps.
    static constexpr unsigned kTagCountBits = 12;

    probe::Site site;
    trace::MethodId id = 0;
    /// Only ever compared.
    const Method* method = nullptr;
    /// Set before it is first armed.
    bool isEntryOnly = false;

    /// Makes the records that are still to come under the present tag count for nothing.
    void retag();
};

/// Knows all compiled code, and keeps probes on as much of it as traces want. Any thread may call it; the runtime is
/// never called under its lock.
class ProbeTable {
public:
    struct Caller {
        trace::MethodId id = 0;
        /// Null for a method that the runtime made, which has `madeName`.
        Method* method = nullptr;
        Definition definition;
        std::string madeName;
        std::vector<Method*> aliases;
    };

    /// Call before any other. `find` is asked about an address that is in no code that has been added.
    void findCallersWith(std::function<std::optional<CompiledCode>(const std::byte*)> find);
    /// Returns whether a trace wants it. Then give it a plan, and arm it.
    bool add(const CompiledCode& code) { return add(code, code.definition); }
    /// The same for folded code, as that of one of its aliases.
    bool add(const CompiledCode& code, Definition definition);
    void remove(Definition definition);
    /// Ends the domain's traces too.
    void removeDomain(const void* domain);
    /// Before an Editor unloads a domain: takes every probe out of its code, and leaves the traces open.
    void disarm(const void* domain);
    /// After that, once the last records are read: the traces are as if newly opened. Returns the domain's probes.
    std::vector<Probe*> forget(const void* domain);
    /// An id of zero where no managed code is.
    Caller callerAt(std::uintptr_t returnAddress);

    void open(TraceId trace, trace::Mode mode, trace::Nanoseconds started);
    bool isOpen(TraceId trace);
    /// Tells the gateway that a trace goes on in another domain or, with a `failure`, why it does not.
    void noteRestored(TraceId trace, std::string failure = {});
    /// Tells the gateway, ahead of any call, the number of the object that a trace is for.
    void noteInstance(TraceId trace, std::uint32_t instance);
    /// Adds a method to a trace, unless that has closed. Returns its code that has no plan yet.
    std::vector<CompiledCode> want(TraceId trace, Definition definition, const void* domain, std::string reference);
    /// Counts a method that has no code to probe as refused. `reason` is a clause.
    void refuse(TraceId trace, Definition definition, std::string name, std::string reason);
    void adopt(const CompiledCode& code, ValuePlan plan);
    /// Arms new code for the traces that want it.
    void arm(const CompiledCode& code);
    /// Arms the next few of a trace's methods. Returns whether more are left.
    bool armSome(TraceId trace);
    /// Why none of a trace's methods can be probed, if that is so.
    std::optional<std::string> refusalOf(TraceId trace);
    /// Returns the probes that no longer record. Retag them once their last records are read.
    std::vector<Probe*> close(TraceId trace);

    Probe* probeAt(std::uint32_t index);
    /// Adds what the gateway has not been told yet: methods, counts and the states of traces.
    void takeNews(Json& news);

private:
    struct Armable : Probe {
        std::span<std::byte> code;
        /// Null once it has been forgotten.
        const void* domain = nullptr;
        std::string name;
        std::string signature;
        trace::Layout layout;
        bool isShared = false;
        probe::CodeKind kind = probe::CodeKind::Jit;
        std::vector<std::string> aliases;
        std::optional<Result<probe::Detours>> detours;
        std::map<TraceId, trace::Mode> users;

        probe::Level wantedLevel() const;
        /// The same for a method in each domain, as long as its calls are recorded alike.
        std::string identity() const;
    };
    struct Body {
        CompiledCode code;
        trace::MethodId id = 0;
        Armable* probe = nullptr;
    };
    struct Trace {
        trace::Mode mode = trace::Mode::Values;
        trace::Nanoseconds started = 0;
        const void* domain = nullptr;
        std::uint32_t instance = 0;
        /// With the reference of each.
        std::map<Definition, std::string> methods;
        std::vector<Definition> toArm;
        std::set<Definition> compiled;
        std::set<Armable*> probes;
        /// A name and a reason, for a probe or for a method that has none.
        std::map<Definition, std::pair<std::string, std::string>> refused;
        std::vector<std::pair<const Armable*, Definition>> unannounced;
        bool hasNews = true;
        bool hasLostDomain = false;
        std::uint64_t restorations = 0;
        std::string whyNotRestored;
        /// It stays until its last news has been taken.
        bool isClosed = false;
    };

    std::vector<Body*> bodiesOf(Definition definition, const void* domain);
    /// Null if nothing changed.
    Armable* join(TraceId id, Trace& trace, Body& body, Definition definition);
    Caller knownCallerAt(const std::byte* address);
    /// Makes each probe's level and patches what its users need. Returns those that no longer record.
    std::vector<Probe*> settle(const std::vector<Armable*>& probes);
    std::vector<Probe*> leave(TraceId id, Trace& trace);
    void leaveDomain(const void* domain, bool endsTraces);
    void collectCounts(Armable& probe);
    static Json stateOf(TraceId id, const Trace& trace);

    std::function<std::optional<CompiledCode>(const std::byte*)> m_findCaller;
    std::mutex m_mutex;
    std::map<const std::byte*, Body> m_bodies;
    std::multimap<Definition, Body*> m_byDefinition;
    std::deque<Armable> m_probes;
    /// The probes of the last domain, in which a thread may still be, and those of earlier ones, to use again.
    std::vector<Armable*> m_leaving;
    std::vector<Armable*> m_spare;
    /// By identity, so that a method keeps its row in a trace's figures.
    std::unordered_map<std::string, trace::MethodId> m_formerIds;
    std::map<TraceId, Trace> m_traces;
    /// A method, its calls that were only counted, and those that were lost.
    std::vector<std::array<std::uint64_t, 3>> m_counts;
    trace::MethodId m_lastId = 0;
};

} // namespace playscope::agent
