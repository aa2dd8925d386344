// Clients that misbehave towards a real gateway, while another client and the workbench must still be served.

#include "gateway/mcp/http_request.h"
#include "tests/gateway/support/event_stream.h"
#include "tests/gateway/support/link_peers.h"
#include "tests/support/sanitizers.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTest>

#include <sys/resource.h>

using namespace playscope::test;

namespace {

using Connections = std::vector<std::unique_ptr<HttpConnection>>;

qsizetype closedAmong(const Connections& connections)
{
    return std::ranges::count(connections, QAbstractSocket::UnconnectedState,
                              [](const auto& each) { return each->socket().state(); });
}

} // namespace

class HttpFaultsTest : public QObject {
    Q_OBJECT

    std::optional<Sandbox> m_sandbox;
    std::optional<FakeAgent> m_agent;
    std::optional<AdminClient> m_workbench;
    std::optional<McpClient> m_rude;
    std::optional<McpClient> m_polite;

    bool othersAreServed()
    {
        return m_polite->call("list_targets").value("targets")[0]["id"] == m_agent->id &&
               m_workbench->request("targets.list").value("targets")[0]["id"] == m_agent->id;
    }

    int peakMegabytes()
    {
        const QByteArray status = readFile(QString("/proc/%1/status").arg(gatewayEndpoint(*m_sandbox).pid));
        return QRegularExpression("VmHWM:\\s*(\\d+)").match(QString(status)).captured(1).toInt() / 1024;
    }

    Connections sendOn(std::size_t count, const QByteArray& bytes)
    {
        Connections connections(count);
        for (auto& each : connections) {
            each = std::make_unique<HttpConnection>(m_rude->port());
            each->send(bytes);
            // The agent has to keep its heartbeat going.
            QCoreApplication::processEvents();
        }
        return connections;
    }

    QByteArray rudeCall(const QString& tool, const QJsonObject& arguments = {})
    {
        return m_rude->wire(jsonText(m_rude->message("tools/call", {{"name", tool}, {"arguments", arguments}})));
    }

private slots:
    void initTestCase()
    {
        rlimit limit{};
        ::getrlimit(RLIMIT_NOFILE, &limit);
        limit.rlim_cur = std::min<rlim_t>(limit.rlim_max, 4096);
        if (limit.rlim_cur < 1200 || ::setrlimit(RLIMIT_NOFILE, &limit) != 0)
            QSKIP("This process may not open enough connections.");
    }

    void init()
    {
        m_sandbox.emplace();
        m_agent.emplace(*m_sandbox, "game1");
        m_rude = McpClient::create(*m_sandbox, "rude", {"--rate", "0"});
        m_polite = McpClient::create(*m_sandbox, "polite");
        m_workbench.emplace(*m_sandbox);
        QVERIFY(reaches(*m_sandbox, m_agent->id));
    }

    void cleanup()
    {
        QVERIFY(othersAreServed());
        const int peak = peakMegabytes();
        m_workbench.reset();
        m_agent.reset();
        m_sandbox.reset();
        // A sanitizer's own memory counts too.
        if (!kIsSanitized)
            QVERIFY2(peak > 0 && peak <= 80, qPrintable(QString("The gateway took %1 MB.").arg(peak)));
    }

    void aThousandConnectionsAreAllServed()
    {
        const Connections connections = sendOn(1000, rudeCall("list_targets"));
        QVERIFY(othersAreServed());
        for (const auto& each : connections)
            QCOMPARE(each->read().status, 200);
        QCOMPARE(closedAmong(connections), 0);
    }

    void slowSendersAreDroppedAndHoldLittle()
    {
        const QByteArray whole = m_rude->wire(QByteArray(1 << 20, ' '));
        const Connections heads = sendOn(200, whole.left(40));
        const Connections bodies = sendOn(100, whole.chopped(1));
        QVERIFY(waitUntil([&] { return closedAmong(bodies) >= 80; }));
        QVERIFY(othersAreServed());
        QVERIFY(waitUntil([&] { return closedAmong(heads) == 200 && closedAmong(bodies) == 100; }));
    }

