#include "tests/app/fake_gateway.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace playscope::test {

QJsonObject json(const char* text)
{
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(text, &error);
    if (!document.isObject())
        qFatal("%s in %s", qPrintable(error.errorString()), text);
    return document.object();
}

FakeGateway::FakeGateway(Answer answer) : m_answer(std::move(answer))
{
    QObject::connect(&m_gateway, &app::Gateway::outgoing, [this](const QJsonObject& message) { m_inbox << message; });
    m_gateway.linkOpened();
}

void FakeGateway::settle()
{
    while (!m_inbox.isEmpty()) {
        const QJsonObject message = m_inbox.takeFirst();
        const QString method = message["method"].toString();
        const QJsonObject params = message["params"].toObject();
        const QString name = method == "call" ? params["tool"].toString() : method;
        const QJsonObject arguments = method == "call" ? params["arguments"].toObject() : params;
        m_received[name] << arguments;
        if (!message.contains("id"))
            continue;

        QJsonObject reply;
        if (method == "live.start") {
            m_live.insert(message["id"].toInteger(), params);
            reply.insert("result", QJsonObject{{"live", message["id"]}});
        } else if (method == "live.stop") {
            m_live.remove(params["live"].toInteger());
        } else if (method != "hello" && method != "subscribe") {
            reply = outcomeOf(name, arguments);
        }
        reply.insert("id", message["id"]);
        m_gateway.receive(reply);
    }
    for (auto view = m_live.cbegin(); view != m_live.cend(); ++view) {
        QJsonObject outcome = outcomeOf((*view)["tool"].toString(), (*view)["arguments"].toObject());
        outcome.insert("live", view.key());
        notify("live", outcome);
    }
}

void FakeGateway::notify(const QString& method, const QJsonObject& params)
{
    m_gateway.receive({{"method", method}, {"params", params}});
}

void FakeGateway::listTarget(const QString& state)
{
    notify("targets", {{"targets", QJsonArray{QJsonObject{{"id", "t"}, {"name", "Game"}, {"state", state}}}}});
}

void FakeGateway::restart()
{
    m_inbox.clear();
    m_live.clear();
    m_gateway.linkClosed();
    m_gateway.linkOpened();
}

QJsonObject FakeGateway::outcomeOf(const QString& name, const QJsonObject& arguments) const
{
    const QJsonObject result = m_answer ? m_answer(name, arguments) : QJsonObject();
    return result.contains("error") ? result : QJsonObject{{"result", result}};
}

} // namespace playscope::test
