// The workbench's models, with no window and no socket.

#include "app/audit/audit_model.h"
#include "app/hierarchy/hierarchy_model.h"
#include "app/hierarchy/search_model.h"
#include "app/permissions/policy.h"
#include "app/shell/settings.h"
#include "app/targets/target_model.h"
#include "protocol/state/system.h"
#include "tests/app/fake_gateway.h"
#include "tests/app/views.h"

#include <QAbstractItemModelTester>
#include <QDir>
#include <QJsonArray>
#include <QRandomGenerator>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTest>

using namespace playscope;
using namespace playscope::app;
using namespace playscope::test;

namespace {

/// A game with one scene of childless objects, and the tree that shows it.
struct FlatScene {
    QStringList objects;
    /// The most children that fit in a reply.
    int pageCap = 500;
    int made = 0;
    FakeGateway link{[this](const QString&, const QJsonObject& arguments) { return list(arguments); }};
    HierarchyModel model{link.gateway()};

    explicit FlatScene(int count)
    {
        while (objects.size() < count)
            objects << newName();
        model.setTarget("t");
        model.showRows({{QModelIndex(), true}});
        link.settle();
    }

    QString newName() { return QString::number(made++); }
    QModelIndex scene() const { return model.index(0, 0); }
    QStringList rows() const { return childTexts(model, scene()); }

    QJsonObject list(const QJsonObject& arguments) const
    {
        if (!arguments.contains("parent")) {
            const QJsonObject scene{
                {"reference", "s"}, {"name", "Scene"}, {"kind", "scene"}, {"child_count", objects.size()}};
            return {{"children", QJsonArray{scene}}};
        }
        const int offset = arguments["offset"].toInt();
        QJsonArray children;
        for (const QString& name : objects.mid(offset, std::min(pageCap, arguments["limit"].toInt())))
            children.append(QJsonObject{{"reference", name}, {"name", name}, {"active", true}, {"child_count", 0}});
        QJsonObject result{{"children", children}};
        if (offset + children.size() < objects.size())
            result.insert("next_offset", offset + children.size());
        return result;
    }

    /// Puts 20 rows from `first` on screen, until the tree has caught up.
    void look(int first)
    {
        for (int round = 0; round < 3; ++round) {
            VisibleRows visible{{QModelIndex(), true}, {scene(), true}};
            const int count = model.rowCount(scene());
            const int top = std::max(0, std::min(first, count - 20));
            for (int row = top; row < std::min(count, top + 20); ++row)
                visible.append({model.index(row, 0, scene())});
            model.showRows(visible);
            link.settle();
        }
    }

    void scrollThrough()
    {
        for (int first = 0; first <= model.rowCount(scene()); first += 15)
            look(first);
    }