    void clientsThatNeverReadAreGivenNoMoreThanFits()
    {
        McpClient all(QUrl(m_rude->url().toString() + "?tools=all"), m_rude->token());
        // Answered in full, these would be over a gigabyte.
        const QByteArray requests = all.wire(jsonText(all.message("tools/list"))).repeated(500);
        const Connections deaf = sendOn(50, {});
        for (const auto& each : deaf) {
            each->socket().setReadBufferSize(1);
            each->send(requests);
        }
        QVERIFY(waitUntil([&] {
            return std::ranges::all_of(deaf, [](const auto& each) { return each->socket().bytesAvailable() != 0; });
        }));
        for (int round = 0; round < 20; ++round)
            QVERIFY(othersAreServed());
        // One that starts to read has lost nothing.
        deaf[0]->socket().setReadBufferSize(1 << 20);
        for (int answer = 0; answer < 100; ++answer)
            QCOMPARE(deaf[0]->read().status, 200);
    }

    void aFloodMeetsItsTokensRateAndDoesNotFillTheAuditLog()
    {
        m_rude = McpClient::create(*m_sandbox, "limited", {"--rate", "1"});
        const Connections flood = sendOn(8, rudeCall("list_targets").repeated(200));
        const Connections strangers = sendOn(300, m_rude->wire("{}", {{"Authorization", "Bearer pst_0"}}));
        QVERIFY(othersAreServed());
        int limited = 0;
        for (int answer = 0; answer < 1600; ++answer)
            limited += static_cast<int>(errorCode(toolOutcome(flood[answer % 8]->read().json())) == "rate_limited");
        QVERIFY(limited > 1500);
        for (const auto& each : strangers)
            QCOMPARE(each->read().status, 401);
        QVERIFY(auditOf(*m_sandbox, "http.request").size() < 300);
    }

    void oneTokenCannotFillAGamesQueue()
    {
        m_agent->holds = true;
        McpClient batches(m_rude->url(), m_rude->token(), "2025-03-26");
        Connections waiting;
        for (int batch = 0; batch < 16; ++batch) {
            QByteArrayList calls;
            for (int call = 0; call < 64; ++call)
                calls << jsonText(
                    batches.message("tools/call", {{"name", "find_retention_path"},
                                                   {"arguments", QJsonObject{{"reference", m_agent->reference()}}}}));
            waiting.push_back(std::move(sendOn(1, batches.wire('[' + calls.join(',') + ']')).front()));
        }
        QVERIFY(waitUntil([&] { return m_agent->calls.size() == 1024; }));
        QCOMPARE(errorCode(m_rude->call("runtime_status")), "busy");
        m_agent->holds = false;
        QCOMPARE(m_polite->call("runtime_status")["answered_by"], m_agent->id);
        m_agent->release();
        for (const auto& each : waiting)
            QCOMPARE(QJsonDocument::fromJson(each->read().body).array().size(), 64);
        QCOMPARE(errorCode(m_rude->call("runtime_status")), "");
    }

    void theCallsInsideABatchCountToo()
    {
        m_agent->holds = true;
        QJsonArray calls;
        while (calls.size() < 256)
            calls.append(QJsonObject{{"tool", "runtime_status"}});
        const Connections direct = sendOn(2, rudeCall("batch", {{"calls", calls}}));
        const Connections inString =
            sendOn(2, rudeCall("call_tool", {{"tool", "batch"}, {"arguments", QString(jsonText({{"calls", calls}}))}}));
        QVERIFY(waitUntil([&] { return m_agent->calls.size() == 1024; }));
        QCOMPARE(errorCode(m_rude->call("runtime_status")), "busy");
        m_agent->release();
    }

    void waitingCallsMayHoldOnlySoManyBytes()
    {
        m_agent->holds = true;
        const QByteArray padded =
            jsonText(m_rude->message("tools/call", {{"name", "runtime_status"}})).leftJustified(1 << 20, ' ');
        const Connections waiting = sendOn(4, m_rude->wire(padded));
        QVERIFY(waitUntil([&] { return m_agent->calls.size() == 4; }));
        QCOMPARE(errorCode(m_rude->call("runtime_status")), "busy");
        m_agent->release();
        QCOMPARE(errorCode(toolOutcome(waiting[0]->read().json())), "");
    }

