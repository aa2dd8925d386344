// One gateway, game, Editor and workbench for half an hour, while clients and other targets come, work and die.

#include "tests/bench/tour/tour.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QTest>

#include <array>
#include <csignal>

namespace playscope::bench {
namespace {

using test::Sandbox;

constexpr std::size_t kStretches = 6;
/// Between the fourth stretch and the last. Before that, caches and bounded tables fill.
constexpr double kFlatMegabytes = 3;

struct Soaked {
    const char* name = nullptr;
    qint64 pid = 0;
    bool mustBeFlat = false;
    std::array<Samples, kStretches> megabytes;
};

QProcess* startEndlessWait(Sandbox& sandbox, const QString& target)
{
    return sandbox.start(
        test::builtFile("bin/playscope"),
        {"call", "wait_for", "--target", target,
         R"({"type": "UnityEngine.Time", "member": "frameCount", "value": -1, "timeout_ms": 600000})"});
}

/// A game dies while it is traced, watched and waited for.
void loseTarget(Sandbox& sandbox)
{
    const test::Game game = sandbox.launchDemo();
    require(!game.id.isEmpty(), "A game did not start.");
    Visitor visitor(asCommand(sandbox), game.id);
    QProcess* client = startEndlessWait(sandbox, game.id);
    visitor.call("start_method_trace", "'namespace':'Firefly'");
    visitor.call("create_watch", "'path':'Player','component':'PlayerController','member':'moveSpeed'");
    QTest::qWait(300);
    ::kill(static_cast<pid_t>(game.pid), SIGKILL);
    require(test::waitUntil([&] { return client->state() == QProcess::NotRunning; }) && client->exitCode() == 1,
            "A call to a game that died was not answered with an error.");
}

void loseClient(Sandbox& sandbox, const QString& target)
{
    QProcess* client = startEndlessWait(sandbox, target);
    QTest::qWait(200);
    client->kill();
    client->waitForFinished();
}

void visitAsNewClient(Sandbox& sandbox, const Sight& sight, int round)
{
    const std::array<std::function<Interface()>, 3> ways{
        [&] { return overHttp(sandbox, "visitor"); },
        [&] { return overStdio(sandbox); },
        [&] { return asCommand(sandbox); },
    };
    Visitor visitor(ways.at(static_cast<std::size_t>(round) % ways.size())(), sight.target);
    sight.tour(visitor);
    sandbox.run({"token", "revoke", "visitor"});
}

void soak()
{
    bool isSet = false;
    const int minutes = qEnvironmentVariableIntValue("PLAYSCOPE_SOAK_MINUTES", &isSet);
    const qint64 duration = qint64{60'000} * (isSet ? minutes : 30);

    Sandbox sandbox;
    sandbox.run({"permissions", "preset", "full"});
    const qint64 gateway = QJsonDocument::fromJson(sandbox.run({"status", "--json"}).output)["pid"].toInteger();
    const Sight game = openGameSight(sandbox, 1);
    const Sight editor = openEditorSight(sandbox, 1);
    const QProcess* workbench = sandbox.start(test::builtFile("bin/playscope-workbench"), {});
    std::array soaked{Soaked{"The gateway", gateway, true}, Soaked{"The game", game.pid, true},
                      Soaked{"The Editor, with Mono's own growth", editor.pid},
                      Soaked{"The workbench", workbench->processId()}};
    Visitor stayer(overHttp(sandbox, "stayer"), game.target);
    stayer.call("create_watch", "'path':'Tour','component':'TourGame','member':'frames'");

    QElapsedTimer clock;
    clock.start();
    int rounds = 0;
    for (qint64 now = 0; now < duration; now = clock.elapsed(), ++rounds) {
        visitAsNewClient(sandbox, game, rounds);
        loseClient(sandbox, game.target);
        loseTarget(sandbox);
        if (rounds % 4 == 0)
            visitAsNewClient(sandbox, editor, rounds);
        QTest::qWait(5000);
        for (Soaked& each : soaked)
            each.megabytes.at(static_cast<std::size_t>(now * qint64{kStretches} / duration))
                .add(residentMegabytes(each.pid));
    }

    const int reloads = Visitor(asCommand(sandbox), editor.target).call("runtime_status")["domain_generation"].toInt();
    report("Rounds, each with a tour, a killed client and a killed game", QString::number(rounds), "no crash",
           QString("%1 domains in the Editor").arg(reloads));
    QStringList grown;
    for (const Soaked& each : soaked) {
        QStringList course;
        for (const Samples& stretch : each.megabytes)
            course << QString::number(stretch.median(), 'f', 1);
        const double growth = each.megabytes.back().median() - each.megabytes[3].median();
        report(QString(each.name) + ": growth in the last third", amount(growth, "MB"), each.mustBeFlat ? "flat" : "",
               "MB in each sixth: " + course.join(", "));
        if (each.mustBeFlat && growth > kFlatMegabytes)
            grown << each.name;
    }
    require(grown.isEmpty(), "Memory is not flat: " + grown.join(", "));
}

const Group kSoak("soak", soak, Group::WhenNamed);

} // namespace
} // namespace playscope::bench
