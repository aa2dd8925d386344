#include "gateway/admin/live_view.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {

LiveView::LiveView(const Services& services, CallRequest request, Json arguments, Timer::Duration interval,
                   OnChange onChange)
    : m_services(services),
      m_request(std::move(request)),
      m_arguments(std::make_unique<Json>(std::move(arguments))),
      m_last(std::make_unique<Json>()),
      m_interval(interval),
      m_onChange(std::move(onChange)),
      m_timer(services.loop)
{
}

LiveView::~LiveView() = default;

void LiveView::refresh()
{
    CallRequest request = m_request;
    m_request.audited = false;
    dispatch(m_services, std::move(request), Json(*m_arguments),
             [weak = weak_from_this(), started = Clock::now()](Result<Json> outcome) {
                 if (const auto self = weak.lock())
                     self->finished(std::move(outcome), started);
             });
}

void LiveView::finished(Result<Json> outcome, Clock::time_point started)
{
    m_timer.after(started + m_interval - Clock::now(), [this] { refresh(); });
    Json latest;
    if (outcome)
        latest["result"] = std::move(*outcome);
    else
        latest["error"] = toJson(outcome.error());
    if (latest == *m_last)
        return;
    *m_last = latest;
    m_onChange(std::move(latest));
}

} // namespace playscope::gateway
