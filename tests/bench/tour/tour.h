#pragma once

// A tour calls every tool of one kind of target once, and leaves the target as it found it.

#include "tests/bench/bench.h"

namespace playscope::bench {

/// One of the ways in which users call a tool. It gives the result, or an object with `error`.
using Interface = std::function<QJsonObject(const QString& tool, const QJsonObject& arguments)>;

/// With a new token of this name.
Interface overHttp(test::Sandbox& sandbox, const QString& name);
/// Its `playscope stdio` ends with the last copy.
Interface overStdio(test::Sandbox& sandbox);
Interface asCommand(test::Sandbox& sandbox);

/// Makes a tour's calls. A failed one ends the run.
class Visitor {
public:
    /// Runs the work of each named step, and may time it.
    using Observer = std::function<void(const QString& step, const std::function<void()>& work)>;

    Visitor(Interface interface, QString target, Observer observer = {});

    /// A step is a tool's name, with a remark after a comma if it has several. `arguments` is the inside of a JSON
    /// object, with ' for each double quote.
    QJsonValue step(const QString& name, const QString& arguments = {});
    /// A step of several calls, which `work` makes with `call`.
    void steps(const QString& name, const std::function<void()>& work);
    QJsonValue call(const QString& tool, const QString& arguments = {});

private:
    Interface m_interface;
    QString m_target;
    Observer m_observer;
};

/// A running target that is filled with things to look at. At a `scale` of 1, it has as many as a usual game.
struct Sight {
    QString target;
    qint64 pid = 0;
    std::function<void(Visitor&)> tour;
};

Sight openGameSight(test::Sandbox& sandbox, int scale);
Sight openUiSight(test::Sandbox& sandbox, int scale);
Sight openScreenSight(test::Sandbox& sandbox, int scale);
Sight openEditorSight(test::Sandbox& sandbox, int scale);

} // namespace playscope::bench
