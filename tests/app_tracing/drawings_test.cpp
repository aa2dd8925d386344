// The layouts of the flame graph, the timeline and the call graph, and their views under the mouse and the keys.

#include "app/tracing/flame/flame_view.h"
#include "app/tracing/graph/call_graph_view.h"
#include "app/tracing/timeline/timeline_view.h"
#include "tests/app/fake_gateway.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTest>
#include <QWheelEvent>

using namespace playscope::app;
using namespace playscope::test;

namespace {

constexpr int kSeeds = 150;
constexpr double kSlack = 1e-9;
/// A real time of day, since a double has few digits to spare there.
constexpr double kEpoch = 1.8e12;

/// Few methods, so that they recur. Some parents are lighter than their children, as while a call is still running.
QJsonObject randomTree(QRandomGenerator& random)
{
    QJsonArray nodes;
    QSet<std::pair<int, int>> used;
    for (int attempt = random.bounded(1, 120); attempt > 0; --attempt) {
        const int parent = random.bounded(-1, static_cast<int>(nodes.size()));
        const int method = random.bounded(1, 7);
        if (used.contains({parent, method}))
            continue;
        used.insert({parent, method});
        nodes << QJsonObject{{"parent", parent},
                             {"method_id", method},
                             {"method", QStringLiteral("Type.Method%1").arg(method)},
                             {"total_ms", 0.001 + random.bounded(100.0)}};
    }
    return {{"nodes", nodes}};
}

/// The time under matching nodes, by the definition.
double timeUnder(const FlameTree& tree, int index, const QString& text)
{
    if (tree.node(index).method.name.contains(text))
        return tree.node(index).totalMs;
    double time = 0;
    for (const int child : tree.node(index).children)
        time += timeUnder(tree, child, text);
    return time;
}

bool expose(QWidget& view)
{
    view.resize(800, 300);
    view.show();
    return QTest::qWaitForWindowExposed(&view);
}

void turnWheel(Canvas& view, const QPointF& position, int notches)
{
    QWheelEvent turn(position, view.mapToGlobal(position), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(view.viewport(), &turn);
}

void drag(Canvas& view, const QPoint& from, const QPoint& to)
{
    QTest::mousePress(view.viewport(), Qt::LeftButton, {}, from);
    QTest::mouseMove(view.viewport(), to);
    QTest::mouseRelease(view.viewport(), Qt::LeftButton, {}, to);
}

TimelineData twoSeconds()
{
    QJsonObject result = json(R"({"methods": [{"method_id": 1, "method": "A.Slow"}],
        "frames": [[0, 100000, 1, 1, 100000], [100000, 100000, 2, 1, 100000], [200000, 900000, 3, 1, 900000]],
        "threads": [{"thread_id": 1, "name": "Main",
                     "spans": [[500000, 400000, 0, 1, 1, 0], [600000, 2, 1, 0, 40, 3]]}]})");
    for (const char* start : {"from_ms", "first_ms"})
        result.insert(QLatin1String(start), kEpoch);
    for (const char* end : {"to_ms", "last_ms"})
        result.insert(QLatin1String(end), kEpoch + 2000);
    return TimelineData::from(result);
}

} // namespace

class TracingDrawingsTest : public QObject {
    Q_OBJECT

private slots:
    void barsAreInProportionInsideTheirParentsAndNeverOverlap()
    {
        for (int seed = 0; seed < kSeeds; ++seed) {
            QRandomGenerator random(seed);
            const FlameTree tree(randomTree(random));
            const int zoomed = random.bounded(tree.size());
            const FlamePath zoomPath = tree.pathOf(zoomed);
            QHash<int, FlameTree::Bar> bars;
            QHash<int, double> rowEnds;
            for (const FlameTree::Bar& bar : tree.layOut(zoomed, 0)) {
                const FlameTree::Node& node = tree.node(bar.node);
                const double share = node.depth <= zoomPath.size() ? 1 : node.totalMs / tree.node(zoomed).totalMs;
                const FlameTree::Bar parent = bars.value(node.parent);
                QVERIFY2(std::abs(bar.width - share) < kSlack && bar.left >= rowEnds[node.depth] - kSlack &&
                             bar.left >= parent.left - kSlack &&
                             bar.left + bar.width <= parent.left + parent.width + kSlack,
                         qPrintable(QString::number(seed)));
                rowEnds[node.depth] = bar.left + bar.width;
                bars.insert(bar.node, bar);
            }
            for (int index = 0; index < tree.size(); ++index) {
                const FlamePath path = tree.pathOf(index);
                const qsizetype shared = std::min(path.size(), zoomPath.size());
                QCOMPARE(bars.contains(index), path.first(shared) == zoomPath.first(shared));
            }
        }
    }

