#pragma once

#include "agent-dll/pump/pump.h"
#include "agent-dll/trace/probe_table.h"

namespace playscope::agent {

/// The main thread's part of starting a trace: finds the methods that the arguments mean, and plans the probes of those
/// that are compiled. It compiles nothing, and loads no class that the game has not.
class Selection {
public:
    Selection(CodeRuntime& code, ProbeTable& table, TraceId trace, const Json& arguments);

    Result<Progress> step(World& world, Clock::time_point deadline);
    /// What a person calls the trace.
    const std::string& label() const { return m_label; }

private:
    Result<void> begin(World& world);
    Result<void> beginWithMethod(World& world);
    Result<void> beginWithType(World& world);
    bool matches(const TypeListing& type) const;
    void want(World& world, Definition definition);

    CodeRuntime& m_code;
    ProbeTable& m_table;
    const TraceId m_trace;
    const std::string m_methodReference;
    const std::string m_typeReference;
    const std::string m_assembly;
    std::string m_namespace;
    /// Empty for every type.
    std::string m_typeName;
    std::string m_label;
    std::vector<AssemblyDescription> m_assemblies;
    std::uint32_t m_nextType = 0;
    std::vector<Definition> m_found;
    std::size_t m_wanted = 0;
};

/// What a client passes to mean this method, with all its type arguments.
std::string referenceOf(World& world, Definition definition);

} // namespace playscope::agent
