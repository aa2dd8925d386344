#pragma once

#include "gateway/calls/dispatcher.h"
#include "gateway/system/worker.h"
#include "gateway/traces/capture_file.h"
#include "gateway/traces/filter.h"

#include <list>

namespace playscope::gateway {

/// The traces of every target, and the open captures. It takes in what agents send, keeps it within a budget, and ends
/// the traces of clients that have gone. Loop thread only.
class TraceStore {
public:
    /// For the retained calls of all traces together.
    static constexpr std::size_t kMaxCallBytes = 400 << 20;
    /// Past this many, the oldest one that has ended is forgotten.
    static constexpr std::size_t kMaxTraces = 256;
    static constexpr std::size_t kMaxOpenCaptures = 8;

    struct Found {
        Recording& recording;
        Trace& trace;
    };
    struct OpenCapture : Capture {
        std::filesystem::path path;
        /// A Caller's key.
        std::string owner;
    };

    TraceStore(EventLoop& loop, const Policy& policy);
    ~TraceStore();

    Worker files;
    Worker layouts;
    /// Graphviz's output for the last few graphs.
    std::list<std::pair<std::string, std::shared_ptr<const Json>>> knownLayouts;

    /// `onDone` gets the trace's reference.
    void start(const Caller& caller, const std::shared_ptr<Target>& target, const Json& arguments,
               CapabilitySet granted, std::function<void(Result<std::string>)> onDone);
    /// `onDone` is called once the trace's last calls have come, or the game has failed to answer.
    void stop(const Found& found, std::string reason, std::function<void()> onDone = [] {});
    void remove(const Found& found);
    void renewLeases(const Caller& caller);

    static std::string referenceOf(const Recording& recording, const Trace& trace);
    Result<Found> find(const Caller& caller, std::string_view reference);
    /// What a call's `trace_reference`, `capture` or `target` means, or else its default.
    Result<View> view(const CallRequest& request, const Json& arguments);
    /// For a tool that looks at several recordings, and so cannot ask the person about one.
    bool mayRead(const Caller& caller, const Recording& recording) const;
    /// A view of each target in which the caller sees a trace, oldest first.
    std::vector<View> views(const CallRequest& request, const Json& arguments) const;

    Result<const OpenCapture*> adopt(Capture capture, std::filesystem::path path, const Caller& caller);
    bool close(const Caller& caller, std::string_view capture);
    const std::list<OpenCapture>& captures() const { return m_captures; }

private:
    struct Running;
    struct Source;

    Source& sourceFor(const std::shared_ptr<Target>& target);
    Source* sourceOf(const Recording& recording);
    void started(Source& source, TraceId id, const Result<Json>& outcome);
    void take(Source& source, std::string_view bytes);
    static void takeNews(Source& source, const Json& news);
    void tick();
    std::string reasonToEnd(const Source& source, const Running& running) const;
    Result<void> makeRoomForTrace();
    void keepWithinBudget();

    const Policy& m_policy;
    Timer m_ticker;
    std::list<Source> m_sources;
    std::list<OpenCapture> m_captures;
    TraceId m_lastTrace;
};

} // namespace playscope::gateway
