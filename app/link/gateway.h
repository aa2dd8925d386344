#pragma once

#include <QHash>
#include <QJsonObject>
#include <QObject>
#include <QPointer>

#include <functional>
#include <map>
#include <memory>

namespace playscope::app {

struct Reply {
    QJsonObject result;
    /// Empty for a success.
    QString code;
    QString message;

    bool ok() const { return code.isEmpty(); }
    /// The object asked about was destroyed or collected, so asking again cannot help.
    bool objectIsGone() const;
};

/// A call of a tool that only observes.
struct Query {
    QString tool;
    QJsonObject arguments;
    /// How often the gateway repeats it. With 0 it runs once.
    int intervalMs = 0;

    bool operator==(const Query&) const = default;
};

/// The conversation with the gateway (docs/links.md), without its socket. Nothing here waits, and no handler runs
/// before the function that was given it has returned.
class Gateway : public QObject {
    Q_OBJECT

public:
    using Handler = std::function<void(const Reply&)>;

    /// Destroying it ends the query, and its handler is not called again. The handler itself may do so.
    class Watch {
    public:
        Watch(Gateway& gateway, qint64 key) : m_gateway(&gateway), m_key(key) {}
        Watch(const Watch&) = delete;
        Watch& operator=(const Watch&) = delete;
        ~Watch();

    private:
        QPointer<Gateway> m_gateway;
        qint64 m_key;
    };

    bool isOpen() const { return m_open; }

    /// The reply is dropped if `receiver` is gone by then.
    void request(const QString& method, const QJsonObject& params, QObject* receiver, Handler handler);
    void call(const QString& tool, const QJsonObject& arguments, QObject* receiver, Handler handler);
    /// A repeating query carries on with the next gateway if this one goes away.
    [[nodiscard]] std::unique_ptr<Watch> watch(Query query, Handler handler);

    /// For whoever holds the socket.
    void linkOpened();
    void linkClosed();
    void receive(const QJsonObject& message);

signals:
    void outgoing(const QJsonObject& message);
    void opened(const QString& mcpUrl);
    void closed();
    void notice(const QString& method, const QJsonObject& params);

private:
    struct Watched {
        Query query;
        Handler handler;
        /// The request in flight, and the gateway's number for the live view.
        std::optional<qint64> request;
        std::optional<qint64> live;
    };

    qint64 send(const QString& method, const QJsonObject& params, Handler handler);
    void start(qint64 key);
    void startIdleWatches();
    void stop(qint64 key);
    void deliver(qint64 key, const Reply& reply);

    bool m_open = false;
    qint64 m_lastNumber = 0;
    QHash<qint64, Handler> m_pending;
    std::map<qint64, Watched> m_watched;
};

} // namespace playscope::app
