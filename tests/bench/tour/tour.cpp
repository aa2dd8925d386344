#include "tests/bench/tour/tour.h"

#include "protocol/tools/catalog.h"

#include <QCoreApplication>
#include <QJsonDocument>

namespace playscope::bench {
namespace {

/// A tool that can give an image has its facts in a text, and no structured result.
QJsonObject outcomeOf(const QByteArray& response)
{
    const QJsonDocument message = QJsonDocument::fromJson(response);
    if (QJsonObject outcome = test::toolOutcome(message.object()); !outcome.isEmpty())
        return outcome;
    const QString facts = message["result"]["content"].toArray().last()["text"].toString();
    return QJsonDocument::fromJson(facts.toUtf8()).object();
}

} // namespace

Interface overHttp(test::Sandbox& sandbox, const QString& name)
{
    return [client = std::make_shared<test::BlockingClient>(sandbox, name)](const QString& tool,
                                                                            const QJsonObject& arguments) {
        client->send(tool, test::jsonText(arguments));
        const QByteArray response = client->receive();
        require(!response.isEmpty(), tool + " had no answer over HTTP.");
        return outcomeOf(response);
    };
}

Interface overStdio(test::Sandbox& sandbox)
{
    const std::shared_ptr<QProcess> server(new QProcess, [](QProcess* process) {
        process->closeWriteChannel();
        process->waitForFinished();
        delete process;
    });
    server->setProcessEnvironment(sandbox.environment());
    server->start(test::builtFile("bin/playscope"), {"stdio"});
    Interface send = [server, id = 0](const QString& tool, const QJsonObject& arguments) mutable {
        const QJsonObject meta{{"io.modelcontextprotocol/protocolVersion", test::kModernRevision},
                               {"io.modelcontextprotocol/clientCapabilities", QJsonObject()}};
        const QJsonObject parameters{{"name", tool}, {"arguments", arguments}, {"_meta", meta}};
        server->write(
            test::jsonText({{"jsonrpc", "2.0"}, {"id", ++id}, {"method", "tools/call"}, {"params", parameters}}) +
            '\n');
        while (!server->canReadLine())
            require(server->waitForReadyRead(130'000), tool + " had no answer over stdio.");
        return outcomeOf(server->readLine());
    };
    // Its start is no part of a call.
    send("list_targets", {});
    return send;
}

Interface asCommand(test::Sandbox& sandbox)
{
    return [&sandbox](const QString& tool, const QJsonObject& arguments) { return sandbox.call(tool, arguments); };
}

Visitor::Visitor(Interface interface, QString target, Observer observer)
    : m_interface(std::move(interface)), m_target(std::move(target)), m_observer(std::move(observer))
{
}

QJsonValue Visitor::step(const QString& name, const QString& arguments)
{
    QJsonValue result;
    steps(name, [&] { result = call(name.section(u',', 0, 0), arguments); });
    return result;
}

void Visitor::steps(const QString& name, const std::function<void()>& work)
{
    // A target would stop at a full pipe.
    QCoreApplication::processEvents();
    if (m_observer)
        m_observer(name, work);
    else
        work();
}

QJsonValue Visitor::call(const QString& tool, const QString& arguments)
{
    const QJsonDocument parsed = QJsonDocument::fromJson('{' + arguments.toUtf8().replace('\'', '"') + '}');
    require(parsed.isObject(), "These are not arguments: " + arguments.left(200));
    QJsonObject object = parsed.object();
    const std::vector<Property>& taken = findTool(tool.toStdString())->input.properties;
    if (std::ranges::find(taken, std::string_view("target"), &Property::name) != taken.end())
        object["target"] = m_target;
    QJsonObject result = m_interface(tool, object);
    require(!result.contains("error"), tool + " failed: " + test::errorMessage(result));
    return result;
}

} // namespace playscope::bench
