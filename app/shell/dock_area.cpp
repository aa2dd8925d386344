#include "app/shell/dock_area.h"

#include "app/widgets/controls.h"
#include "app/widgets/tab_order.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QChildEvent>
#include <QScrollArea>
#include <QTabBar>

#include <algorithm>
#include <limits>
#include <map>

namespace playscope::app {
namespace {

/// Scrolls a panel that has too little room, which would otherwise push the window past the edge of the screen.
class PanelFrame : public QScrollArea {
public:
    explicit PanelFrame(QWidget* panel)
    {
        setFrameShape(NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
        auto* holder = new Holder;
        auto* column = new QVBoxLayout(holder);
        column->setContentsMargins({});
        column->addWidget(panel);
        setWidget(holder);
        // Only what the panel paints itself should count as covering it.
        holder->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
    }

    QSize sizeHint() const override { return widget()->sizeHint(); }
    QSize minimumSizeHint() const override { return widget()->minimumSizeHint().boundedTo({em(26), em(12)}); }

protected:
    bool viewportEvent(QEvent* event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            updateGeometry();
        return QScrollArea::viewportEvent(event);
    }

private:
    /// With wrapped text in it, a scroll area would give a panel the height that it likes, and not what it needs.
    class Holder : public QWidget {
    public:
        int heightForWidth(int width) const override { return layout()->minimumHeightForWidth(width); }
    };
};

constexpr int kNoTab = std::numeric_limits<int>::max();

Seat seatOf(const PanelKind& kind, Job job)
{
    const auto seat = std::ranges::find(kind.seats, job, &Seat::job);
    return seat == kind.seats.end() ? Seat{job, kind.place, kNoTab} : *seat;
}

} // namespace

DockArea::DockArea(const Workbench& workbench)
{
    setWindowFlags(Qt::Widget);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    const QList<PanelKind> kinds = panelKinds();
    for (const PanelKind& kind : kinds) {
        const Dock dock{new QDockWidget(kind.title, this), kind.make(workbench), kind};
        dock.widget->setObjectName(kind.id);
        dock.widget->setWidget(new PanelFrame(dock.panel));
        dock.panel->setAccessibleName(kind.title);
        tabAsLaidOut(*dock.panel);
        m_docks.append(dock);
    }
    seatDocks(Job::Inspecting);
}

void DockArea::childEvent(QChildEvent* event)
{
    // Many tabs in one place would be cut to a letter each. They scroll instead.
    if (auto* tabs = event->polished() ? qobject_cast<QTabBar*>(event->child()) : nullptr)
        tabs->setElideMode(Qt::ElideNone);
    QMainWindow::childEvent(event);
}

void DockArea::arrange(Job job, const QByteArray& state)
{
    // The seats come first, so that a panel which the state does not know has a place.
    const Fronts fronts = seatDocks(job);
    if (state.isEmpty() || !restoreState(state))
        shareSpace(job, fronts);
}

DockArea::Fronts DockArea::seatDocks(Job job)
{
    std::multimap<int, std::pair<Place, QDockWidget*>> byTab;
    for (const Dock& dock : std::as_const(m_docks)) {
        dock.widget->setFloating(false);
        removeDockWidget(dock.widget);
        const Seat seat = seatOf(dock.kind, job);
        byTab.insert({seat.tab, {seat.place, dock.widget}});
    }
    Fronts fronts;
    for (const auto& [tab, seated] : byTab) {
        if (!fronts.contains(seated.first))
            fronts.insert(seated.first, seated.second);
    }

    addDockWidget(Qt::LeftDockWidgetArea, fronts[Place::LeftTop]);
    addDockWidget(Qt::LeftDockWidgetArea, fronts[Place::Middle], Qt::Horizontal);
    splitDockWidget(fronts[Place::LeftTop], fronts[Place::LeftBottom], Qt::Vertical);
    splitDockWidget(fronts[Place::Middle], fronts[Place::Bottom], Qt::Vertical);
    splitDockWidget(fronts[Place::Middle], fronts[Place::Right], Qt::Horizontal);
    for (const auto& [tab, seated] : byTab) {
        const auto [place, widget] = seated;
        if (widget != fronts[place])
            tabifyDockWidget(fronts[place], widget);
        widget->setVisible(tab != kNoTab);
    }
    for (QDockWidget* front : std::as_const(fronts))
        front->raise();
    return fronts;
}

void DockArea::shareSpace(Job job, const Fronts& fronts)
{
    const int targets = std::min(em(16), height() / 4);
    const int bottom = height() * (job == Job::Tracing ? 48 : 42) / 100;
    resizeDocks({fronts[Place::LeftTop], fronts[Place::Bottom]}, {width() * 20 / 100, width() * 80 / 100},
                Qt::Horizontal);
    resizeDocks({fronts[Place::Middle], fronts[Place::Right]}, {width() * 40 / 100, width() * 40 / 100},
                Qt::Horizontal);
    resizeDocks({fronts[Place::LeftTop], fronts[Place::LeftBottom], fronts[Place::Middle], fronts[Place::Bottom]},
                {targets, height() - targets, height() - bottom, bottom}, Qt::Vertical);
}

void DockArea::reveal(const Dock& dock)
{
    dock.widget->show();
    dock.widget->raise();
    if (dock.widget->isFloating() || QApplication::activeWindow())
        dock.widget->activateWindow();
    const QList<QAbstractItemView*> views = dock.panel->findChildren<QAbstractItemView*>();
    const auto view = std::ranges::find_if(views, &QWidget::isVisible);
    (view == views.end() ? static_cast<QWidget*>(dock.panel) : *view)->setFocus();
}

QList<const DockArea::Dock*> DockArea::docksOnScreen() const
{
    QList<const Dock*> shown;
    for (const Dock& dock : m_docks) {
        if (dock.isOnScreen())
            shown << &dock;
    }
    std::ranges::sort(shown, {}, [](const Dock* dock) {
        const QPoint corner = dock->widget->mapToGlobal(QPoint());
        return std::pair(corner.x(), corner.y());
    });
    return shown;
}

void DockArea::focusNeighbour(int step)
{
    const QList<const Dock*> shown = docksOnScreen();
    const auto active = std::ranges::find_if(
        shown, [](const Dock* dock) { return dock->panel->isAncestorOf(QApplication::focusWidget()); });
    if (!shown.isEmpty())
        reveal(*shown[active == shown.end() ? 0 : (active - shown.begin() + step + shown.size()) % shown.size()]);
}

FilterField* DockArea::activeFilter() const
{
    const auto filterIn = [](QWidget* part) -> FilterField* {
        const QList<FilterField*> filters = part->findChildren<FilterField*>();
        const auto found = std::ranges::find_if(filters, &QWidget::isVisible);
        return found == filters.end() ? nullptr : *found;
    };
    const QList<const Dock*> shown = docksOnScreen();
    for (const Dock* dock : shown) {
        for (QWidget* part = QApplication::focusWidget(); dock->panel->isAncestorOf(part);
             part = part->parentWidget()) {
            if (FilterField* filter = filterIn(part))
                return filter;
        }
    }
    for (const Dock* dock : shown) {
        if (FilterField* filter = filterIn(dock->panel))
            return filter;
    }
    return nullptr;
}

void DockArea::setFloatingDocksShown(bool shown)
{
    for (QDockWidget* widget : std::exchange(m_putAway, {}))
        widget->show();
    for (const Dock& dock : std::as_const(m_docks)) {
        if (!shown && dock.widget->isFloating() && dock.widget->isVisible()) {
            dock.widget->hide();
            m_putAway << dock.widget;
        }
    }
}

} // namespace playscope::app
