#include "gateway/traces/call_log.h"

namespace playscope::gateway {
namespace {

bool isRepeat(const StoredCall& earlier, const trace::CallRecord& record, std::string_view payload)
{
    return earlier.record.node == record.node && earlier.record.thread == record.thread &&
           earlier.record.outcome == record.outcome && earlier.record.flags == record.flags &&
           earlier.payload == payload;
}

} // namespace

std::size_t CallLog::Block::bytes() const
{
    return records.capacity() * sizeof(records[0]) + payloadOffsets.capacity() * sizeof(payloadOffsets[0]) +
           groupStarts.capacity() * sizeof(groupStarts[0]) + payloads.capacity();
}

void CallLog::append(const trace::CallRecord& record, std::string_view payload)
{
    const Block* last = m_blocks.empty() ? nullptr : m_blocks.back().get();
    const bool startsGroup = !last || !isRepeat(last->at(last->records.size() - 1), record, payload);
    if (!last || last->records.size() == kBlockCalls) {
        auto block = std::make_shared<Block>(Block{m_endSequence, m_endGroup, record.start, record.end()});
        // A trace that has filled one block will most likely fill the next in the same way.
        if (last) {
            m_fullBytes += last->bytes();
            block->records.reserve(kBlockCalls);
            block->payloadOffsets.reserve(kBlockCalls);
            block->groupStarts.reserve(last->groupStarts.size());
            block->payloads.reserve(last->payloads.size());
        }
        m_blocks.push_back(std::move(block));
    } else if (m_blocks.back().use_count() > 1) {
        m_blocks.back() = std::make_shared<Block>(*last);
    }

    Block& block = *m_blocks.back();
    if (startsGroup) {
        block.groupStarts.push_back(static_cast<std::uint16_t>(block.records.size()));
        ++m_endGroup;
    }
    block.records.push_back(record);
    block.payloadOffsets.push_back(static_cast<std::uint32_t>(block.payloads.size()));
    block.payloads += payload;
    block.start = std::min(block.start, record.start);
    block.end = std::max(block.end, record.end());
    ++m_endSequence;
    if (block.records.size() == kBlockCalls) {
        block.payloads.shrink_to_fit();
        block.groupStarts.shrink_to_fit();
    }
}

std::size_t CallLog::dropOldestBlock()
{
    const std::size_t calls = m_blocks.front()->records.size();
    if (m_blocks.size() > 1)
        m_fullBytes -= m_blocks.front()->bytes();
    m_blocks.pop_front();
    return calls;
}

void CallLog::clear()
{
    m_blocks.clear();
    m_fullBytes = 0;
}

std::size_t CallLog::bytes() const
{
    return m_blocks.empty() ? 0 : m_fullBytes + m_blocks.back()->bytes();
}

const CallLog::Block& CallLog::blockOf(std::uint64_t sequence) const
{
    return *m_blocks[(sequence - firstSequence()) / kBlockCalls];
}

StoredCall CallLog::at(std::uint64_t sequence) const
{
    const Block& block = blockOf(sequence);
    return block.at(sequence - block.firstSequence);
}

std::uint64_t CallLog::groupOf(std::uint64_t sequence) const
{
    const Block& block = blockOf(sequence);
    const auto later = std::ranges::upper_bound(block.groupStarts, sequence - block.firstSequence);
    return block.firstGroup + static_cast<std::uint64_t>(later - block.groupStarts.begin()) - 1;
}

std::uint64_t CallLog::startOf(std::uint64_t group) const
{
    if (group >= m_endGroup)
        return m_endSequence;
    const auto later = std::ranges::upper_bound(m_blocks, group, {}, &Block::firstGroup);
    if (later == m_blocks.begin())
        return firstSequence();
    const Block& block = **std::prev(later);
    return block.firstSequence + block.groupStarts[group - block.firstGroup];
}

} // namespace playscope::gateway