    void leavingOutNarrowBarsMovesNoOther()
    {
        for (int seed = 0; seed < kSeeds; ++seed) {
            QRandomGenerator random(seed);
            const FlameTree tree(randomTree(random));
            const double narrowest = random.bounded(0.2);
            QList<FlameTree::Bar> wide = tree.layOut(FlameTree::kRoot, 0);
            wide.removeIf([&](const FlameTree::Bar& bar) { return bar.width < narrowest; });
            QVERIFY(std::ranges::equal(wide, tree.layOut(FlameTree::kRoot, narrowest), [](auto one, auto other) {
                return one.node == other.node && one.left == other.left;
            }));
        }
    }

    void aPathFindsItsNodeOrTheNearestAncestorInAnotherTree()
    {
        for (int seed = 0; seed < kSeeds; ++seed) {
            QRandomGenerator random(seed);
            const FlameTree tree(randomTree(random));
            const FlameTree other(randomTree(random));
            for (int index = 0; index < tree.size(); ++index) {
                const FlamePath path = tree.pathOf(index);
                QCOMPARE(tree.find(path), index);
                const FlamePath found = other.pathOf(other.find(path));
                QCOMPARE(found, path.first(found.size()));
            }
        }
    }

    void aSearchCountsRecursiveTimeOnce()
    {
        for (int seed = 0; seed < kSeeds; ++seed) {
            QRandomGenerator random(seed);
            const FlameTree tree(randomTree(random));
            QVERIFY(std::abs(tree.match(TextFilter("mEthod3")).totalMs - timeUnder(tree, FlameTree::kRoot, "Method3")) <
                    1e-6);
            QCOMPARE(tree.match(TextFilter("^type", TextFilter::Syntax::Regex)).totalMs,
                     tree.node(FlameTree::kRoot).totalMs);
        }
    }

    void theFlameGraphZoomsAndRetracesItsStepsAcrossUpdates()
    {
        FlameView view;
        QVERIFY(expose(view));
        view.setTree(FlameTree(json(R"({"nodes": [{"parent": -1, "method_id": 1, "method": "B", "total_ms": 8},
            {"parent": 0, "method_id": 2, "method": "C", "total_ms": 2}]})")));
        const auto zoomed = [&] { return view.tree().node(view.zoomedNode()).method.name; };
        QCOMPARE(view.boxOfNode(2).width(), 200);
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.boxOfNode(2).center().toPoint());
        QCOMPARE(view.boxOfNode(2).width(), 800);

