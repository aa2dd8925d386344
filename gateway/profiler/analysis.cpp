#include "gateway/profiler/analysis.h"

#include "gateway/profiler/frame_stream.h"

#include <boost/unordered/unordered_flat_map.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <limits>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

namespace playscope::gateway::profiler {
namespace {

constexpr std::uint32_t kNoIndex = std::numeric_limits<std::uint32_t>::max();
constexpr std::size_t kMaxPathBytes = 2048;

/// Each sample adds to one, so the first threads are bits that need no other memory.
class ThreadSet {
public:
    void add(std::uint32_t thread)
    {
        if (thread < m_first.size())
            m_first[thread] = true;
        else
            m_others.insert(thread);
    }

    std::string text(const Names& names) const
    {
        std::set<std::string_view> sorted;
        for (std::uint32_t thread = 0; thread < names.threads.size(); ++thread) {
            if (thread < m_first.size() ? m_first[thread] : m_others.contains(thread))
                sorted.insert(names.threads[thread]);
        }
        return fmt::to_string(fmt::join(sorted, "; "));
    }

private:
    std::bitset<128> m_first;
    std::set<std::uint32_t> m_others;
};

class Analyser {
public:
    explicit Analyser(const Names& names) : m_names(names) {}

    void add(const Frame& frame)
    {
        if (frame.nanoseconds == 0) {
            ++m_analysis.skippedFrames;
            return;
        }
        m_analysis.frames.push_back({frame.number, frame.nanoseconds});
        for (std::size_t marker = m_markers.size(); marker < m_names.markers.size(); ++marker) {
            const std::string& name = m_names.markers[marker];
            m_markers.push_back({.isIdle = name == "Idle" || name.find("Wait") != std::string::npos});
        }
        m_threads.resize(m_names.threads.size());
        for (std::size_t index = 0; index < frame.threads.size(); ++index) {
            const std::size_t first = frame.threads[index].firstSample;
            const std::size_t end =
                index + 1 < frame.threads.size() ? frame.threads[index + 1].firstSample : frame.samples.size();
            addThread(frame.threads[index].name, std::span(frame.samples).subspan(first, end - first));
        }
    }

    Analysis finish()
    {
        for (std::size_t index = 0; index < m_markers.size(); ++index) {
            if (MarkerState& marker = m_markers[index]; marker.totals.count != 0) {
                marker.totals.name = m_names.markers[index];
                marker.totals.frames = marker.frameTimes.size();
                marker.totals.medianFrame = percentile(marker.frameTimes, 50);
                marker.totals.threads = marker.threads.text(m_names);
                m_analysis.markers.push_back(std::move(marker.totals));
            }
        }
        for (std::size_t index = 0; index < m_threads.size(); ++index) {
            if (ThreadTotals& thread = m_threads[index].totals; thread.frames != 0) {
                thread.name = m_names.threads[index];
                m_analysis.threads.push_back(std::move(thread));
            }
        }
        std::sort(m_analysis.markers.begin(), m_analysis.markers.end(), [](const auto& one, const auto& other) {
            return std::tie(other.total, one.name) < std::tie(one.total, other.name);
        });
        std::sort(m_analysis.threads.begin(), m_analysis.threads.end(), [](const auto& one, const auto& other) {
            return std::tie(other.active, one.name) < std::tie(one.active, other.name);
        });
        finishPaths();
        return std::move(m_analysis);
    }

private:
    /// `lastFrame` in each of these is a count of frames, and says whose the running sum is.
    struct MarkerState {
        bool isIdle = false;
        std::size_t lastFrame = 0;
        std::vector<std::uint64_t> frameTimes;
        MarkerTotals totals;
        ThreadSet threads;
    };

    struct ThreadState {
        std::size_t lastFrame = 0;
        std::uint64_t activeInFrame = 0;
        ThreadTotals totals;
    };

    /// A node of the tree of the paths that led to an allocation.
    struct PathState {
        std::uint32_t parent = kNoIndex;
        std::uint32_t marker = 0;
        std::size_t lastFrame = 0;
        std::uint64_t bytesInFrame = 0;
        GcPathTotals totals;
        ThreadSet threads;
    };

    /// A sample whose children have not all come.
    struct Open {
        std::uint32_t marker = 0;
        std::uint32_t childrenLeft = 0;
        std::uint64_t time = 0;
        std::uint64_t childTime = 0;
        std::uint64_t gcBytes = 0;
        std::uint64_t gcAllocations = 0;
        /// Found only when something under it allocates.
        std::uint32_t path = kNoIndex;
    };

    /// True for the first time in this frame.
    bool entersFrame(std::size_t& lastFrame) const
    {
        return std::exchange(lastFrame, m_analysis.frames.size()) != m_analysis.frames.size();
    }

    void noteMaximum(std::uint64_t value, std::uint64_t& maximum, std::int64_t& frameNumber) const
    {
        if (value > maximum) {
            maximum = value;
            frameNumber = m_analysis.frames.back().number;
        }
    }

    void addThread(std::uint32_t name, std::span<const Sample> samples)
    {
        ThreadState& thread = m_threads[name];
        if (entersFrame(thread.lastFrame)) {
            thread.activeInFrame = 0;
            ++thread.totals.frames;
        }
        for (const Sample& sample : samples) {
            if (!m_open.empty()) {
                --m_open.back().childrenLeft;
            } else if (m_markers[sample.marker].isIdle) {
                thread.totals.idle += sample.nanoseconds;
            } else {
                thread.totals.active += sample.nanoseconds;
                thread.activeInFrame += sample.nanoseconds;
            }
            m_open.push_back({sample.marker, sample.children, sample.nanoseconds});
            if (sample.allocatedBytes != 0)
                addAllocation(name, sample.allocatedBytes);
            while (!m_open.empty() && m_open.back().childrenLeft == 0)
                close(name);
        }
        // Unity cuts a frame short when its buffer is full.
        while (!m_open.empty())
            close(name);
        noteMaximum(thread.activeInFrame, thread.totals.maxActive, thread.totals.maxFrameNumber);
    }

