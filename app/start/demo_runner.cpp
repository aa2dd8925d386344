#include "app/start/demo_runner.h"

#include "app/targets/target_model.h"
#include "protocol/target.h"

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace playscope::app {
namespace {

constexpr qsizetype kErrorBytes = 500;

} // namespace

DemoRunner::DemoRunner(TargetModel& targets, QString command, QString demo)
    : m_targets(targets), m_command(std::move(command)), m_demo(std::move(demo))
{
    m_process.setStandardOutputFile(QProcess::nullDevice());
#ifdef Q_OS_LINUX
    // For a workbench that is killed, and so runs no destructor.
    m_process.setChildProcessModifier([] { ::prctl(PR_SET_PDEATHSIG, SIGTERM); });
#endif
    connect(&m_process, &QProcess::stateChanged, this, &DemoRunner::runningChanged);
    connect(&m_process, &QProcess::readyReadStandardError, this,
            [this] { m_errors = (m_errors + m_process.readAllStandardError()).right(kErrorBytes); });
    connect(&m_process, &QProcess::finished, this, &DemoRunner::finished);
    connect(&m_process, &QProcess::errorOccurred, this, [this](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart)
            emit failed(tr("Cannot run %1: %2").arg(m_command, m_process.errorString()));
    });
    connect(&targets, &TargetModel::listed, this, &DemoRunner::selectWhenReady);
}

DemoRunner::~DemoRunner()
{
    m_process.disconnect(this);
    stop();
}

void DemoRunner::stop()
{
    if (!isRunning())
        return;
    // Its end by our own signal is no failure.
    const QSignalBlocker quiet(this);
    m_process.terminate();
    if (!m_process.waitForFinished(1000)) {
        m_process.kill();
        m_process.waitForFinished(1000);
    }
}

void DemoRunner::start()
{
    if (isRunning())
        return;
    m_errors.clear();
    m_awaitingTarget = true;
    m_process.start(m_command, {"launch", "--", m_demo});
}

void DemoRunner::selectWhenReady()
{
    // `playscope launch` becomes the game, so the two have one process id.
    const QList<Target>& targets = m_targets.targets();
    const auto demo = std::ranges::find(targets, m_process.processId(), &Target::pid);
    if (!m_awaitingTarget || demo == targets.end() || demo->state != TargetState::Ready)
        return;
    m_awaitingTarget = false;
    m_targets.setCurrent(demo->id);
}

void DemoRunner::finished(int status, QProcess::ExitStatus kind)
{
    if (kind == QProcess::NormalExit && status == 0)
        return;
    const QString cause = kind == QProcess::CrashExit ? tr("The demo was ended by a signal.")
                                                      : tr("The demo failed with status %1.").arg(status);
    emit failed(QString(cause + u'\n' + QString::fromLocal8Bit(m_errors)).trimmed());
}

} // namespace playscope::app
