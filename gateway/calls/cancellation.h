#pragma once

#include <functional>
#include <utility>

namespace playscope::gateway {

/// Shared by whoever asks for a call and whoever carries it out. A cancelled call still reports its outcome.
class Cancellation {
public:
    bool isRequested() const { return m_requested; }

    void request()
    {
        m_requested = true;
        if (const auto handler = std::exchange(m_handler, nullptr))
            handler();
    }

    /// Sets how to interrupt the present step, in place of the last one's way.
    void onRequest(std::function<void()> handler) { m_handler = std::move(handler); }

private:
    std::function<void()> m_handler;
    bool m_requested = false;
};

} // namespace playscope::gateway
