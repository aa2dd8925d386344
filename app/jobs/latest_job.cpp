#include "app/jobs/latest_job.h"

#include <QCoreApplication>
#include <QThreadPool>

namespace playscope::app {

void LatestJob::start(Task task)
{
    m_state->waiting = std::move(task);
    if (!m_state->isRunning)
        startWaiting(m_state);
}

void LatestJob::startWaiting(const std::shared_ptr<State>& state)
{
    state->isRunning = state->waiting != nullptr;
    if (!state->isRunning)
        return;
    // The application waits for the pool before it ends.
    QThreadPool::globalInstance()->start([task = std::exchange(state->waiting, nullptr), owner = std::weak_ptr(state),
                                          application = QCoreApplication::instance()] {
        QMetaObject::invokeMethod(application, [owner, deliver = task()] {
            if (const std::shared_ptr<State> wanted = owner.lock()) {
                startWaiting(wanted);
                deliver();
            }
        });
    });
}

} // namespace playscope::app
