#pragma once

#include "app/shell/panel.h"

namespace playscope::app {

/// Where a panel is in the default layout. Panels with the same place are tabs.
enum class Place { LeftTop, LeftBottom, Middle, RightTop, RightBottom };

struct PanelKind {
    /// Saved layouts refer to it, so it never changes.
    QString id;
    QString title;
    Place place;
    Panel* (*make)(const Workbench& workbench);
};

/// Every panel, in the order of the menus and of the keys Ctrl+1, Ctrl+2 and so on.
QList<PanelKind> panelKinds();

} // namespace playscope::app
