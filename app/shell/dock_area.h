#pragma once

#include "app/shell/panels.h"

#include <QMainWindow>

namespace playscope::app {

/// Holds a dock for each kind of panel, and nothing else.
class DockArea : public QMainWindow {
    Q_OBJECT

public:
    struct Dock {
        QDockWidget* widget;
        Panel* panel;
        Place place;
        Opens opens;

        /// A panel behind another tab, or behind the start page, is not.
        bool isOnScreen() const { return !panel->visibleRegion().isEmpty(); }
    };

    /// An empty or unusable `layout` gives the default one.
    DockArea(const Workbench& workbench, QByteArray layout);

    const QList<Dock>& docks() const { return m_docks; }
    QByteArray savedLayout() const;
    /// Call whenever the area has been shown; only the first call acts. A show event is too early: a stack of pages
    /// has painting off at that moment, and a dock that began to float then would never get it back.
    void applyFirstLayout();
    void resetLayout();
    /// Opens the dock, brings it before the other tabs, and gives it the keyboard.
    static void reveal(const Dock& dock);

private:
    void placeDocks();
    void applyDefaultSizes();
    QDockWidget* firstAt(Place place) const;

    QList<Dock> m_docks;
    /// Waits until the docks are first shown: before that they have no size to share, and none can float.
    std::optional<QByteArray> m_firstLayout;
};

} // namespace playscope::app
