#pragma once

class QMenu;

namespace playscope::app {

class DockArea;
class Navigator;
class TargetModel;

/// Adds a submenu for each job, with a line that opens or closes each of its panels.
void addPanelToggles(QMenu& menu, DockArea& docks, Navigator& navigator);
/// Adds a submenu of each panel's own actions.
void addPanelActions(QMenu& menu, const DockArea& docks);
/// Keeps the menu a list of the targets, in which the current one is chosen.
void listTargetsIn(QMenu& menu, TargetModel& targets);

} // namespace playscope::app
