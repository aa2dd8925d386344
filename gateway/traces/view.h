#pragma once

#include "gateway/calls/reply_room.h"
#include "gateway/traces/recording.h"

namespace playscope::gateway {

/// Some traces of one recording, as a tool looks at them. It is valid until the recording changes.
class View {
public:
    struct Method {
        /// Of the traces that have the method, the one with most of its calls. So no call is counted twice.
        const Trace* trace = nullptr;
        const MethodTotals* totals = nullptr;
    };

    View(const Recording& viewed, std::vector<const Trace*> chosen);

    const Recording& recording;
    const Symbols& symbols;
    const std::vector<const Trace*> traces;

    const std::unordered_map<MethodId, Method>& methods() const { return m_methods; }
    bool counts(const Trace& trace, MethodId method) const;
    bool countsAll(const Trace& trace) const;
    Nanoseconds started() const;
    /// From the start of the totals to the last sign of life.
    double seconds() const;
    std::uint64_t lostCalls() const;

    /// A copy of just these traces, for another thread.
    std::shared_ptr<const Recording> snapshot() const;
    static View ofAll(const Recording& recording);

    /// Calls `visit(NodeId, const NodeTotals&)`.
    template <typename Visit>
    void forEachNode(Visit visit) const
    {
        for (const Trace* trace : traces) {
            for (const auto& [node, totals] : trace->nodes) {
                if (counts(*trace, symbols.nodes[node].method))
                    visit(node, totals);
            }
        }
    }

    /// Calls `visit(const Trace&, sequence, const StoredCall&)`, trace by trace.
    template <typename Visit>
    void forEachCall(Visit visit) const
    {
        for (const Trace* trace : traces) {
            for (std::uint64_t sequence = trace->log.firstSequence(); sequence < trace->log.endSequence(); ++sequence) {
                const StoredCall call = trace->log.at(sequence);
                if (counts(*trace, symbols.nodes[call.record.node].method))
                    visit(*trace, sequence, call);
            }
        }
    }

    /// `{method_id, method, method_reference}`.
    Json describe(MethodId method) const;
    /// A row of get_trace_statistics.
    Json statisticsOf(MethodId method) const;

private:
    std::unordered_map<MethodId, Method> m_methods;
};

} // namespace playscope::gateway
