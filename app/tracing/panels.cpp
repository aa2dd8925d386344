#include "app/shell/panels.h"

#include "app/shell/navigator.h"
#include "app/tracing/flame/flame_panel.h"
#include "app/tracing/graph/call_graph_panel.h"
#include "app/tracing/timeline/timeline_panel.h"
#include "app/tracing/traces/traces_panel.h"

namespace playscope::app {
namespace {

template <typename Kind>
Panel* makeTracingPanel(const Workbench& workbench)
{
    return new Kind(workbench, TraceSource::sharedBy(workbench));
}

Panel* makeTracesPanel(const Workbench& workbench)
{
    auto* panel = new TracesPanel(workbench, TraceSource::sharedBy(workbench));
    QObject::connect(&workbench.navigator, &Navigator::captureRequested, panel, &TracesPanel::openCapture);
    return panel;
}

} // namespace

QList<PanelKind> tracingPanels()
{
    return {{.id = "traces",
             .title = Panel::tr("Traces"),
             .key = "Ctrl+J, T",
             .make = makeTracesPanel,
             .job = Job::Tracing,
             .place = Place::Bottom,
             .seats = {{Job::Tracing, Place::Bottom}}},
            {.id = "timeline",
             .title = Panel::tr("Timeline"),
             .key = "Ctrl+J, L",
             .make = makeTracingPanel<TimelinePanel>,
             .job = Job::Tracing,
             .place = Place::Bottom,
             .seats = {{Job::Tracing, Place::Middle}}},
            {.id = "flame_graph",
             .title = Panel::tr("Flame Graph"),
             .key = "Ctrl+J, F",
             .make = makeTracingPanel<FlamePanel>,
             .job = Job::Tracing,
             .place = Place::Middle,
             .seats = {{Job::Tracing, Place::Middle, 1}}},
            {.id = "call_graph",
             .title = Panel::tr("Call Graph"),
             .key = "Ctrl+J, C",
             .make = makeTracingPanel<CallGraphPanel>,
             .job = Job::Tracing,
             .place = Place::Right,
             .seats = {{Job::Tracing, Place::Right}}}};
}

} // namespace playscope::app
