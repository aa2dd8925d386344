#pragma once

#include "app/link/gateway.h"

#include <QList>
#include <QMap>

namespace playscope::test {

QJsonObject json(const char* text);

/// The far end of a Gateway, with no socket. It answers only in `settle`, so a test decides what is late.
class FakeGateway {
public:
    /// Takes a tool's name, or a method's, and its arguments. A result with an `error` member is a failure.
    using Answer = std::function<QJsonObject(const QString& name, const QJsonObject& arguments)>;

    explicit FakeGateway(Answer answer = {});

    app::Gateway& gateway() { return m_gateway; }
    /// Answers every request so far, and refreshes every live view.
    void settle();
    void notify(const QString& method, const QJsonObject& params);
    /// Reports one target, named Game, with the id `t`.
    void listTarget(const QString& state = QStringLiteral("ready"));
    void restart();

    /// The parameters of each running live view.
    QList<QJsonObject> liveViews() const { return m_live.values(); }
    /// The arguments of each call of a tool, or each request with this method.
    QList<QJsonObject> received(const QString& name) const { return m_received.value(name); }

private:
    QJsonObject outcomeOf(const QString& name, const QJsonObject& arguments) const;

    app::Gateway m_gateway;
    Answer m_answer;
    QList<QJsonObject> m_inbox;
    QMap<qint64, QJsonObject> m_live;
    QMap<QString, QList<QJsonObject>> m_received;
};

} // namespace playscope::test
