#pragma once

#include "app/tracing/source/live_query.h"
#include "app/tracing/source/trace_facts.h"

#include <QSet>

namespace playscope::app {

class Navigator;
class TargetModel;
struct Obstacle;
struct Workbench;

/// Where traces are from: one run of a game, or an open capture.
struct TraceOrigin {
    /// The target's id, or the gateway's handle of the capture.
    QString id;
    QString name;
    /// Empty for a game.
    QString capturePath;
    /// Why a capture is not whole.
    QString warning;
    /// Their states (docs/tracing.md), oldest first.
    QList<QJsonObject> traces;

    bool isCapture() const { return !capturePath.isEmpty(); }
};

/// What the panels show: one trace of an origin, or with no `trace` all of them.
struct TraceScope {
    QString origin;
    QString trace;

    bool operator==(const TraceScope&) const = default;
};

/// What the tracing panels share: the traces that exist, the ones that are looked at, and the method in focus.
class TraceSource : public QObject {
    Q_OBJECT

public:
    TraceSource(Gateway& gateway, TargetModel& targets, Navigator& navigator);
    ~TraceSource() override;
    /// The one of this workbench, made on first use. It lives as long as the navigator.
    static TraceSource& sharedBy(const Workbench& workbench);

    Gateway& gateway() const { return m_gateway; }
    /// The current target first, then other games that have traces, then captures.
    QList<TraceOrigin> origins() const { return m_games + m_captures; }
    /// The traces are listed only while some viewer is on screen.
    void setViewed(const QObject* viewer, bool viewed);

    TraceScope scope() const { return m_scope; }
    void setScope(const TraceScope& scope);
    /// The scope's origin; empty if there is none.
    TraceOrigin origin() const { return originOf(m_scope); }
    QList<QJsonObject> tracesIn(const TraceScope& scope) const;
    QList<QJsonObject> tracesInScope() const { return tracesIn(m_scope); }
    /// The one whose calls are listed: that of the scope, or else the last one that the person chose or started.
    QJsonObject listedTrace() const;
    bool isRecording() const;
    /// The arguments that name the scope to a tool.
    QJsonObject scopeArguments() const;
    /// A tool's view of the scope, repeated only while that can change. Nothing if the scope has no trace.
    std::optional<TraceQuery> query(const QString& tool, QJsonObject arguments, int intervalMs) const;
    /// Why there is nothing to show, if the scope has no trace.
    std::optional<Obstacle> obstacle() const;

    /// 0 for none. An id means something only within the scope's origin.
    qint64 focusedMethod() const { return m_focusedMethod; }
    void focusMethod(qint64 id);

    /// Whether the scope's origin is a game that can start a trace now.
    bool canTraceMore() const;
    /// Starts a trace in the current target, and shows it. With no `done`, a failure is reported by `failed`.
    void start(QJsonObject arguments, QObject* receiver = nullptr, const Gateway::Handler& done = {});
    void stopScope();
    void clearScope();
    /// Forgets the scope's traces, or closes its capture.
    void removeScope();
    /// Waits for the gateway if there is none yet.
    void openCapture(const QString& path);

signals:
    /// Sent before `changed` when what was read before no longer applies.
    void scopeChanged();
    void changed();
    void captureOpened(const QString& id);
    void failed(const QString& message);

private:
    TraceOrigin originOf(const TraceScope& scope) const;
    void takeList(const QJsonArray& traces);
    void takeCapture(const QString& path, const QJsonObject& opened);
    void regroup();
    void keepScopeValid();
    void callForEachTrace(const QString& tool, QJsonObject arguments);

    Gateway& m_gateway;
    TargetModel& m_targets;
    Navigator& m_navigator;
    LiveQuery m_list;
    QSet<const QObject*> m_viewers;

    QList<QJsonObject> m_liveTraces;
    QList<TraceOrigin> m_games;
    QList<TraceOrigin> m_captures;
    QStringList m_pathsToOpen;
    int m_capturesOpening = 0;

    TraceScope m_scope;
    QString m_listedTrace;
    qint64 m_focusedMethod = 0;
};

} // namespace playscope::app