        view.setTree(FlameTree(json(R"({"nodes": [{"parent": -1, "method_id": 3, "method": "A", "total_ms": 1},
            {"parent": -1, "method_id": 1, "method": "B", "total_ms": 9},
            {"parent": 1, "method_id": 2, "method": "C", "total_ms": 3}]})")));
        QCOMPARE(zoomed(), "C");
        QTest::keyClick(&view, Qt::Key_Escape);
        QCOMPARE(view.zoomedNode(), FlameTree::kRoot);
        view.step(-1);
        QCOMPARE(zoomed(), "C");
        QVERIFY(view.history().canStep(1));
        QTest::keyClick(&view, Qt::Key_Up);
        QTest::keyClick(&view, Qt::Key_Left);
        QCOMPARE(zoomed(), "A");
        QVERIFY(!view.history().canStep(1));
    }

    void theTimelineMarksSlowFramesAndMergesCrowdedEvents()
    {
        const auto at = [](double time, const char* text, Tone tone) {
            return TimelineEvent{"t", {kEpoch + time, kEpoch + time}, text, tone};
        };
        const QList events{at(100, "fine", Tone::Normal), at(101, "broken", Tone::Bad), at(900, "later", Tone::Normal)};
        const TimelineLayout layout(twoSeconds(), {{EventKind::Log, events}}, {kEpoch, kEpoch + 2000}, 1000);
        const auto itemAt = [&](int lane, double time, double down = 0.25) {
            const TimelineLayout::Lane& in = layout.lanes()[lane];
            return layout.itemAt({layout.xOf(kEpoch + time), in.top + in.height * down});
        };
        QCOMPARE(itemAt(0, 50)->tone, Tone::Normal);
        QCOMPARE(itemAt(0, 500)->tone, Tone::Warning);
        QCOMPARE(itemAt(1, 100)->count, 2);
        QCOMPARE(itemAt(1, 100)->label, "broken");
        QCOMPARE(itemAt(1, 900)->count, 1);
        QCOMPARE(itemAt(2, 700)->method.name, "A.Slow");
        QVERIFY(TimelineLayout::describe(*itemAt(2, 600, 0.75)).contains("3 of them threw"));
        QVERIFY(!itemAt(2, 1500));
    }

    void theTimelineZoomsAtThePointerMeasuresAndFollowsAgain()
    {
        FakeGateway link;
        const EventLog events(link.gateway());
        TimelineView view(events);
        QVERIFY(expose(view));
        view.setData(twoSeconds());
        const double pointed = view.timelineLayout().timeAt(500);
        turnWheel(view, {500, 100}, 3);
        QVERIFY(!view.isFollowing());
        QVERIFY(view.timeWindow().length() < 1000);
        QVERIFY(std::abs(view.timelineLayout().timeAt(500) - pointed) < 0.01);

        const TimeRange paused = view.timeWindow();
        view.setData(twoSeconds());
        QCOMPARE(view.timeWindow(), paused);
        QTest::keyClick(&view, Qt::Key_A);
        QVERIFY(view.timeWindow().from < paused.from);

        drag(view, {600, 100}, {300, 100});
        QCOMPARE(view.measured(), (TimeRange{view.timelineLayout().timeAt(300), view.timelineLayout().timeAt(600)}));
        turnWheel(view, {500, 100}, 200);
        QVERIFY(view.timeWindow().length() > 0.005);
        QTest::keyClick(&view, Qt::Key_End);
        view.setData(twoSeconds());
        QCOMPARE(view.timeWindow().to, kEpoch + 2000);
    }

    void aClickPicksAMethodOfTheGraphAndADragDoesNot()
    {
        const QJsonObject graph = json(R"({"width": 300, "height": 40,
            "nodes": [{"method_id": 1, "method": "A", "x": 50, "y": 20, "width": 100, "height": 36, "calls": 90},
                      {"method_id": 2, "method": "B", "x": 250, "y": 20, "width": 100, "height": 36}],
            "edges": [{"caller_id": 1, "method_id": 2, "calls": 7, "tip": [200, 20],
                       "points": [[100, 20], [130, 20], [160, 20], [190, 20]]}]})");
        const QList<QJsonObject> callers = neighboursIn(graph, 2, Neighbours::Callers);
        QCOMPARE(callers.size(), 1);
        QCOMPARE(callers[0]["method"], "A");
        QCOMPARE(callers[0]["calls"], 7);
        QVERIFY(neighboursIn(graph, 2, Neighbours::Callees).isEmpty());

        CallGraphView view;
        QVERIFY(expose(view));
        view.setScene(GraphScene::from(graph), 0);
        QStringList clicked;
        connect(&view, &CallGraphView::methodClicked, [&](const NamedMethod& method) { clicked << method.name; });
        const QPoint before = view.toViewport({250, 20}).toPoint();
        drag(view, before, before + QPoint(-90, 40));
        view.setScene(GraphScene::from(graph), 0);
        turnWheel(view, view.toViewport({250, 20}), 2);
        QCOMPARE(view.toViewport({250, 20}).toPoint(), before + QPoint(-90, 40));
        QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, before + QPoint(-90, 40));
        QCOMPARE(clicked, QStringList{"B"});
    }
};

QTEST_MAIN(TracingDrawingsTest)
#include "drawings_test.moc"
