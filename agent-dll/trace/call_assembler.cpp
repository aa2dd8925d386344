#include "agent-dll/trace/call_assembler.h"

#include "agent-dll/compiler.h"
#include "agent-dll/probe/system.h"
#include "agent-dll/text/text.h"

namespace playscope::agent {
namespace {

using probe::Record;
using probe::Ring;
using probe::Step;
using trace::CallRecord;
using trace::Outcome;

constexpr std::size_t kBatchBytes = 256 << 10;
/// UTF-8 can take half as much again as UTF-16.
constexpr std::size_t kMaxPackedBytes = 2 * probe::kMaxValueBytes;
constexpr std::size_t kMaxCallBytes = sizeof(CallRecord) + 2 * kMaxPackedBytes;
/// Past these, the tree gets no deeper, and then takes new calls only at its root.
constexpr std::size_t kMaxDepth = 128;
constexpr std::size_t kMaxNodes = 200'000;
constexpr const char* kNotPassed = "[optimised away]";
constexpr std::uint64_t kEverywhere = ~std::uint64_t{0};

static_assert(probe::kMaxTextUnits == trace::PackedObject::kMaxTextUnits);

bool isObject(const Step& step)
{
    return step.kind == Step::Kind::Object || step.kind == Step::Kind::Array;
}

void makeRoom(std::vector<char>& buffer, std::size_t size)
{
    if (buffer.size() < size)
        buffer.resize(2 * size);
}

} // namespace

CallAssembler::CallAssembler(ProbeTable& probes, const TickClock& clock, std::uint64_t secret)
    : m_table(probes), m_clock(clock), m_secret(secret)
{
    for (Ring& ring : probe::rings())
        ring.read = ring.written.load();
}

std::uint32_t CallAssembler::instanceNumber(std::uint64_t address, std::uint64_t secret)
{
    std::uint64_t mixed = (address ^ secret) * 0x9E37'79B9'7F4A'7C15;
    mixed = (mixed ^ (mixed >> 29)) * (secret | 1);
    return static_cast<std::uint32_t>(mixed >> 32);
}

void CallAssembler::beginPass()
{
    const std::span<Ring> rings = probe::rings();
    m_threads.resize(rings.size());
    for (std::size_t index = 0; index < rings.size(); ++index) {
        const Ring::State state = rings[index].state;
        if (state < Ring::State::Owned)
            continue;
        Thread& thread = m_threads[index];
        if (thread.id == 0) {
            thread.id = rings[index].threadId;
            m_news["threads"].push_back({{"id", thread.id}, {"name", probe::nameOfThread(thread.id)}});
        }
        thread.hasEnded = state == Ring::State::Ended;
        thread.readUntil = rings[index].written.load(std::memory_order_acquire);
    }
}

bool CallAssembler::continuePass()
{
    for (std::size_t index = 0; index < m_threads.size(); ++index) {
        Thread& thread = m_threads[index];
        Ring& ring = probe::rings()[index];
        if (thread.id != 0 && !read(ring, thread))
            return false;
        if (thread.hasEnded) {
            abandonBelow(thread, kEverywhere);
            thread = {};
            probe::discardMemory({ring.bytes, Ring::kBytes});
            ring.state = Ring::State::Free;
        }
    }
    return true;
}

bool CallAssembler::read(Ring& ring, Thread& thread)
{
    std::uint64_t position = ring.read.load(std::memory_order_relaxed);
    while (position < thread.readUntil && m_callBytes < kBatchBytes) {
        const Record& record = ring.at(position);
        if (record.kind == Record::Kind::Invalid || record.size == 0) {
            position = thread.readUntil;
            break;
        }
        prefetchForRead(&ring.at(position + 1024));
        take(thread, record);
        position += record.size;
    }
    ring.read.store(position, std::memory_order_release);
    return position >= thread.readUntil;
}

CallAssembler::KnownProbe* CallAssembler::probeOf(std::uint32_t tag)
{
    const std::uint32_t index = tag >> Probe::kTagCountBits;
    if (index >= m_probes.size())
        m_probes.resize(index + 1);
    KnownProbe& known = m_probes[index];
    if (!known.probe) {
        known.probe = m_table.probeAt(index);
    }
    return known.probe && known.probe->site.tag.load(std::memory_order_relaxed) == tag ? &known : nullptr;
}

void CallAssembler::take(Thread& thread, const Record& record)
{
    if (record.kind == Record::Kind::Gap)
        return abandonBelow(thread, kEverywhere);
    // Cores may disagree by a few ticks, and calls must nest all the same.
    thread.latest = std::max(thread.latest, m_clock.timeOf(record.ticks));

    switch (record.kind) {
    case Record::Kind::Entry:
        abandonBelow(thread, record.place + 1);
        if (KnownProbe* known = probeOf(record.tag))
            enter(thread, record, *known);
        break;
    case Record::Kind::Exit:
    case Record::Kind::TailCall:
        abandonBelow(thread, record.place);
        if (!thread.open.empty() && thread.open.back().place == record.place && thread.open.back().tag == record.tag) {
            finish(thread, thread.open.size() - 1,
                   record.kind == Record::Kind::Exit ? Outcome::Returned : Outcome::TailCall, &record);
        }
        break;
    case Record::Kind::Unwound:
        if (!thread.open.empty() && reinterpret_cast<std::uintptr_t>(thread.open.back().probe->method) == record.place)
            finish(thread, thread.open.size() - 1, Outcome::Threw, &record);
        break;
    default:
        trace::appendBytes(m_frames, trace::FrameMark{thread.latest, static_cast<std::int64_t>(record.place)});
        if (!std::exchange(thread.isMain, true))
            m_news["threads"].push_back({{"id", thread.id}, {"name", "Main"}});
    }
}

/// The stack grows down, so these calls are over, though their exits were not seen.
void CallAssembler::abandonBelow(Thread& thread, std::uint64_t place)
{
    while (!thread.open.empty() && thread.open.back().place < place)
        finish(thread, thread.open.size() - 1, Outcome::Unknown);
}

void CallAssembler::enter(Thread& thread, const Record& record, KnownProbe& known)
{
    const trace::NodeId parent =
        thread.open.empty() ? 0 : thread.open[std::min(thread.open.size(), kMaxDepth) - 1].node;
    if (known.lastNode == 0 || known.lastParent != parent || known.lastReturnAddress != record.detail) {
        known.lastNode = nodeFor(parent, known.probe->id, record.detail);
        known.lastParent = parent;
        known.lastReturnAddress = record.detail;
    }
    const std::uint32_t offset =
        thread.open.empty() ? 0 : thread.open.back().valuesOffset + thread.open.back().valuesSize;
    makeRoom(thread.values, offset + kMaxPackedBytes);
    const std::size_t size = record.hasValues ? pack(record, known.probe->site.entrySteps, &thread.values[offset]) : 0;
    thread.open.push_back({known.probe, record.tag, known.lastNode, record.place, thread.latest, 0, offset,
                           static_cast<std::uint16_t>(size), record.hasValues});
    if (known.probe->isEntryOnly)
        finish(thread, thread.open.size() - 1, Outcome::EntryOnly);
}

void CallAssembler::finish(Thread& thread, std::size_t index, Outcome outcome, const Record* last)
{
    const OpenCall& open = thread.open[index];
    const trace::Nanoseconds duration = thread.latest - open.start;
    CallRecord call{.start = open.start,
                    .duration = duration,
                    .self = static_cast<float>(std::max<trace::Nanoseconds>(duration - open.inCallees, 0)),
                    .node = open.node,
                    .thread = thread.id,
                    .outcome = outcome,
                    .flags = open.hasValues ? CallRecord::kEntryValues : std::uint8_t{0}};

    makeRoom(m_calls, m_callBytes + kMaxCallBytes);
    char* const payload = &m_calls[m_callBytes + sizeof(call)];
    char* end = payload;
    if (outcome == Outcome::Threw) {
        const trace::ClassId exception = classId(last->detail);
        end = std::copy_n(reinterpret_cast<const char*>(&exception), sizeof(exception), end);
    }
    end = std::copy_n(&thread.values[open.valuesOffset], open.valuesSize, end);
    if (outcome == Outcome::Returned && last->hasValues) {
        call.flags |= CallRecord::kExitValues;
        end += pack(*last, open.probe->site.exitSteps, end);
    }
    call.payloadSize = static_cast<std::uint16_t>(end - payload);
    std::memcpy(&m_calls[m_callBytes], &call, sizeof(call));
    m_callBytes += sizeof(call) + call.payloadSize;

    if (index > 0 && index + 1 == thread.open.size())
        thread.open[index - 1].inCallees += duration;
    thread.open.erase(thread.open.begin() + static_cast<std::ptrdiff_t>(index));
}

void CallAssembler::retire(const std::vector<Probe*>& probes)
{
    const std::set<const Probe*> retired(probes.begin(), probes.end());
    for (Thread& thread : m_threads) {
        for (std::size_t index = thread.open.size(); index-- > 0;) {
            if (retired.contains(thread.open[index].probe))
                finish(thread, index, Outcome::Unfinished);
        }
    }
    for (Probe* probe : probes)
        probe->retag();
}

void CallAssembler::forgetDomain()
{
    m_probes.clear();
    m_nodesBySite.clear();
    // The next domain's callers have new ids. The gateway merges the few nodes that come twice.
    m_nodesByCaller.clear();
    m_knownCallers.clear();
    m_classes.clear();
    m_unnamed = {};
}

std::size_t CallAssembler::pack(const Record& record, const std::vector<Step>& steps, char* output)
{
    const char* input = reinterpret_cast<const char*>(&record + 1);
    // A whole word is quicker to copy, but the game's thread may be writing just after the record.
    const char* lastWord = reinterpret_cast<const char*>(&record) + record.size - sizeof(std::uint64_t);
    char* end = output;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const Step& step = steps[index];
        if (step.kind == Step::Kind::Word && input <= lastWord) {
            std::memcpy(end, input, sizeof(std::uint64_t));
            end += step.size;
            input += step.size;
        } else if (step.kind == Step::Kind::Word || step.kind == Step::Kind::Bytes) {
            end = std::copy_n(input, step.size, end);
            input += step.size;
        } else if (isObject(step)) {
            end = packObject(input, end);
        } else {
            *end++ = *input;
            if (*input++ == 0)
                index += step.size;
        }
    }
    return static_cast<std::size_t>(end - output);
}

