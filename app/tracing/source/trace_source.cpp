#include "app/tracing/source/trace_source.h"

#include "app/shell/navigator.h"
#include "app/shell/panel.h"
#include "app/targets/target_model.h"

#include <QFileInfo>
#include <QJsonArray>

namespace playscope::app {
namespace {

constexpr int kListIntervalMs = 250;

} // namespace

TraceSource::TraceSource(Gateway& gateway, TargetModel& targets, Navigator& navigator)
    : m_gateway(gateway), m_targets(targets), m_navigator(navigator), m_list(gateway, [this](const Reply& reply) {
          if (reply.ok())
              takeList(reply.result["traces"].toArray());
      })
{
    connect(&targets, &TargetModel::currentChanged, this, [this] {
        // A game that appears by itself must not take the place of a capture that the person opened.
        const bool keepsCapture = origin().isCapture();
        regroup();
        if (!keepsCapture)
            setScope({m_targets.current()->id, {}});
    });
    connect(&targets, &TargetModel::availabilityChanged, this, &TraceSource::changed);
    connect(&navigator, &Navigator::traceRequested, this, [this](const QJsonObject& arguments) {
        emit m_navigator.panelRequested("traces");
        start(arguments);
    });

    // A capture's handle ends with its gateway, so the next one opens the file again.
    connect(&gateway, &Gateway::closed, this, [this] {
        for (const TraceOrigin& capture : std::exchange(m_captures, {}))
            m_pathsToOpen << capture.capturePath;
        regroup();
    });
    connect(&gateway, &Gateway::opened, this, [this] {
        for (const QString& path : std::exchange(m_pathsToOpen, {}))
            openCapture(path);
    });
    regroup();
}

TraceSource::~TraceSource()
{
    // The gateway outlives the window, and a capture can hold hundreds of megabytes.
    for (const TraceOrigin& capture : std::as_const(m_captures))
        m_gateway.call("close_capture", {{"capture", capture.id}}, this, {});
}

TraceSource& TraceSource::sharedBy(const Workbench& workbench)
{
    auto* source = workbench.navigator.findChild<TraceSource*>();
    if (!source) {
        source = new TraceSource(workbench.gateway, workbench.targets, workbench.navigator);
        source->setParent(&workbench.navigator);
    }
    return *source;
}

void TraceSource::setViewed(const QObject* viewer, bool viewed)
{
    if (viewed)
        m_viewers.insert(viewer);
    else
        m_viewers.remove(viewer);
    m_list.set(m_viewers.isEmpty() ? std::nullopt
                                   : std::optional(TraceQuery{{"list_method_traces", {}, kListIntervalMs}}));
}

void TraceSource::setScope(const TraceScope& scope)
{
    if (scope == m_scope)
        return;
    if (scope.origin != m_scope.origin)
        m_focusedMethod = 0;
    if (!scope.trace.isEmpty())
        m_listedTrace = scope.trace;
    m_scope = scope;
    m_listedTrace = traceReference(listedTrace());
    emit scopeChanged();
    emit changed();
}

TraceOrigin TraceSource::originOf(const TraceScope& scope) const
{
    const QList<TraceOrigin> all = origins();
    const auto found = std::ranges::find(all, scope.origin, &TraceOrigin::id);
    return found == all.end() ? TraceOrigin() : *found;
}

QList<QJsonObject> TraceSource::tracesIn(const TraceScope& scope) const
{
    QList<QJsonObject> traces = originOf(scope).traces;
    if (!scope.trace.isEmpty())
        traces.removeIf([&scope](const QJsonObject& trace) { return traceReference(trace) != scope.trace; });
    return traces;
}

QJsonObject TraceSource::listedTrace() const
{
    const QList<QJsonObject> traces = tracesInScope();
    const auto found = std::ranges::find(traces, m_listedTrace, traceReference);
    return found == traces.end() ? traces.value(traces.size() - 1) : *found;
}

bool TraceSource::isRecording() const
{
    return std::ranges::any_of(tracesInScope(), isActiveTrace);
}

QJsonObject TraceSource::scopeArguments() const
{
    if (!m_scope.trace.isEmpty())
        return {{"trace_reference", m_scope.trace}};
    return {{origin().isCapture() ? "capture" : "target", m_scope.origin}};
}

std::optional<TraceQuery> TraceSource::query(const QString& tool, QJsonObject arguments, int intervalMs) const
{
    const QList<QJsonObject> traces = tracesInScope();
    if (traces.isEmpty())
        return std::nullopt;
    const QJsonObject scope = scopeArguments();
    arguments.insert(scope.begin().key(), scope.begin().value());
    return TraceQuery::over(traces, {tool, arguments, intervalMs});
}

std::optional<Obstacle> TraceSource::obstacle() const
{
    if (!tracesInScope().isEmpty())
        return std::nullopt;
    if (m_capturesOpening > 0 || !m_pathsToOpen.isEmpty())
        return Obstacle{tr("Opening the capture…"), m_gateway.isOpen() ? QString() : tr("Waiting for the gateway.")};
    if (origin().isCapture())
        return Obstacle{tr("The capture holds no trace"), tr("Open another with Ctrl+Shift+O.")};
    if (canTraceMore())
        return Obstacle{tr("Nothing is traced"),
                        tr("Start a trace with Ctrl+Shift+T, or open a capture with Ctrl+Shift+O.")};
    return Obstacle{m_targets.obstacle().value_or(Obstacle{tr("Nothing is traced")}).title,
                    tr("Trace a running game, or open a capture with Ctrl+Shift+O.")};
}

void TraceSource::focusMethod(qint64 id)
{
    if (std::exchange(m_focusedMethod, id) != id)
        emit changed();
}

bool TraceSource::canTraceMore() const
{
    return !m_targets.obstacle() && m_targets.current()->id == m_scope.origin;
}

void TraceSource::start(QJsonObject arguments, QObject* receiver, const Gateway::Handler& done)
{
    if (const Target* target = m_targets.current())
        arguments.insert("target", target->id);
    m_gateway.call("start_method_trace", arguments, this, [this, done, asker = QPointer(receiver)](const Reply& reply) {
        if (reply.ok()) {
            const QString started = traceReference(reply.result);
            if (std::ranges::find(m_liveTraces, started, traceReference) == m_liveTraces.end())
                m_liveTraces << reply.result;
            regroup();
            // All of the game's traces, so that tracing a caller makes the graph grow.
            setScope({reply.result["target"].toString(), {}});
            m_listedTrace = started;
            emit changed();
        }
        if (asker && done)
            done(reply);
        else if (!reply.ok())
            emit failed(tr("The trace did not start. %1").arg(reply.message));
    });
}

void TraceSource::stopScope()
{
    callForEachTrace("stop_method_trace", {});
}

void TraceSource::clearScope()
{
    callForEachTrace("clear_method_trace", {});
}

void TraceSource::removeScope()
{
    if (!origin().isCapture()) {
        callForEachTrace("clear_method_trace", {{"remove", true}});
        return;
    }
    m_gateway.call("close_capture", {{"capture", m_scope.origin}}, this, {});
    m_captures.removeIf([this](const TraceOrigin& capture) { return capture.id == m_scope.origin; });
    regroup();
}

void TraceSource::openCapture(const QString& path)
{
    const QString fullPath = QFileInfo(path).absoluteFilePath();
    emit m_navigator.panelRequested("traces");
    if (m_gateway.isOpen()) {
        ++m_capturesOpening;
        m_gateway.call("open_capture", {{"path", fullPath}}, this, [this, fullPath](const Reply& reply) {
            --m_capturesOpening;
            if (reply.ok())
                takeCapture(fullPath, reply.result);
            else
                emit failed(tr("%1 did not open. %2").arg(QFileInfo(fullPath).fileName(), reply.message));
            emit changed();
        });
    } else {
        m_pathsToOpen << fullPath;
    }
    emit changed();
}

void TraceSource::takeList(const QJsonArray& traces)
{
    m_liveTraces = objectsIn(traces);
    regroup();
}

void TraceSource::takeCapture(const QString& path, const QJsonObject& opened)
{
    const TraceOrigin capture{.id = opened["capture"].toString(),
                              .name = QFileInfo(path).fileName(),
                              .capturePath = path,
                              .warning = opened["warning"].toString(),
                              .traces = objectsIn(opened["traces"].toArray())};
    const auto earlier = std::ranges::find(m_captures, path, &TraceOrigin::capturePath);
    if (earlier == m_captures.end()) {
        m_captures << capture;
    } else {
        if (earlier->id != capture.id)
            m_gateway.call("close_capture", {{"capture", earlier->id}}, this, {});
        *earlier = capture;
    }
    setScope({capture.id, {}});
    emit changed();
    emit captureOpened(capture.id);
}

void TraceSource::regroup()
{
    m_games.clear();
    if (const Target* target = m_targets.current())
        m_games.append({.id = target->id, .name = target->name});
    for (const QJsonObject& trace : std::as_const(m_liveTraces)) {
        const QString target = trace["target"].toString();
        if (target.isEmpty())
            continue;
        auto game = std::ranges::find(m_games, target, &TraceOrigin::id);
        if (game == m_games.end())
            game = m_games.insert(game, {.id = target, .name = trace["target_name"].toString()});
        game->traces << trace;
    }
    keepScopeValid();
    emit changed();
}

void TraceSource::keepScopeValid()
{
    if (origin().id.isEmpty())
        setScope({origins().value(0).id, {}});
    else if (tracesInScope().isEmpty())
        setScope({m_scope.origin, {}});
    // Fixed here, so that a trace which a client starts does not take over the table.
    m_listedTrace = traceReference(listedTrace());
}

void TraceSource::callForEachTrace(const QString& tool, QJsonObject arguments)
{
    for (const QJsonObject& trace : tracesInScope()) {
        arguments.insert("trace_reference", traceReference(trace));
        m_gateway.call(tool, arguments, this, [this](const Reply& reply) {
            if (!reply.ok())
                emit failed(reply.message);
        });
    }
}

} // namespace playscope::app
