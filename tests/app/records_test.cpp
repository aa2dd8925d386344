// The models and the arithmetic behind the Logs, Watches, Types, Graph and Bytes panels, without a window.

#include "app/audit/audit_model.h"
#include "app/bytes/json_outline.h"
#include "app/graph/graph_layout.h"
#include "app/inspector/object_tabs.h"
#include "app/inspector/value.h"
#include "app/link/listing.h"
#include "app/logs/log_model.h"
#include "app/permissions/policy.h"
#include "app/types/type_models.h"
#include "app/watches/plot.h"
#include "app/watches/watch_models.h"
#include "tests/app/fake_gateway.h"
#include "tests/app/views.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTest>

using namespace playscope::app;
using namespace playscope::test;

class RecordsTest : public QObject {
    Q_OBJECT

private slots:
    void aLiveListingNeitherRepeatsNorSkipsWhenItsPagesMove()
    {
        int pageSize = 4;
        FakeGateway link([&](const QString&, const QJsonObject& arguments) {
            const int offset = arguments["offset"].toInt();
            QJsonArray rows;
            for (int row = offset; row < std::min(6, offset + pageSize); ++row)
                rows.append(row);
            QJsonObject page{{"rows", rows}};
            if (offset + pageSize < 6)
                page.insert("next_offset", offset + pageSize);
            return page;
        });
        Listing listing(link.gateway());
        listing.ask({"rows", {}, 100}, Listing::kEveryPage);
        for (const int size : {4, 5, 3, 6}) {
            pageSize = size;
            link.settle();
            link.settle();
            QCOMPARE(listing.items("rows"), (QJsonArray{0, 1, 2, 3, 4, 5}));
        }
        QCOMPARE(link.received("live.start").size(), 3);
        listing.setActive(false);
        link.settle();
        QVERIFY(link.liveViews().isEmpty());
        QCOMPARE(listing.items("rows").size(), 6);
    }

    void theLogFillsOnlyGapsAndIsBounded()
    {
        constexpr int kKept = 9000;
        int total = 3;
        FakeGateway link([&](const QString&, const QJsonObject& arguments) {
            const int cursor = arguments["cursor"].toInt(std::max(0, total - 100));
            const int after = std::max(cursor, total - kKept);
            const int last = std::min(total, after + 500);
            QJsonArray entries;
            for (int sequence = after + 1; sequence <= last; ++sequence)
                entries.append(QJsonObject{{"sequence", sequence}, {"level", sequence % 2 ? "log" : "exception"}});
            return QJsonObject{{"entries", entries}, {"next_cursor", last}, {"missed", after - cursor}};
        });
        LogModel log(link.gateway());
        const QSignalSpy missed(&log, &LogModel::missed);
        const auto advanceTo = [&](int newTotal) {
            total = newTotal;
            link.settle();
            link.settle();
            QCOMPARE(log.entry(log.rowCount() - 1)["sequence"].toInt(), total);
        };
        log.setTarget("t");
        log.setActive(true);
        {
            const QAbstractItemModelTester tester(&log);
            advanceTo(3);
            advanceTo(50);
            QVERIFY(link.received("get_logs").isEmpty());
            advanceTo(200);
        }
        advanceTo(2000);
        QCOMPARE(log.rowCount(), 2000);
        QCOMPARE(missed.size(), 0);
        advanceTo(2000 + kKept + 40);
        QCOMPARE(missed.value(0).value(0).toInt(), 40);
        QCOMPARE(log.rowCount(), LogModel::kMostRows);
        QCOMPARE(log.countOf(LogModel::Error), LogModel::kMostRows / 2);
    }

    void aFloodOfReadsLeavesTheChangesInTheAudit()
    {
        FakeGateway link;
        AuditModel log(link.gateway());
        link.settle();
        QJsonArray entries;
        for (int sequence = 1; sequence <= 7000; ++sequence)
            entries.append(QJsonObject{{"sequence", sequence}, {"mutation", sequence == 2 || sequence == 900}});
        link.notify("audit", {{"entries", entries}});
        QCOMPARE(log.rowCount(), AuditModel::kUsualRows);
        QCOMPARE(log.entry(0)["sequence"].toInt(), 2);
        QCOMPARE(log.entry(1)["sequence"].toInt(), 900);
        log.loadOlder();
        link.settle();
        QCOMPARE(link.received("audit.query").last().value("before"), log.entry(2)["sequence"]);
    }

    void aMemberAllowedElsewhereIsAnnounced()
    {
        FakeGateway link;
        Policy policy(link.gateway());
        const QSignalSpy announced(&policy, &Policy::changedElsewhere);
        link.notify("permissions", json(R"({"default": {}})"));
        link.notify("permissions",
                    json(R"({"default": {}, "games": {"g": {"name": "G", "members": {"A.B": "allow"}}}})"));
        QVERIFY(announced.value(0).value(0).toString().endsWith("For G: allow A.B."));
    }

    void anAlarmIsAnnouncedOncePerRaise()
    {
        WatchModel model;
        const QSignalSpy raised(&model, &WatchModel::alarmRaised);
        for (const int count : {2, 2, 3, 3})
            model.setWatches(
                {QJsonObject{{"watch_id", 1}, {"label", "hp"}, {"alarm", "<= 5"}, {"alarm_count", count}}});
        QCOMPARE(raised.size(), 1);
        QCOMPARE(raised[0][0].toString(), "Alarm: hp is at most 5.");
    }