    void churn(QRandomGenerator& random)
    {
        for (int change = random.bounded(12); change > 0; --change) {
            const auto anywhere = [&] { return random.bounded(objects.size()); };
            const int kind = objects.isEmpty() ? 0 : random.bounded(3);
            if (kind == 0)
                objects.insert(random.bounded(objects.size() + 1), newName());
            else if (kind == 1)
                objects.removeAt(anywhere());
            else
                objects.move(anywhere(), anywhere());
        }
    }
};

QJsonObject targetList(const QMap<QString, QString>& states)
{
    QJsonArray targets;
    for (auto each = states.begin(); each != states.end(); ++each)
        targets.append(QJsonObject{{"id", each.key()}, {"name", each.key()}, {"state", each.value()}});
    return {{"targets", targets}};
}

QJsonArray auditEntries(int first, int last, const QString& outcome = "ok")
{
    QJsonArray entries;
    for (int sequence = first; sequence <= last; ++sequence)
        entries.append(QJsonObject{{"sequence", sequence}, {"origin", "cli"}, {"outcome", outcome}});
    return entries;
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void hierarchyKeepsSurvivorsThroughRandomChanges()
    {
        for (quint32 seed = 1; seed <= 12; ++seed) {
            QRandomGenerator random(seed);
            FlatScene game(random.bounded(25));
            const QAbstractItemModelTester tester(&game.model);
            for (int step = 0; step < 12; ++step) {
                QMap<QString, QPersistentModelIndex> held;
                for (const QString& name : game.rows())
                    held.insert(name, game.model.find(name));
                game.churn(random);
                game.look(0);

                QVERIFY2(game.rows() == game.objects, qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
                for (auto each = held.cbegin(); each != held.cend(); ++each)
                    QCOMPARE(each->row(), game.objects.indexOf(each.key()));
            }
        }
    }

    void pagedHierarchyConvergesWhateverChangesOffScreen()
    {
        for (quint32 seed = 1; seed <= 6; ++seed) {
            QRandomGenerator random(seed);
            FlatScene game(500);
            game.pageCap = seed % 2 == 0 ? 60 : 300;
            game.scrollThrough();
            for (int step = 0; step < 10; ++step) {
                game.churn(random);
                game.look(random.bounded(500));
                QCOMPARE(game.rows().removeDuplicates(), 0);
            }
            game.scrollThrough();
            QVERIFY2(game.rows() == game.objects, qPrintable(QString("seed %1").arg(seed)));
        }
    }

    void rowsOnScreenStayLiveWhenManyComeAboveThem()
    {
        FlatScene game(900);
        game.scrollThrough();
        game.look(700);
        const QPersistentModelIndex watched = game.model.find("705");
        for (int count = 0; count < 400; ++count)
            game.objects.prepend(game.newName());
        game.look(700);
        game.objects.removeOne("706");
        game.look(watched.row());
        QCOMPARE(watched.sibling(watched.row() + 1, 0).data().toString(), "707");
    }

    void aHugeLevelCostsOneWindowAndOnlyWhileShown()
    {
        FlatScene game(100000);
        QCOMPARE(game.link.liveViews().size(), 1);
        game.look(0);
        const int firstPage = game.model.rowCount(game.scene());
        QVERIFY(firstPage > 0 && firstPage <= 500);
        game.look(firstPage);
        QVERIFY(game.model.rowCount(game.scene()) > firstPage);
        QCOMPARE(game.link.liveViews().size(), 2);

        game.model.showRows({{QModelIndex(), true}, {game.scene(), false}});
        game.link.settle();
        QCOMPARE(game.link.liveViews().size(), 1);
        game.model.showRows({});
        game.link.settle();
        QCOMPARE(game.link.liveViews().size(), 0);
    }

    void aLevelThatShrinksAboveTheWindowStartsOver()
    {
        FlatScene game(900);
        game.scrollThrough();
        game.objects.resize(5);
        game.look(880);
        QCOMPARE(game.rows(), game.objects);
    }

    void liveViewsEndWithTheirOwnerAndOutliveTheGateway()
    {
        FakeGateway link;
        int delivered = 0;
        auto kept = link.gateway().watch({"kept", {}, 100}, [&](const Reply& reply) { delivered += reply.ok(); });
        link.gateway().watch({"dropped", {}, 100}, [](const Reply&) { QFAIL("A late reply was delivered."); }).reset();
        link.gateway().watch({"dropped", {}}, [](const Reply&) { QFAIL("A late reply was delivered."); }).reset();
        link.settle();
        QCOMPARE(link.liveViews().size(), 1);
        QCOMPARE(link.received("cancel").size(), 1);

        QString code;
        link.gateway().call("write_member", {}, this, [&](const Reply& reply) { code = reply.code; });
        link.restart();
        link.listTarget();
        link.settle();
        QCOMPARE(code, "outcome_unknown");
        QVERIFY(link.received("write_member").isEmpty());
        QCOMPARE(delivered, 2);
    }

    void matchesHangUnderTheirAncestors()
    {
        FakeGateway link([](const QString&, const QJsonObject& arguments) {
            if (arguments["offset"] == 0) {
                return json(R"({"total_matches": 3, "next_offset": 1, "matches": [{"reference": "b", "name": "Body",
                    "scene": "Main", "ancestors": [{"reference": "a", "name": "Boss"}]}]})");
            }
            return json(R"({"total_matches": 3, "matches": [
                {"reference": "a", "name": "Boss", "scene": "Main", "ancestors": []},
                {"reference": "p", "name": "Bolt", "scene": null, "location": "asset", "ancestors": []}]})");
        });
        SearchModel model(link.gateway());
        const QAbstractItemModelTester tester(&model);
        model.search("t", "bo");
        link.settle();
        const QPersistentModelIndex body = rowAt(model, {"Main", "Boss", "Body"});
        QVERIFY(body.isValid() && model.hasMore());

        model.showMore();
        link.settle();
        QCOMPARE(model.shownCount(), 3);
        QCOMPARE(childTexts(model, rowAt(model, {"Main"})), QStringList{"Boss"});
        QVERIFY(body.isValid());
        QCOMPARE(rowAt(model, {"Assets and hidden objects", "Bolt"}).data(kNoteRole).toString(), "asset");
    }

    void anExitedTargetStaysUntilANewOneIsReady()
    {
        FakeGateway link;
        TargetModel model(link.gateway());
        const QAbstractItemModelTester tester(&model);
        link.notify("targets", targetList({{"a", "ready"}, {"b", "ready"}}));
        QVERIFY(!model.current());
        model.setCurrent("a");

        link.notify("targets", targetList({{"b", "ready"}}));
        QCOMPARE(model.current()->id, "a");
        QCOMPARE(model.obstacle()->title, "The game has exited");
        link.notify("targets", targetList({{"c", "starting"}}));
        QCOMPARE(childTexts(model), (QStringList{"a", "c"}));
        link.notify("targets", targetList({{"c", "ready"}}));
        QCOMPARE(model.current()->id, "c");
        QVERIFY(!model.obstacle());
        QTRY_COMPARE(childTexts(model), QStringList{"c"});
    }

    void auditIsOrderedUpdatedAndBounded()
    {
        FakeGateway link([](const QString&, const QJsonObject& range) {
            const int before = range["before"].toInt(21);
            return QJsonObject{{"entries", auditEntries(before - 10, before - 1)}, {"has_more", before > 11}};
        });
        AuditModel log(link.gateway());
        {
            const QAbstractItemModelTester tester(&log);
            link.settle();
            link.notify("audit", {{"entries", auditEntries(22, 22)}});
            QJsonArray startedAndFailed = auditEntries(21, 21, "pending");
            startedAndFailed.append(auditEntries(21, 21, "timeout").first());
            link.notify("audit", {{"entries", startedAndFailed}});
            log.loadOlder();
            link.settle();
        }
        QCOMPARE(log.rowCount(), 22);
        for (int row = 0; row < 22; ++row)
            QCOMPARE(log.entry(row)["sequence"].toInt(), row + 1);
        QVERIFY(!log.canLoadOlder());
        QCOMPARE(childTexts(log, {}, AuditModel::ResultColumn).count("Failed"), 1);

        const QSignalSpy incomplete(&log, &AuditModel::incomplete);
        link.notify("audit", {{"entries", auditEntries(23, 7000)}, {"skipped", 4}});
        QVERIFY(log.rowCount() < 6000);
        QCOMPARE(log.entry(log.rowCount() - 1)["sequence"].toInt(), 7000);
        QVERIFY(log.canLoadOlder());
        QCOMPARE(incomplete.size(), 1);
    }

    void onlyOthersChangesOfPolicyAreAnnounced()
    {
        FakeGateway link;
        Policy policy(link.gateway());
        const QSignalSpy announced(&policy, &Policy::changedElsewhere);
        link.notify("permissions", json(R"({"default": {"writes": "ask", "input": "ask"}})"));
        QVERIFY(policy.isInherited({"/game"}, Capability::Writes));
        QCOMPARE(announced.size(), 0);

        // Someone else's change arrives while ours is on its way.
        policy.decide({"/game"}, Capability::Writes, Decision::Deny);
        link.notify("permissions", json(R"({"default": {"writes": "ask", "input": "allow"},
            "games": {"/game": {"name": "Game", "decisions": {"writes": "deny"}}}})"));
        QCOMPARE(policy.decision({"/game"}, Capability::Writes), Decision::Deny);
        QCOMPARE(policy.decision({"/game"}, Capability::Input), Decision::Allow);
        QCOMPARE(announced.size(), 1);
        QVERIFY(announced[0][0].toString().endsWith("window. For all games: allow input."));
    }

    void settingsArePrivateAndSharedAndBadOnesAreSetAside()
    {
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("workbench.json").toStdString();
        Settings one(file);
        Settings other(file);
        QVERIFY(one.store({{"theme", "dark"}}) && other.store({{"layout", "how"}}));
        QCOMPARE(std::filesystem::status(file).permissions(),
                 std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
        QCOMPARE(other.value("theme"), "dark");
        QCOMPARE(one.value("layout"), "how");

        const QSignalSpy complaints(&one, &Settings::failed);
        QStringList texts{"", "[1]", "cut short", R"({"version": 2, "theme": "dark"})"};
        for (const QString& text : std::as_const(texts)) {
            QVERIFY(writePrivateFile(file, text.toStdString(), false));
            QVERIFY(one.value("theme").isUndefined());
            QVERIFY(one.store({{"theme", "light"}}));
        }
        QCOMPARE(complaints.size(), texts.size());
        for (const QFileInfo& aside : QDir(folder.path()).entryInfoList({"*.unread*"}))
            QVERIFY(texts.removeOne(QString::fromStdString(*readPrivateFile(aside.filesystemFilePath()))));
        QCOMPARE(texts, QStringList());
    }
};

QTEST_MAIN(ModelsTest)
#include "models_test.moc"
