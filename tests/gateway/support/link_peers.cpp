#include "tests/gateway/support/link_peers.h"

#include "gateway/system/process.h"
#include "protocol/state/system.h"
#include "tests/gateway/support/mcp_client.h"

#include <QFile>
#include <QJsonDocument>

#include <csignal>

namespace playscope::test {
namespace {

void require(const Result<void>& outcome)
{
    if (!outcome)
        throw std::runtime_error(outcome.error().message);
}

QJsonObject parsed(std::string_view line)
{
    return QJsonDocument::fromJson(QByteArray(line.data(), static_cast<qsizetype>(line.size()))).object();
}

} // namespace

PumpedLoop::PumpedLoop()
{
    QObject::connect(&m_pump, &QTimer::timeout, [this] {
        // A stop is queued behind the handlers that are ready, so each round runs those and returns.
        for (int round = 0; round < 8; ++round) {
            stop();
            run();
        }
    });
    m_pump.start(1);
}

FakeAgent::FakeAgent(const Sandbox& sandbox, QString targetId, QString gameName)
    : id(std::move(targetId)),
      name(std::move(gameName)),
      identity("/games/" + id),
      pid(currentProcessId()),
      m_record(sandbox.home() + "/run/agents/" + id + ".json")
{
    m_listener = LinkListener::open(m_loop, [this](std::shared_ptr<LineSocket> link) {
                     m_link = std::move(link);
                     m_link->start([this](std::string_view line) { receive(parsed(line)); }, [] {});
                     beat();
                 }).value();
    Home::open(sandbox.home().toStdString()).value();
    require(writeEndpoint(m_record.toStdString(), m_listener->endpoint()));
    QObject::connect(&m_heartbeat, &QTimer::timeout, [this] { beat(); });
    m_heartbeat.start(100);
}

FakeAgent::~FakeAgent()
{
    exit();
}

QJsonObject FakeAgent::write(int newValue, const QJsonObject& more) const
{
    QJsonObject arguments{{"reference", reference()}, {"member", "field"}, {"value", newValue}};
    for (const QString& key : more.keys())
        arguments[key] = more[key];
    return arguments;
}

void FakeAgent::release()
{
    holds = false;
    for (const QJsonObject& request : std::exchange(m_held, {}))
        answer(request);
}

void FakeAgent::exit()
{
    if (m_listener)
        QFile::remove(m_record);
    m_listener.reset();
    if (m_link)
        std::exchange(m_link, nullptr)->close();
}

void FakeAgent::receive(const QJsonObject& message)
{
    if (message["method"] == "cancel") {
        ++cancellations;
        const QJsonValue request = message["params"]["id"];
        if (m_held.removeIf([&](const QJsonObject& each) { return each["id"] == request; }) != 0)
            send({{"id", request}, {"error", QJsonObject{{"code", "cancelled"}, {"message", "Cancelled."}}}});
        return;
    }
    if (!message.contains("id"))
        return;
    calls.append(message["params"].toObject());
    if (holds)
        m_held.append(message);
    else
        answer(message);
}

void FakeAgent::answer(const QJsonObject& request)
{
    const QJsonValue params = request["params"];
    const bool isWrite = params["tool"] == "write_member";
    const int wanted = params["arguments"]["value"].toInt();
    const QString summary = isWrite ? QString("Set the number to %1").arg(wanted) : "Read the number";

    CapabilitySet needs{isWrite ? Capability::Writes : Capability::Read};
    if (params["arguments"]["member"] == "property")
        needs.add(Capability::Properties);
    QJsonArray missing;
    for (const Capability each : (needs - CapabilitySet::fromBits(params["granted"].toInt())).list())
        missing.append(QString::fromStdString(std::string(nameOf(each))));
    if (!missing.isEmpty()) {
        return send({{"id", request["id"]},
                     {"error", QJsonObject{{"code", "permission_required"},
                                           {"message", "Not granted."},
                                           {"capabilities", missing},
                                           {"summary", summary}}}});
    }

    QJsonObject result{{"answered_by", id}, {"name", name}};
    if (isWrite) {
        value = wanted;
        result["summary"] = summary;
        result["writes"] = ++writes;
    }
    result["value"] = value;
    send({{"id", request["id"]}, {"result", result}});
}

void FakeAgent::beat()
{
    if (silent)
        return;
    send({{"method", "status"},
          {"params", QJsonObject{{"id", id},
                                 {"kind", "game"},
                                 {"name", name},
                                 {"pid", pid},
                                 {"backend", "mono"},
                                 {"state", state},
                                 {"reason", ""},
                                 {"unity_version", "2021.3.0f1"},
                                 {"scene_generation", 0},
                                 {"identity", identity}}}});
}

void FakeAgent::send(const QJsonObject& message)
{
    if (m_link)
        m_link->send(jsonText(message).toStdString());
}

AdminClient::AdminClient(Sandbox& sandbox, const QString& role)
{
    connectLink(m_loop, gatewayEndpoint(sandbox), [this](Result<std::shared_ptr<LineSocket>> link) {
        m_link = link.value();
        m_link->start(
            [this](std::string_view line) {
                const QJsonObject message = parsed(line);
                if (message.contains("id"))
                    m_replies[message["id"].toInt()] = message;
                else
                    m_notices[message["method"].toString()].append(message["params"].toObject());
            },
            [] {});
    });
    waitUntil([this] { return m_link != nullptr; });
    request("hello", {{"role", role}});
    if (role == "workbench")
        request("subscribe");
}

AdminClient::~AdminClient()
{
    m_link->close();
}

QJsonObject AdminClient::request(const QString& method, const QJsonObject& params)
{
    const int id = ++m_lastId;
    m_link->send(jsonText({{"id", id}, {"method", method}, {"params", params}}).toStdString());
    if (!waitUntil([&] { return m_replies.contains(id); }))
        return {{"error", QJsonObject{{"code", "no_reply"}}}};
    const QJsonObject reply = m_replies.take(id);
    return reply.contains("error") ? reply : reply["result"].toObject();
}

QJsonObject AdminClient::next(const QString& notice)
{
    return waitUntil([&] { return count(notice) != 0; }) ? m_notices[notice].takeFirst() : QJsonObject();
}

Endpoint gatewayEndpoint(Sandbox& sandbox)
{
    sandbox.run({"status"});
    return readEndpoint(Home::open(sandbox.home().toStdString())->gatewayEndpoint()).value();
}

bool killGateway(Sandbox& sandbox)
{
    const Home home = Home::open(sandbox.home().toStdString()).value();
    const std::int64_t pid = gateway::gatewayLockHolder(home).value_or(0);
    return pid > 0 && ::kill(static_cast<pid_t>(pid), SIGKILL) == 0 &&
           waitUntil([&] { return gateway::processHasEnded(pid) && gateway::gatewayLockHolder(home) != pid; });
}

bool reaches(Sandbox& sandbox, const QString& target, const QString& state)
{
    return waitUntil([&] { return sandbox.target(target)["state"] == state; });
}

QList<QJsonObject> auditOf(Sandbox& sandbox, const QString& operation)
{
    QList<QJsonObject> entries;
    const QJsonArray all = QJsonDocument::fromJson(sandbox.run({"audit", "--json"}).output).array();
    for (const QJsonValue entry : all) {
        if (operation.isEmpty() || entry["operation"] == operation)
            entries.append(entry.toObject());
    }
    return entries;
}

QByteArray readFile(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& content)
{
    const std::filesystem::path file = path.toStdString();
    std::filesystem::create_directories(file.parent_path());
    require(writePrivateFile(file, content.toStdString(), false));
}

} // namespace playscope::test
