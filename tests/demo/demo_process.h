#pragma once

#include <QDeadlineTimer>
#include <QProcess>

namespace playscope::test {

inline QString demoFixture(const QString& name)
{
    return PLAYSCOPE_DEMO_FIXTURES "/" + name;
}

/// A demo player that ends with its owner.
class DemoProcess : public QProcess {
public:
    /// `scenario` names a method in fixtures/, which then runs in place of the game.
    explicit DemoProcess(QStringList arguments, const QString& scenario = {},
                         QProcessEnvironment environment = QProcessEnvironment::systemEnvironment())
    {
        if (!scenario.isEmpty()) {
            arguments << "--assembly"
                      << demoFixture(arguments.contains("6000.7") ? "6000_7/Scenarios.dll" : "2021_3/Scenarios.dll");
            environment.insert("SCENARIO", scenario);
        }
        setProcessEnvironment(environment);
        setProcessChannelMode(MergedChannels);
        start(qEnvironmentVariable("PLAYSCOPE_TEST_PREFIX") + "/bin/playscope-demo", arguments);
    }

    ~DemoProcess() override
    {
        kill();
        waitForFinished();
    }

    /// All of stdout and stderr so far.
    QByteArray output()
    {
        waitForReadyRead(0);
        return m_output += readAll();
    }

    bool waitFor(const QByteArray& text)
    {
        const QDeadlineTimer deadline(kPatienceMs);
        while (!output().contains(text) && state() != NotRunning && !deadline.hasExpired())
            waitForReadyRead(50);
        return output().contains(text);
    }

    /// Waits for the end. Gives -1 after a crash or a hang.
    int status()
    {
        waitForFinished(kPatienceMs);
        return state() == NotRunning && error() != FailedToStart && exitStatus() == NormalExit ? exitCode() : -1;
    }

private:
    static constexpr int kPatienceMs = 30'000;
    QByteArray m_output;
};

} // namespace playscope::test
