#include "app/tracing/timeline/timeline_panel.h"

#include "app/targets/target_model.h"
#include "app/tracing/timeline/timeline_view.h"
#include "app/widgets/controls.h"

#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kFollowIntervalMs = 50;
constexpr int kPausedIntervalMs = 250;
constexpr int kMovePauseMs = 60;
constexpr int kPixelsInColumn = 2;
/// Read beyond each side of a paused window, so that a pan finds something to show.
constexpr double kMargin = 0.25;

} // namespace

TimelinePanel::TimelinePanel(const Workbench& workbench, TraceSource& source)
    : TracingPanel(workbench, source),
      m_events(workbench.gateway),
      m_query(
          workbench.gateway, [this](const Reply& reply) { take(reply); }, kMovePauseMs),
      m_view(new TimelineView(m_events)),
      m_summary(new ElidedLabel(Tone::Muted)),
      m_follow(addToggle("follow", tr("&Follow the Newest Calls"), true))
{
    QAction* zoomIn = addAction(iconOf("zoom_in"), tr("Zoom &In"));
    QAction* zoomOut = addAction(iconOf("zoom_out"), tr("Zoom &Out"));
    QAction* showAll = addAction(iconOf("fit"), tr("Show &All"));
    m_showMeasured = addAction(tr("Zoom to the &Measured Time"));
    connect(m_follow, &QAction::triggered, m_view, &TimelineView::setFollowing);
    connect(zoomIn, &QAction::triggered, this, [this] { m_view->zoom(0.5); });
    connect(zoomOut, &QAction::triggered, this, [this] { m_view->zoom(2); });
    connect(showAll, &QAction::triggered, m_view, &TimelineView::showAll);
    connect(m_showMeasured, &QAction::triggered, m_view, &TimelineView::showMeasured);

    QBoxLayout* bar = addBar(column());
    bar->addWidget(makeScopeChooser());
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    bar->addWidget(m_summary, 1);
    for (QAction* action : {zoomIn, zoomOut, showAll, m_follow})
        bar->addWidget(toolButton(action));
    addShortfallBanner();
    column()->addWidget(m_view, 1);

    connect(m_view, &TimelineView::moved, this, &TimelinePanel::refresh);
    connect(m_view, &TimelineView::menuRequested, this, &TimelinePanel::popUpMethodMenu);
    showState();
}

void TimelinePanel::refresh()
{
    const QList<QJsonObject> traces = source().tracesInScope();
    if (traces.isEmpty())
        forget();
    const TraceOrigin origin = source().origin();
    m_view->setContext(origin.isCapture() ? QString() : origin.id, traces.value(0).value("started_ms").toDouble());
    m_events.follow(isOnScreen() && !traces.isEmpty() && source().canTraceMore() ? origin.id : QString());
    m_query.set(queryForWindow());
    showState();
}

void TimelinePanel::forget()
{
    m_query.reset();
    m_newest = 0;
    m_problem.clear();
    m_view->clear();
}

std::optional<TraceQuery> TimelinePanel::queryForWindow() const
{
    const auto columns = [this](double widths) {
        return std::clamp(static_cast<int>(widths * m_view->width() / kPixelsInColumn), 1, 8192);
    };
    if (m_view->isFollowing())
        return query("get_trace_timeline", {{"last_ms", m_view->followedLength()}, {"columns", columns(1)}},
                     kFollowIntervalMs);

    // What is past does not change, so only a window that reaches the present is read again.
    const TimeRange range = m_view->timeWindow().widened(kMargin);
    return query("get_trace_timeline",
                 {{"from_ms", range.from}, {"to_ms", range.to}, {"columns", columns(1 + 2 * kMargin)}},
                 range.to > m_newest ? kPausedIntervalMs : 0);
}

void TimelinePanel::take(const Reply& reply)
{
    m_problem = reply.message;
    if (reply.ok()) {
        TimelineData read = TimelineData::from(reply.result);
        m_newest = read.retained.to;
        m_view->setData(std::move(read));
    }
    showState();
}

void TimelinePanel::showState()
{
    m_follow->setChecked(m_view->isFollowing());
    m_showMeasured->setEnabled(m_view->measured().has_value());
    if (!m_problem.isEmpty())
        m_summary->setLine(m_problem);
    else if (m_view->timeWindow().length() <= 0)
        m_summary->setLine({});
    else
        m_summary->setLine(tr("%1 shown. The wheel or W and S zoom, A and D move, and a drag measures.")
                               .arg(durationText(m_view->timeWindow().length())));

    if (const std::optional<Obstacle> obstacle = source().obstacle())
        m_view->setEmptyText(obstacle->title, obstacle->hint);
    else if (m_problem.isEmpty())
        m_view->setEmptyText(tr("Loading…"));
    else
        m_view->setEmptyText(tr("The timeline cannot be read"), m_problem);
}

} // namespace playscope::app
