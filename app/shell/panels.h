#pragma once

#include "app/shell/panel.h"

namespace playscope::app {

/// Where a panel is in the default layout. Panels with the same place are tabs, and the first of them is in front.
/// Bottom is the wide one, under Middle and Right.
enum class Place { LeftTop, LeftBottom, Middle, Right, Bottom };

/// Whether a panel is open in the default layout, or closed until the person or Navigator::panelRequested opens it.
enum class Opens { AtStart, WhenNeeded };

struct PanelKind {
    /// Saved layouts refer to it, so it never changes.
    QString id;
    QString title;
    Place place;
    Panel* (*make)(const Workbench& workbench);
    Opens opens = Opens::AtStart;
};

/// Every panel, in the order of the menus. The first nine have the keys Ctrl+1 to Ctrl+9.
QList<PanelKind> panelKinds();

} // namespace playscope::app
