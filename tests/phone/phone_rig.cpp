#include "tests/phone/phone_rig.h"

#include "protocol/phone/terms.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>

#include <csignal>

namespace playscope::test {

PhoneBench::PhoneBench(bool hasOldAdb, const std::string& banner)
    : adb(hasOldAdb, banner), usbmuxd(home().toStdString() + "/usbmuxd")
{
    setVariable("PLAYSCOPE_ADB", QString::fromStdString(adb.address()));
    setVariable("PLAYSCOPE_USBMUXD", "UNIX:" + home() + "/usbmuxd");
}

QJsonObject PhoneBench::awaitTarget(const QString& state, const QString& part)
{
    QJsonObject found;
    QJsonArray last;
    waitUntil([&] {
        last = targets();
        for (const QJsonValue each : std::as_const(last)) {
            if (found.isEmpty() && each["state"] == state && each["name"].toString().contains(part))
                found = each.toObject();
        }
        return !found.isEmpty();
    });
    if (found.isEmpty())
        qWarning("The targets are %s", QJsonDocument(last).toJson().constData());
    return found;
}

bool PhoneBench::awaitState(const QString& id, const QString& state)
{
    if (waitUntil([&] { return target(id)["state"] == state; }))
        return true;
    qWarning("The targets are %s", QJsonDocument(targets()).toJson().constData());
    return false;
}

PhoneApp::PhoneApp(Sandbox& maker, const Build& build) : m_build(build)
{
    const QString project = m_folder.filePath("project");
    makeProject(project);
    makeLibraries(m_folder.filePath("package"));
    if (build.wifi)
        maker.run({"phone", "configure", project, "--wifi", "on"});
    const CommandResult prepared =
        maker.run({"phone", "prepare", project, "--development", "--platform", build.platform, "--app", build.app,
                   "--package", m_folder.filePath("package"), "--output", settingsFile()});
    if (prepared.status != 0)
        qWarning("%s", prepared.errors.constData());
    // All the phones of all tests share this machine's ports.
    changeSetting("first_port", m_port);
    QDir(m_folder.path()).mkdir("storage");
}

PhoneApp::~PhoneApp()
{
    kill();
}

QString PhoneApp::settingsFile() const
{
    return m_folder.filePath("assets/playscope-player.json");
}

void PhoneApp::changeSetting(const QString& name, const QJsonValue& value)
{
    QJsonObject settings = QJsonDocument::fromJson(readFile(settingsFile())).object();
    settings[name] = value;
    writeFile(settingsFile(), QJsonDocument(settings).toJson());
}

bool PhoneApp::start(const QProcessEnvironment& variables)
{
    const bool isArm64 = qEnvironmentVariableIsSet("PLAYSCOPE_TEST_ARM64");
    const QString built = builtFile(isArm64 ? "cross/arm64" : ".");
    const QString guest = built + "/tests/phone/guest";
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"HOME", "PLAYSCOPE_HOME", "PHONE_STORAGE"})
        environment.insert(name, m_folder.filePath("storage"));
    environment.insert("PHONE_ASSETS", m_folder.filePath("assets"));
    environment.insert("LD_LIBRARY_PATH", built + "/mobile-agent:" + guest);
    environment.insert(variables);

    QStringList command;
    if (m_build.platform == "android") {
        command << (isArm64 ? built + "/tests/arm64/guest/demo.sh" : builtFile("bin/playscope-demo")) << "--assembly"
                << builtFile("tests/phone/PhoneGame.dll");
        if (!m_build.draws)
            command << "--headless";
    } else if (const QString game = built + "/tests/double/game/Game.", app = guest + "/liblinked_app.so"; isArm64) {
        command << built + "/tests/arm64/guest/run.sh" << "-E" << "LD_PRELOAD=" + app << game + "arm64";
    } else {
        environment.insert("LD_PRELOAD", app);
        // The app works inside nanosleep, where ThreadSanitizer sees no lock.
        environment.insert("TSAN_OPTIONS", "report_bugs=0");
        command << game + "x86_64";
    }
    m_output.clear();
    m_process.setProcessEnvironment(environment);
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    const QString program = command.takeFirst();
    m_process.start(program, command);
    return awaitOutput("[running]");
}

void PhoneApp::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

void PhoneApp::signal(int number) const
{
    if (m_process.processId() > 0)
        ::kill(static_cast<pid_t>(m_process.processId()), number);
}

bool PhoneApp::tell(const QByteArray& command)
{
    m_process.write(command + '\n');
    return awaitOutput("[done] " + command);
}

QByteArray PhoneApp::output()
{
    return m_output += m_process.readAll();
}

bool PhoneApp::awaitOutput(const QByteArray& text)
{
    waitUntil([&] { return output().contains(text) || m_process.state() == QProcess::NotRunning; });
    const qsizetype start = output().indexOf(text);
    if (start < 0)
        qWarning("The app said: %s", m_output.constData());
    else
        m_output.remove(start, text.size());
    return start >= 0;
}

QString PhoneApp::awaitCode()
{
    static const QRegularExpression drawn(R"(\[screen\] (\w{4}-\w{4}-\w{4}-\w{4}))");
    QRegularExpressionMatch match;
    if (waitUntil([&] { return (match = drawn.match(QString::fromUtf8(output()))).hasMatch(); }))
        awaitOutput(match.captured().toUtf8());
    return match.captured(1);
}

FakePhone PhoneApp::on(const std::string& serial) const
{
    return {serial, {{phone::kFirstPort, m_port}}, m_build.platform == "android" ? "device" : "USB"};
}

QStringList PhoneApp::files() const
{
    const QDir storage(m_folder.filePath("storage"));
    QStringList found;
    for (QDirIterator each(storage.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories); each.hasNext();)
        found << storage.relativeFilePath(each.next());
    return found;
}

void makeProject(const QString& folder)
{
    QDir(folder).mkpath("Assets");
    writeFile(folder + "/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2021.3.45f1\n");
    writeFile(folder + "/Packages/manifest.json",
              "{\n  \"dependencies\": {\n    \"com.unity.ugui\": \"1.0.0\"\n  }\n}\n");
}

void makeLibraries(const QString& package)
{
    writeFile(package + "/Plugins/Android/playscope-mobile.aar", "PK\3\4");
    writeFile(package + "/Plugins/iOS/libplayscope-mobile.a", "!<arch>\n");
}

void writeFile(const QString& path, const QByteArray& content)
{
    QFileInfo(path).dir().mkpath(".");
    if (QFile file(path); !file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        qFatal("Cannot write %s", qPrintable(path));
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace playscope::test
