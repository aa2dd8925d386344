#pragma once

#include <functional>
#include <memory>
#include <type_traits>
#include <utility>

namespace playscope::app {

/// Work that would stall the window, done on the thread pool, one piece at a time. Of the pieces that wait, only the
/// newest is kept. Use it on the window's thread.
class LatestJob {
public:
    LatestJob() = default;
    LatestJob(const LatestJob&) = delete;
    LatestJob& operator=(const LatestJob&) = delete;

    /// `work` may outlive this, so it must own all that it touches. `done` gets its result on the window's thread,
    /// unless this has been cancelled or destroyed by then.
    template <typename Work, typename Done>
    void run(Work work, Done done)
    {
        start([work = std::move(work), done = std::move(done)]() -> Delivery {
            return [done, result = std::make_shared<std::invoke_result_t<Work>>(work())] { done(std::move(*result)); };
        });
    }

    void cancel() { m_state = std::make_shared<State>(); }
    bool isBusy() const { return m_state->isRunning; }

private:
    using Delivery = std::function<void()>;
    using Task = std::function<Delivery()>;

    struct State {
        bool isRunning = false;
        Task waiting;
    };

    void start(Task task);
    static void startWaiting(const std::shared_ptr<State>& state);

    std::shared_ptr<State> m_state = std::make_shared<State>();
};

} // namespace playscope::app