    void close(std::uint32_t thread)
    {
        const Open& sample = m_open.back();
        const std::size_t depth = m_open.size();
        MarkerState& marker = m_markers[sample.marker];
        MarkerTotals& totals = marker.totals;
        if (entersFrame(marker.lastFrame))
            marker.frameTimes.push_back(0);
        noteMaximum(marker.frameTimes.back() += sample.time, totals.maxFrame, totals.maxFrameNumber);
        totals.total += sample.time;
        totals.self += sample.time - std::min(sample.time, sample.childTime);
        totals.gcBytes += sample.gcBytes;
        totals.gcAllocations += sample.gcAllocations;
        totals.minDepth = totals.count++ == 0 ? depth : std::min(totals.minDepth, depth);
        totals.maxDepth = std::max(totals.maxDepth, depth);
        marker.threads.add(thread);
        if (depth > 1) {
            Open& parent = m_open[depth - 2];
            parent.childTime += sample.time;
            parent.gcBytes += sample.gcBytes;
            parent.gcAllocations += sample.gcAllocations;
        }
        m_open.pop_back();
    }

    void addAllocation(std::uint32_t thread, std::uint64_t bytes)
    {
        m_open.back().gcBytes = bytes;
        m_open.back().gcAllocations = 1;
        m_analysis.frames.back().gcBytes += bytes;

        PathState& path = m_paths[pathOfInnermost()];
        if (entersFrame(path.lastFrame)) {
            path.bytesInFrame = 0;
            ++path.totals.frames;
        }
        path.totals.bytes += bytes;
        ++path.totals.allocations;
        noteMaximum(path.bytesInFrame += bytes, path.totals.maxFrameBytes, path.totals.maxFrameNumber);
        path.threads.add(thread);
    }

    std::uint32_t pathOfInnermost()
    {
        std::size_t known = m_open.size();
        while (known > 0 && m_open[known - 1].path == kNoIndex)
            --known;
        for (; known < m_open.size(); ++known) {
            const std::uint32_t parent = known == 0 ? kNoIndex : m_open[known - 1].path;
            Open& sample = m_open[known];
            const auto [entry, isNew] = m_pathIndices.try_emplace(std::uint64_t{parent} << 32 | sample.marker,
                                                                  static_cast<std::uint32_t>(m_paths.size()));
            if (isNew)
                m_paths.push_back({parent, sample.marker});
            sample.path = entry->second;
        }
        return m_open.back().path;
    }

    std::string textOfPath(std::uint32_t index) const
    {
        std::string text = m_names.markers[m_paths[index].marker];
        for (index = m_paths[index].parent; index != kNoIndex; index = m_paths[index].parent) {
            if (text.size() > kMaxPathBytes)
                return "... > " + text;
            text.insert(0, m_names.markers[m_paths[index].marker] + " > ");
        }
        return text;
    }

    void finishPaths()
    {
        std::vector<std::uint32_t> order(m_paths.size());
        std::iota(order.begin(), order.end(), 0);
        std::erase_if(order, [this](std::uint32_t index) { return m_paths[index].totals.bytes == 0; });
        std::sort(order.begin(), order.end(), [this](std::uint32_t one, std::uint32_t other) {
            return std::tie(m_paths[other].totals.bytes, one) < std::tie(m_paths[one].totals.bytes, other);
        });
        order.resize(std::min(order.size(), Analysis::kMaxGcPaths));
        for (const std::uint32_t index : order) {
            GcPathTotals& path = m_analysis.gcPaths.emplace_back(m_paths[index].totals);
            path.path = textOfPath(index);
            path.threads = m_paths[index].threads.text(m_names);
        }
        std::sort(m_analysis.gcPaths.begin(), m_analysis.gcPaths.end(), [](const auto& one, const auto& other) {
            return std::tie(other.bytes, one.path) < std::tie(one.bytes, other.path);
        });
    }

    const Names& m_names;
    Analysis m_analysis;
    std::vector<MarkerState> m_markers;
    std::vector<ThreadState> m_threads;
    std::vector<PathState> m_paths;
    /// By the parent's index and the marker.
    boost::unordered_flat_map<std::uint64_t, std::uint32_t> m_pathIndices;
    std::vector<Open> m_open;
};

} // namespace

Result<Analysis> analyse(std::string_view stream)
{
    Names names;
    Analyser analyser(names);
    PLAYSCOPE_CHECK(readFrames(stream, names, [&analyser](const Frame& frame) { analyser.add(frame); }));
    return analyser.finish();
}

std::uint64_t percentile(std::span<std::uint64_t> values, unsigned percent)
{
    if (values.empty())
        return 0;
    const std::size_t hundredths = (values.size() - 1) * percent;
    std::size_t index = hundredths / 100;
    if (const std::size_t rest = hundredths % 100; rest > 50 || (rest == 50 && index % 2 != 0))
        ++index;
    std::nth_element(values.begin(), values.begin() + static_cast<std::ptrdiff_t>(index), values.end());
    return values[index];
}

} // namespace playscope::gateway::profiler