char* CallAssembler::packObject(const char*& input, char* output)
{
    const auto seen = load<probe::SeenObject>(reinterpret_cast<const std::byte*>(input));
    input += sizeof(seen);
    trace::PackedObject packed{.length = static_cast<std::uint32_t>(seen.length)};
    char* end = output + sizeof(packed);
    if (seen.address != 0 && seen.type == probe::stringType()) {
        char16_t units[probe::kMaxTextUnits];
        std::size_t count = std::min<std::size_t>(seen.length, std::size(units));
        std::memcpy(units, input, count * sizeof(char16_t));
        input += count * sizeof(char16_t);
        // The last unit of a text that was cut may be half of a pair.
        m_text.clear();
        appendUtf8(m_text, prefixOf({units, count}, count < seen.length ? count - 1 : count));
        packed.type = trace::PackedObject::kString;
        packed.instance = static_cast<std::uint32_t>(m_text.size());
        end = std::ranges::copy(m_text, end).out;
    } else if (seen.address != 0) {
        packed.type = classId(seen.type);
        packed.instance = instanceNumber(seen.address, m_secret);
    }
    std::memcpy(output, &packed, sizeof(packed));
    return end;
}

trace::NodeId CallAssembler::nodeFor(trace::NodeId parent, trace::MethodId method, std::uint64_t returnAddress)
{
    const NodeKey site{std::uint64_t{parent} << 32 | method, returnAddress};
    if (const auto known = m_nodesBySite.find(site); known != m_nodesBySite.end())
        return known->second;
    if (parent != 0 && m_lastNode >= kMaxNodes)
        return nodeFor(0, method, returnAddress);

    ProbeTable::Caller caller = m_table.callerAt(returnAddress);
    const auto [node, isNew] = m_nodesByCaller.try_emplace({site[0], caller.id}, m_lastNode + 1);
    m_lastNode += isNew ? 1 : 0;
    if (isNew)
        m_news["nodes"].push_back({parent, method, caller.id});
    if (caller.id != 0 && m_knownCallers.insert(caller.id).second) {
        if (caller.method)
            m_unnamed.callers.push_back(std::move(caller));
        else
            m_news["methods"].push_back({{"id", caller.id}, {"name", caller.madeName}});
    }
    return m_nodesBySite[site] = node->second;
}

trace::ClassId CallAssembler::classId(std::uint64_t type)
{
    if (type == 0)
        return 0;
    const auto [entry, isNew] = m_classes.try_emplace(type, m_lastClass + 1);
    m_lastClass += isNew ? 1 : 0;
    if (isNew && type == probe::SeenObject::kNoObject)
        m_news["classes"].push_back({{"id", entry->second}, {"name", kNotPassed}, {"short_name", kNotPassed}});
    else if (isNew)
        m_unnamed.classes.emplace_back(entry->second,
                                       reinterpret_cast<Class*>(type)); // NOLINT(performance-no-int-to-ptr)
    return entry->second;
}

std::string CallAssembler::takeBatch()
{
    m_table.takeNews(m_news);
    if (m_news.is_null() && m_frames.empty() && m_callBytes == 0)
        return {};
    std::string batch =
        trace::encode({m_news.is_null() ? std::string() : toText(m_news), m_frames, {m_calls.data(), m_callBytes}});
    m_news = nullptr;
    m_frames.clear();
    m_callBytes = 0;
    return batch;
}

} // namespace playscope::agent
