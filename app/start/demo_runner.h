#pragma once

#include <QProcess>

namespace playscope::app {

class TargetModel;

/// Runs the demo game with an agent in it, and makes it the current target. The demo ends with this object.
class DemoRunner : public QObject {
    Q_OBJECT

public:
    DemoRunner(TargetModel& targets, QString command, QString demo);
    ~DemoRunner() override;

    void start();
    /// Returns once it has ended.
    void stop();
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }

signals:
    void runningChanged();
    /// With what the demo last wrote to stderr.
    void failed(const QString& message);

private:
    void selectWhenReady();
    void finished(int status, QProcess::ExitStatus kind);

    TargetModel& m_targets;
    QString m_command;
    QString m_demo;
    QProcess m_process;
    QByteArray m_errors;
    bool m_awaitingTarget = false;
};

} // namespace playscope::app
