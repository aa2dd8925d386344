#pragma once

#include "app/shell/panel.h"

#include <array>

namespace playscope::app {

/// What a person has come to do. Each job has a layout, and a submenu of panels.
enum class Job { Inspecting, Tracing, Testing, Administering };
inline constexpr std::array kJobs{Job::Inspecting, Job::Tracing, Job::Testing, Job::Administering};

/// A part of the window. Panels with the same place are tabs. Bottom is the wide one, under Middle and Right.
enum class Place { LeftTop, LeftBottom, Middle, Right, Bottom };

/// Where a panel is open in one job's layout.
struct Seat {
    Job job;
    Place place;
    /// The lowest is in front.
    int tab = 0;
};

/// A folder `app/NAME` declares its panels in its `panels.cpp`, as `QList<PanelKind> NAMEPanels()`. The build finds it.
struct PanelKind {
    /// Saved layouts refer to it, so it never changes.
    QString id;
    QString title;
    /// Opens and closes it. In QKeySequence's portable form.
    QString key;
    Panel* (*make)(const Workbench& workbench);
    /// The submenu that lists it.
    Job job;
    /// Where it opens in a layout in which it has no seat.
    Place place;
    QList<Seat> seats;
};

template <typename Kind>
Panel* makePanel(const Workbench& workbench)
{
    return new Kind(workbench);
}

/// Every panel, in the order of their keys.
QList<PanelKind> panelKinds();

} // namespace playscope::app
