#include "protocol/transport/event_loop.h"

#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

namespace playscope {

namespace asio = boost::asio;

EventLoop::EventLoop() : m_context(std::make_unique<asio::io_context>(1)) {}

EventLoop::~EventLoop() = default;

void EventLoop::run()
{
    m_context->restart();
    const auto keepRunning = asio::make_work_guard(*m_context);
    m_context->run();
}

void EventLoop::stop()
{
    // Posted, so that a stop from another thread is not lost when it comes just before `run`.
    post([this] { m_context->stop(); });
}

void EventLoop::post(std::function<void()> task)
{
    asio::post(*m_context, std::move(task));
}

struct Timer::State : std::enable_shared_from_this<State> {
    explicit State(asio::io_context& context) : timer(context) {}

    void wait(Duration delay, bool repeats, std::function<void()> callback)
    {
        timer.expires_after(delay);
        timer.async_wait([self = shared_from_this(), expected = ++generation, delay, repeats,
                          callback = std::move(callback)](boost::system::error_code) mutable {
            // A wait that had already expired is not cancelled by Asio, so the generation decides.
            if (self->generation != expected)
                return;
            callback();
            if (repeats && self->generation == expected)
                self->wait(delay, true, std::move(callback));
        });
    }

    asio::steady_timer timer;
    std::uint64_t generation = 0;
};

Timer::Timer(EventLoop& loop) : m_state(std::make_shared<State>(loop.context())) {}

Timer::~Timer()
{
    cancel();
}

void Timer::after(Duration delay, std::function<void()> callback)
{
    m_state->wait(delay, false, std::move(callback));
}

void Timer::every(Duration interval, std::function<void()> callback)
{
    m_state->wait(interval, true, std::move(callback));
}

void Timer::cancel()
{
    ++m_state->generation;
    m_state->timer.cancel();
}

} // namespace playscope