    void axesAreRoundAndScaled()
    {
        const PlotAxis axis = PlotAxis::around(-1200, 43000, 5);
        QCOMPARE(axis.label(axis.low), "-10k");
        QCOMPARE(axis.label(axis.high), "50k");
        QCOMPARE(PlotAxis::around(0, 0.004, 4).label(0.002), "2m");
        for (const auto& [low, high] :
             {std::pair(7.0, 7.0), {0, 0}, {-1.7e308, 1.7e308}, {1e18, 1e18 + 128}, {0, 5e-324}}) {
            const int steps = PlotAxis::around(low, high, 4).stepCount();
            QVERIFY(steps >= 1 && steps <= 8);
        }
        const Plot plot = Plot::of(json(R"({"seconds": 9, "points": [[1, 5], [3, null], [4, -2]]})"));
        QVERIFY(!plot.at(0.5));
        QCOMPARE(plot.at(2.9)->values[0], 5);
        QCOMPARE(*plot.range(), std::pair(-2.0, 5.0));
    }

    void aGraphWithCyclesIsLaidOutAsATree()
    {
        const GraphLayout graph = GraphLayout::of(
            json(R"({"nodes": [{"depth": 0}, {"depth": 1}, {"depth": 1}, {"depth": 2}],)"
                 R"("edges": [{"from": 0, "to": 1}, {"from": 0, "to": 2}, {"from": 2, "to": 3, "label": "x"},)"
                 R"({"from": 1, "to": 3, "label": "y"}, {"from": 3, "to": 0}, {"from": 3, "to": 9}]})"));
        QCOMPARE(graph.edges.size(), 5);
        QCOMPARE(graph.nodes[0].row, 0.5);
        QCOMPARE(graph.nodes[3].row, graph.nodes[2].row);
        QCOMPARE(graph.nodes[3].via, "x");
    }

    void jsonKeepsItsOrderAndSurvivesBeingCut()
    {
        QCOMPARE(indentedJson("{\"b\":[],\"a\":[1,\"x\\\",]\"]}"),
                 "{\n  \"b\": [],\n  \"a\": [\n    1,\n    \"x\\\",]\"\n  ]\n}");
        JsonOutlineModel model;
        const QAbstractItemModelTester tester(&model);
        model.setDocument(JsonOutlineModel::entriesOf("{\"b\": 1, \"b\": {\"c\": [true, \"cu"));
        QCOMPARE(childTexts(model, {}, 1), (QStringList{"1", "{ 1 }"}));
        model.fetchMore(model.index(1, 0));
        QCOMPARE(childTexts(model, model.index(1, 0)), QStringList{"c"});
        JsonOutlineModel deep;
        deep.setDocument(JsonOutlineModel::entriesOf(u'[' + QString(100000, u'[') + QString(100000, u']') + ",7]"));
        QCOMPARE(childTexts(deep, {}, 1).last(), "7");
    }

    void pastedTextIsJsonOrItself()
    {
        QCOMPARE(valueInText(" 18446744073709551615 "), "18446744073709551615");
        QCOMPARE(valueInText("0,5"), "0,5");
        QCOMPARE(valueInText("ref_t_1"), QJsonValue(json(R"({"reference": "ref_t_1"})")));
        QCOMPARE(valueInText(jsonTextOf({{"kind", "string"}, {"value", "a\"\n"}})), "a\"\n");
        QCOMPARE(jsonTextOf(json(R"({"kind": "null"})")), "null");
        QCOMPARE(jsonTextOf(json(R"({"kind": "unavailable"})")), "");
    }

    void typeRowsSayWhatToTrace()
    {
        TypeMatchModel model;
        const QAbstractItemModelTester tester(&model);
        model.setMatches(
            {json(R"({"namespace": "N", "name": "T", "type_reference": "t"})"),
             json(
                 R"({"kind": "method", "name": "M", "declaring_type": "U", "type_reference": "u", "method_reference": "m"})"),
             json(R"({"kind": "field", "name": "f", "declaring_type": "U", "type_reference": "u"})")});
        const auto trace = [&](const QStringList& path) { return traceArgumentsOf(model.record(rowAt(model, path))); };
        QCOMPARE(trace({"N"}), json(R"({"namespace": "N"})"));
        QCOMPARE(trace({"N", "T"}), json(R"({"type_reference": "t"})"));
        QCOMPARE(trace({"U", "M"}), json(R"({"method_reference": "m"})"));
        QVERIFY(trace({"U", "f"}).isEmpty());
    }

    void eachTabHasItsOwnHistory()
    {
        ObjectTabs tabs;
        tabs.visit({"a"});
        tabs.visit({"b"});
        tabs.step(-1);
        tabs.open({"c"});
        QVERIFY(!tabs.canStep(-1));
        tabs.close(1);
        QCOMPARE(tabs.current().reference, "a");
        QVERIFY(tabs.canStep(1));
        tabs.visit({"d"});
        QVERIFY(!tabs.canStep(1));
    }
};

QTEST_MAIN(RecordsTest)
#include "records_test.moc"
