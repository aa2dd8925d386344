#pragma once

#include <chrono>
#include <functional>
#include <memory>

namespace boost::asio {
class io_context;
}

namespace playscope {

/// An Asio context for one thread, behind a header that is cheap to include.
class EventLoop {
public:
    EventLoop();
    ~EventLoop();

    /// Runs handlers on the calling thread until `stop`.
    void run();
    /// Safe from any thread.
    void stop();
    /// Safe from any thread.
    void post(std::function<void()> task);

    boost::asio::io_context& context() { return *m_context; }

private:
    std::unique_ptr<boost::asio::io_context> m_context;
};

/// Calls back on its loop's thread. Once cancelled, restarted or destroyed, it never makes the earlier call.
class Timer {
public:
    using Duration = std::chrono::steady_clock::duration;

    explicit Timer(EventLoop& loop);
    Timer(const Timer&) = delete;
    Timer& operator=(const Timer&) = delete;
    ~Timer();

    void after(Duration delay, std::function<void()> callback);
    void every(Duration interval, std::function<void()> callback);
    void cancel();

private:
    struct State;
    std::shared_ptr<State> m_state;
};

} // namespace playscope
