// The tracing panels' models and tables, on a gateway that answers when the test says so.

#include "app/shell/navigator.h"
#include "app/targets/target_model.h"
#include "app/tracing/source/trace_source.h"
#include "app/tracing/timeline/event_log.h"
#include "app/tracing/traces/call_model.h"
#include "app/tracing/traces/call_table.h"
#include "app/tracing/traces/call_text.h"
#include "app/tracing/traces/subject_model.h"
#include "app/tracing/traces/trace_list_model.h"
#include "app/tracing/widgets/figure_model.h"
#include "tests/app/fake_gateway.h"
#include "tests/app/views.h"
#include "tests/support/sandbox.h"

#include <QAbstractItemModelTester>
#include <QRandomGenerator>
#include <QScrollBar>
#include <QTest>

using namespace playscope::app;
using namespace playscope::test;

namespace {

/// A trace whose group `n` has the argument `n`.
struct FakeTrace {
    qint64 first = 0;
    qint64 end = 0;
    /// The most calls that fit in a reply.
    qint64 room = 500;
    QMap<qint64, qint64> repeats;

    QJsonObject state() const
    {
        return {
            {"trace_reference", "trace"}, {"active", true}, {"first_group", first}, {"displayed_groups", end - first}};
    }

    QJsonObject read(const QJsonObject& arguments) const
    {
        const qint64 limit = std::min(room, arguments["limit"].toInteger());
        const qint64 from = std::max(first, arguments["tail"].toBool() ? end - limit : arguments["group"].toInteger());
        QJsonArray calls;
        for (qint64 group = from; group < std::min(end, from + limit); ++group) {
            const QJsonObject value{{"kind", "signed_integer"}, {"display", QString::number(group)}};
            calls << QJsonObject{{"group", group},
                                 {"repeat_count", repeats.value(group, 1)},
                                 {"arguments", QJsonArray{QJsonObject{{"name", "n"}, {"value", value}}}}};
        }
        QJsonObject result = state();
        result.insert("calls", calls);
        return result;
    }
};

struct CallsRig {
    FakeTrace trace;
    FakeGateway link{[this](const QString&, const QJsonObject& arguments) { return trace.read(arguments); }};
    CallModel model{link.gateway()};
    QAbstractItemModelTester tester{&model};

    explicit CallsRig(qint64 groups) : trace{.end = groups}
    {
        model.setHeight(20);
        model.setTrace(trace.state(), true);
        link.settle();
    }

    /// Answers until the rows are those from `top` on.
    bool comesToShow(qint64 top)
    {
        QStringList wanted;
        for (qint64 group = top; group < std::min(trace.end, top + model.height()); ++group)
            wanted << QStringLiteral("n: %1").arg(group);
        return waitUntil([&] {
            link.settle();
            return childTexts(model, {}, CallModel::ArgumentsColumn) == wanted;
        });
    }
};

QJsonObject traceOf(const QString& reference, const QString& target, bool active = true)
{
    return {{"trace_reference", reference}, {"target", target}, {"target_name", target},
            {"method", reference},          {"active", active}, {"total_calls", 1}};
}

struct SourceRig {
    QJsonArray traces;
    int opened = 0;
    FakeGateway link{[this](const QString& tool, const QJsonObject&) -> QJsonObject {
        if (tool == "open_capture")
            return {{"capture", QStringLiteral("c%1").arg(++opened)},
                    {"traces", QJsonArray{traceOf("old", {}, false)}}};
        return {{"traces", traces}};
    }};
    TargetModel targets{link.gateway()};
    Navigator navigator;
    TraceSource source{link.gateway(), targets, navigator};

    void list(const QJsonArray& listed)
    {
        traces = listed;
        source.setViewed(&navigator, true);
        link.settle();
    }
};

} // namespace

class TracingModelsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void durationsTakeTheUnitThatSuitsThem()
    {
        QCOMPARE(durationText(0), "0 ns");
        QCOMPARE(durationText(0.000042), "42 ns");
        QCOMPARE(durationText(0.0009996), "1.00 µs");
        QCOMPARE(durationText(0.01234), "12.3 µs");
        QCOMPARE(durationText(-250.4), "-250 ms");
        QCOMPARE(durationText(999.7), "1.00 s");
    }

    void aCallIsPutIntoWords()
    {
        const QJsonObject call = json(R"({"target": "T.M", "outcome": "threw", "exception": "System.IO.IOException",
            "arguments": [
              {"name": "s", "type": "System.String", "value": {"kind": "string", "value": "a\nResult: 1"}},
              {"name": "n", "type": "System.Int32", "value": {"display": "1"}, "after": {"display": "2"}},
              {"name": "r", "type": "R", "value": {"fields": [{"name": "low", "value": {"display": "3"}}]}}]})");
        QVERIFY(argumentsText(call).endsWith("n: 1 → 2, r: {low: 3}"));
        QCOMPARE(callDetail(call).split(u'\n').filter(QRegularExpression("^Result")),
                 QStringList{"Result: threw IOException"});
    }

    void anyPlaceInFiveMillionCallsIsReadWithABoundedCache()
    {
        CallsRig rig(5'000'000);
        QVERIFY(rig.comesToShow(4'999'980));
        QRandomGenerator random(4);
        for (int jump = 0; jump < 40; ++jump) {
            const qint64 top = random.bounded(4'999'000);
            rig.model.scrollTo(top);
            QVERIFY(rig.comesToShow(top));
            QVERIFY(rig.model.cachedCalls() <= CallModel::kMostCached);
        }
        QCOMPARE(rig.model.cachedCalls(), CallModel::kMostCached);
    }

    void draggingAsksOnlyForWhereItBeganAndEnded()
    {
        CallsRig rig(5'000'000);
        for (qint64 top = 1000; top <= 1'000'000; top += 1000)
            rig.model.scrollTo(top);
        QVERIFY(rig.comesToShow(1'000'000));
        QVERIFY(rig.link.received("get_method_trace").size() <= 3);
    }

    void repliesWithRoomForFewCallsStillFillTheWindow()
    {
        CallsRig rig(1000);
        rig.trace.room = 7;
        rig.model.scrollTo(500);
        QVERIFY(rig.comesToShow(500));
    }

    void theWindowFollowsThenHoldsThenGivesWayToOverwriting()
    {
        CallsRig rig(5);
        QVERIFY(rig.comesToShow(0));
        rig.trace.end = 300;
        QVERIFY(rig.comesToShow(280));
        rig.model.scrollTo(100);
        rig.trace.end = 900;
        QVERIFY(rig.comesToShow(100));
        rig.trace.first = 400;
        QVERIFY(rig.comesToShow(400));
        rig.trace.first = 900;
        rig.link.settle();
        QCOMPARE(rig.model.rowCount(), 0);
    }

    void theNewestGroupIsReadAgainOnceItHasStoppedGrowing()
    {
        CallsRig rig(30);
        rig.model.scrollTo(10);
        QVERIFY(rig.comesToShow(10));
        rig.trace.repeats[29] = 8;
        rig.trace.end = 90;
        QVERIFY(waitUntil([&] {
            rig.link.settle();
            return rig.model.index(19, CallModel::RepeatsColumn).data() == "×8";
        }));
    }

    void aHiddenTableReadsNothing()
    {
        CallsRig rig(30);
        QCOMPARE(rig.link.liveViews().size(), 1);
        rig.model.setTrace(rig.trace.state(), false);
        rig.link.settle();
        QVERIFY(rig.link.liveViews().isEmpty());
        QCOMPARE(rig.model.rowCount(), 20);
    }

    void theSelectionIsACallAndNotARow()
    {
        CallsRig rig(1000);
        CallTable table(rig.model);
        table.resize(900, 300);
        table.show();
        QVERIFY(QTest::qWaitForWindowExposed(&table));
        const qint64 top = 1000 - rig.model.height();
        QVERIFY(rig.comesToShow(top));
        click(table, rig.model.index(2, 1));
        QVERIFY(!rig.model.isFollowing());
        QCOMPARE(table.selectedCall()["group"].toInteger(), top + 2);

        table.scroller()->setValue(0);
        QVERIFY(rig.comesToShow(0));
        QVERIFY(!table.selectionModel()->hasSelection());
        QTest::keyClick(&table, Qt::Key_Up);
        QCOMPARE(table.currentIndex().siblingAtColumn(CallModel::ArgumentsColumn).data().toString(),
                 QStringLiteral("n: %1").arg(top + 1));
        QTest::keyClick(&table, Qt::Key_End);
        QVERIFY(rig.model.isFollowing());
        QVERIFY(table.selectedCall().isEmpty());
    }

    void figuresSortByValueAndRowsKeepTheirIdentity()
    {
        using Unit = FigureColumn::Unit;
        FigureModel model("id", {{"Method", {"method"}, Unit::Method}, {"Time", {"of", "ms"}, Unit::Duration}});
        const QAbstractItemModelTester tester(&model);
        model.sort(1, Qt::DescendingOrder);
        QRandomGenerator random(9);
        QPersistentModelIndex held;
        for (int round = 0; round < 60; ++round) {
            QList<QJsonObject> rows;
            for (int id = 0; id < 25; ++id) {
                const QJsonObject of{{"ms", std::pow(10, random.bounded(9.0) - 5)}};
                if (id == 7 || random.bounded(3) > 0)
                    rows << QJsonObject{{"id", id}, {"method", QString::number(id)}, {"of", of}};
            }
            model.setRows(rows);
            if (round == 0)
                held = rowAt(model, {"7"});
            QCOMPARE(held.data().toString(), "7");
            QCOMPARE(model.rowCount(), rows.size());
            const auto timeIn = [&](int row) { return model.rowAt(model.index(row, 0)).value("of")["ms"].toDouble(); };
            for (int row = 1; row < model.rowCount(); ++row)
                QVERIFY(timeIn(row - 1) >= timeIn(row));
        }
    }

    void theScopeFollowsTheTargetAndOutlivesNoTrace()
    {
        SourceRig rig;
        TraceListModel list;
        const QAbstractItemModelTester tester(&list);
        connect(&rig.source, &TraceSource::changed, &list, [&] { list.setOrigins(rig.source.origins()); });
        rig.link.listTarget();
        rig.list({traceOf("a", "t"), traceOf("gone", "crashed", false)});
        QCOMPARE(childTexts(list), (QStringList{"Game", "crashed"}));
        QCOMPARE(rig.source.scopeArguments(), (QJsonObject{{"target", "t"}}));
        QVERIFY(rig.source.query("tool", {}, 100)->query.intervalMs > 0);

        // A client's new trace joins the scope, and leaves the table alone.
        rig.list({traceOf("a", "t"), traceOf("b", "t"), traceOf("gone", "crashed", false)});
        QCOMPARE(traceReference(rig.source.listedTrace()), "a");

        rig.source.focusMethod(5);
        rig.source.setScope(list.scopeAt(rowAt(list, {"crashed", "gone"})));
        QCOMPARE(rig.source.focusedMethod(), 0);
        QCOMPARE(rig.source.query("tool", {}, 100)->query, (Query{"tool", {{"trace_reference", "gone"}}, 0}));
        rig.list({});
        QCOMPARE(rig.source.scope(), (TraceScope{"t", {}}));
        QCOMPARE(rig.source.obstacle()->title, "Nothing is traced");

        rig.source.setViewed(&rig.navigator, false);
        rig.link.settle();
        QVERIFY(rig.link.liveViews().isEmpty());
    }

    void anotherPanelsRequestStartsATraceInTheCurrentGame()
    {
        SourceRig rig;
        rig.link.listTarget();
        QStringList shown;
        connect(&rig.navigator, &Navigator::panelRequested, [&](const QString& id) { shown << id; });
        emit rig.navigator.traceRequested({{"namespace", "N"}});
        rig.link.settle();
        QCOMPARE(rig.link.received("start_method_trace"), (QList{QJsonObject{{"namespace", "N"}, {"target", "t"}}}));
        QCOMPARE(shown, QStringList{"traces"});
    }

    void aCaptureIsOpenedAgainInTheNextGatewayAndStaysWhenAGameAppears()
    {
        SourceRig rig;
        rig.link.settle();
        rig.source.openCapture("/saved/run.playscope");
        rig.link.settle();
        rig.link.listTarget();
        QCOMPARE(rig.source.scopeArguments(), (QJsonObject{{"capture", "c1"}}));
        rig.link.restart();
        rig.link.settle();
        QCOMPARE(rig.source.scopeArguments(), (QJsonObject{{"capture", "c2"}}));
        rig.source.removeScope();
        rig.link.settle();
        QCOMPARE(rig.link.received("close_capture"), (QList{QJsonObject{{"capture", "c2"}}}));
        QCOMPARE(rig.source.scope().origin, "t");
    }

    void aMethodIsSearchedWithinItsType()
    {
        FakeGateway link([](const QString&, const QJsonObject&) {
            return json(R"({"matches": [{"declaring_type": "H", "name": ".ctor", "method_reference": "m1"},
                                        {"declaring_type": "H", "name": ".ctor", "method_reference": "m2"}]})");
        });
        SubjectModel subjects(link.gateway(), "t");
        const QAbstractItemModelTester tester(&subjects);
        subjects.search(SubjectModel::Kind::Method, "Game.H..ctor");
        link.settle();
        const QJsonObject asked = link.received("search_members").value(0);
        QCOMPARE(asked["type_query"], "Game.H");
        QCOMPARE(asked["query"], ".ctor");
        QCOMPARE(subjects.index(1).data(kNoteRole), "overload 2");
        QCOMPARE(subjects.argumentsAt(subjects.index(1)), (QJsonObject{{"method_reference", "m2"}}));
    }

    void eventsAreKeptOnceEachForTheirOwnGame()
    {
        FakeGateway link([](const QString&, const QJsonObject&) {
            return json(R"({"entries": [{"sequence": 1, "time_ms": 10, "level": "error", "message": "no"}]})");
        });
        EventLog log(link.gateway());
        log.follow("t");
        link.settle();
        link.settle();
        link.notify("audit", json(R"({"entries": [
            {"sequence": 1, "time": 5, "target": "t", "origin": "workbench", "mutation": false, "outcome": "ok"},
            {"sequence": 2, "time": 6, "target": "t", "origin": "cli", "outcome": "pending"},
            {"sequence": 2, "time": 6, "target": "t", "origin": "cli", "outcome": "ok", "duration_ms": 3},
            {"sequence": 3, "time": 7, "target": "u", "origin": "cli", "outcome": "ok"}]})"));

        const QList<TimelineEvent> logs = log.events(EventKind::Log, "t", {0, 100});
        QCOMPARE(logs.size(), 1);
        QCOMPARE(logs[0].text, "error: no");
        const QList<TimelineEvent> calls = log.events(EventKind::ClientCall, "t", {0, 100});
        QCOMPARE(calls.size(), 1);
        QCOMPARE(calls[0].time, (TimeRange{6, 9}));
        QVERIFY(log.events(EventKind::ClientCall, "t", {10, 100}).isEmpty());
    }
};

QTEST_MAIN(TracingModelsTest)
#include "models_test.moc"
