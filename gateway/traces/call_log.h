#pragma once

#include "protocol/trace/batch.h"

#include <deque>
#include <memory>
#include <vector>

namespace playscope::gateway {

struct StoredCall {
    const trace::CallRecord& record;
    std::string_view payload;
};

/// Calls on one thread and at one depth, seen as one.
struct Span {
    trace::Nanoseconds start = 0;
    trace::Nanoseconds end = 0;
    std::uint32_t thread = 0;
    std::uint32_t depth = 0;
    /// Zero if they are of several.
    trace::MethodId method = 0;
    std::uint64_t count = 0;
    std::uint64_t threw = 0;
};

/// The retained calls of one trace, in the order in which they ended. Calls are numbered from one, and groups of
/// identical calls from zero. A copy is cheap, since it shares the blocks, and another thread may read it.
class CallLog {
public:
    static constexpr std::size_t kBlockCalls = 4096;

    struct Block {
        std::uint64_t firstSequence = 0;
        /// The number of the first group that starts in this block, or that would.
        std::uint64_t firstGroup = 0;
        trace::Nanoseconds start = 0;
        trace::Nanoseconds end = 0;
        std::vector<trace::CallRecord> records;
        std::vector<std::uint32_t> payloadOffsets;
        std::vector<std::uint16_t> groupStarts;
        std::string payloads;
        /// The timeline's summary of a full block, made when it first needs one. Loop thread only.
        mutable std::vector<Span> lanes;

        StoredCall at(std::size_t index) const
        {
            return {records[index], {payloads.data() + payloadOffsets[index], records[index].payloadSize}};
        }
        std::size_t bytes() const;
    };

    CallLog() = default;
    explicit CallLog(std::uint64_t firstSequence) : m_endSequence(firstSequence) {}

    void append(const trace::CallRecord& record, std::string_view payload);
    /// Returns how many calls that was.
    std::size_t dropOldestBlock();
    /// The numbers go on from where they were.
    void clear();

    const std::deque<std::shared_ptr<Block>>& blocks() const { return m_blocks; }
    std::size_t bytes() const;
    std::uint64_t size() const { return m_endSequence - firstSequence(); }
    std::uint64_t firstSequence() const { return m_blocks.empty() ? m_endSequence : m_blocks.front()->firstSequence; }
    std::uint64_t endSequence() const { return m_endSequence; }
    std::uint64_t firstGroup() const { return m_blocks.empty() ? m_endGroup : groupOf(firstSequence()); }
    std::uint64_t endGroup() const { return m_endGroup; }

    /// These two take the number of a retained call.
    StoredCall at(std::uint64_t sequence) const;
    std::uint64_t groupOf(std::uint64_t sequence) const;
    /// The first retained call of a group from `firstGroup` on; past the last group, `endSequence`.
    std::uint64_t startOf(std::uint64_t group) const;

private:
    const Block& blockOf(std::uint64_t sequence) const;

    std::deque<std::shared_ptr<Block>> m_blocks;
    std::uint64_t m_endSequence = 1;
    std::uint64_t m_endGroup = 0;
    /// Of all blocks but the last.
    std::size_t m_fullBytes = 0;
};

} // namespace playscope::gateway