    void streamsAreCountedAndGivenBack()
    {
        const QJsonObject filter{{"notifications", QJsonObject()}};
        const QByteArray listen = m_rude->wire(jsonText(m_rude->message("subscriptions/listen", filter)));
        Connections streams = sendOn(256, listen);
        for (const auto& each : streams)
            QCOMPARE(each->read().headers["content-type"], "text/event-stream");
        QCOMPARE(m_rude->exchange(listen).rpcError(), 429);
        QCOMPARE(m_polite->request("subscriptions/listen", filter).headers["content-type"], "text/event-stream");
        streams.pop_back();
        QVERIFY(waitUntil([&] { return m_rude->exchange(listen).headers["content-type"] == "text/event-stream"; }));
    }

    void oversizedDeepAndWideBodiesAreRefusedManyAtOnce()
    {
        const Connections oversized = sendOn(20, m_rude->wire(QByteArray((1 << 20) + 1, ' ')));
        const Connections deep = sendOn(20, m_rude->wire(QByteArray(100000, '[') + QByteArray(100000, ']')));
        const Connections wide = sendOn(5, m_rude->wire('[' + QByteArray("{},").repeated(340000) + "0]"));
        QVERIFY(othersAreServed());
        for (const auto& each : oversized)
            QCOMPARE(each->read().status, 413);
        for (const auto& each : deep)
            QCOMPARE(each->read().rpcError(), -32700);
        for (const auto& each : wide)
            QCOMPARE(each->read().status, 400);
    }

    void aMessageWithAnyPartOfTheWrongTypeGetsAnAnswer()
    {
        const QByteArrayList values{"null", "true",  "-1", "1e99", "18446744073709551615",
                                    "\"\"", "\"x\"", "[]", "[{}]", "{}"};
        const QByteArrayList methods{"initialize",   "tools/call",   "tools/list", "tasks/get",
                                     "tasks/result", "tasks/cancel", "tasks/list", "notifications/cancelled"};
        const QByteArrayList tools{"\"call_tool\"", "\"batch\"", "\"wait_for\"", "\"list_targets\"", "5"};
        const McpClient legacy(m_rude->url(), m_rude->token(), kLegacyRevision);
        QRandomGenerator random(1);
        const auto pick = [&](const QByteArrayList& from) { return from[random.bounded(from.size())]; };
        const auto object = [&](const QByteArrayList& keys) {
            QByteArrayList members;
            for (const QByteArray& key : keys)
                members << '"' + key + "\":" + pick(values);
            return random.bounded(4) == 0 ? pick(values) : QByteArray('{' + members.join(',') + '}');
        };
        QByteArrayList bodies;
        HttpConnection connection(legacy.port());
        for (int id = 0; id < 1000; ++id) {
            bodies << "{\"jsonrpc\":\"2.0\",\"id\":" + QByteArray::number(id) + ",\"method\":\"" + pick(methods) +
                          "\",\"params\":{\"name\":" + pick(tools) +
                          ",\"arguments\":" + object({"tool", "arguments", "calls"}) + ",\"task\":" + object({"ttl"}) +
                          ",\"_meta\":" + object({"progressToken"}) + ",\"taskId\":" + pick(values) +
                          ",\"protocolVersion\":" + pick(values) + ",\"clientInfo\":" + object({"name"}) + "}}";
            connection.send(legacy.wire(bodies.last(), {{"Accept", "application/json"}}));
        }
        for (int id = 0; id < 1000; ++id) {
            const HttpReply reply = connection.read();
            QVERIFY2(reply.json().value("id") == id && reply.rpcError() != -32603, bodies[id].constData());
        }
    }

    void theMostSpecificRangeOfAcceptDecides()
    {
        using playscope::gateway::accepts;
        for (const char* yes :
             {"*/*", "Application/JSON", "text/html , application/* ;q=0.1", "*/*;q=0,application/json"})
            QVERIFY2(accepts(yes, "application/json"), yes);
        for (const char* no :
             {"", ",;,", "text/*", "application/", "application/json;q=0", "application/*;q=0.000, */*"})
            QVERIFY2(!accepts(no, "application/json"), no);
    }
};

QTEST_GUILESS_MAIN(HttpFaultsTest)
#include "http_faults_test.moc"
