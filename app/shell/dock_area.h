#pragma once

#include "app/shell/panels.h"

#include <QDockWidget>
#include <QMainWindow>

namespace playscope::app {

class FilterField;

/// Holds a dock for each kind of panel, and nothing else.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    struct Dock {
        QDockWidget* widget;
        Panel* panel;
        PanelKind kind;

        /// A panel behind another tab, or behind the start page, is not.
        bool isOnScreen() const { return !widget->visibleRegion().isEmpty(); }
    };

    explicit DockArea(const Workbench& workbench);

    const QList<Dock>& docks() const { return m_docks; }
    /// Restores `state`, of saveState. If that is empty or unusable, the docks take their seats for `job`.
    /// The area must be shown: before that the docks have no size to share, and none can float.
    void arrange(Job job, const QByteArray& state);
    /// Opens the dock, brings it before the other tabs, and gives it the keyboard.
    static void reveal(const Dock& dock);
    /// Gives the keyboard to the panel on screen that is `step` after the active one.
    void focusNeighbour(int step);
    /// The filter of the active panel, or else of the first one on screen that has any. Of several in a panel it is the
    /// one nearest to the keyboard.
    FilterField* activeFilter() const;
    /// Floating docks are windows of their own, which Qt leaves open when this one is hidden.
    void setFloatingDocksShown(bool shown);

protected:
    void childEvent(QChildEvent* event) override;

private:
    using Fronts = QMap<Place, QDockWidget*>;

    /// Returns the dock that is in front at each place.
    Fronts seatDocks(Job job);
    void shareSpace(Job job, const Fronts& fronts);
    /// In columns from the left, each from the top.
    QList<const Dock*> docksOnScreen() const;

    QList<Dock> m_docks;
    QList<QDockWidget*> m_putAway;
};

} // namespace playscope::app
