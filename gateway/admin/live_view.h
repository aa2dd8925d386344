#pragma once

#include "gateway/calls/dispatcher.h"

namespace playscope::gateway {

/// Repeats a call that only observes, and reports each outcome that differs from the last. The next call waits for
/// the previous one, so a slow game is never given a backlog. Dropping the last pointer stops it.
class LiveView : public std::enable_shared_from_this<LiveView> {
public:
    /// Gets `{result}` or `{error}`.
    using OnChange = std::function<void(Json)>;

    LiveView(const Services& services, CallRequest request, Json arguments, Timer::Duration interval,
             OnChange onChange);
    ~LiveView();

    void refresh();

private:
    void finished(Result<Json> outcome, Clock::time_point started);

    const Services& m_services;
    CallRequest m_request;
    std::unique_ptr<Json> m_arguments;
    std::unique_ptr<Json> m_last;
    Timer::Duration m_interval;
    OnChange m_onChange;
    Timer m_timer;
};

} // namespace playscope::gateway
