#include "app/shell/panel_menus.h"

#include "app/palette/commands.h"
#include "app/shell/dock_area.h"
#include "app/shell/navigator.h"
#include "app/targets/target_model.h"
#include "app/widgets/menu_text.h"

#include <QDockWidget>
#include <QMenu>

#include <algorithm>

namespace playscope::app {
namespace {

QString panelsTitleOf(Job job)
{
    switch (job) {
    case Job::Inspecting:
        return DockArea::tr("Panels for &Inspecting");
    case Job::Tracing:
        return DockArea::tr("Panels for T&racing");
    case Job::Testing:
        return DockArea::tr("Panels for T&esting");
    case Job::Administering:
        break;
    }
    return DockArea::tr("Panels for &Administering");
}

} // namespace

void addPanelToggles(QMenu& menu, DockArea& docks, Navigator& navigator)
{
    QMap<Job, QMenu*> submenus;
    for (const Job job : kJobs)
        submenus[job] = menu.addMenu(panelsTitleOf(job));
    for (const DockArea::Dock& dock : docks.docks()) {
        QMenu* submenu = submenus[dock.kind.job];
        QAction* toggle = submenu->addAction(dock.kind.title);
        toggle->setCheckable(true);
        toggle->setShortcut(QKeySequence(dock.kind.key, QKeySequence::PortableText));
        const auto goThere = [dock, &navigator] {
            emit navigator.panelRequested(dock.kind.id);
            DockArea::reveal(dock);
        };
        setPaletteEffect(*toggle, goThere);
        QObject::connect(submenu, &QMenu::aboutToShow, &docks,
                         [toggle, dock] { toggle->setChecked(dock.isOnScreen()); });
        QObject::connect(toggle, &QAction::triggered, &docks, [dock, goThere] {
            if (dock.isOnScreen())
                dock.widget->close();
            else
                goThere();
        });
    }
}

void addPanelActions(QMenu& menu, const DockArea& docks)
{
    QList<DockArea::Dock> sorted = docks.docks();
    std::ranges::sort(sorted, [](const DockArea::Dock& one, const DockArea::Dock& other) {
        return QString::localeAwareCompare(one.kind.title, other.kind.title) < 0;
    });
    for (const DockArea::Dock& dock : std::as_const(sorted)) {
        if (!dock.panel->actions().isEmpty())
            menu.addMenu(dock.kind.title)->addActions(dock.panel->actions());
    }
}

void listTargetsIn(QMenu& menu, TargetModel& targets)
{
    const auto fill = [&menu, &targets] {
        menu.clear();
        for (const Target& target : targets.targets()) {
            // Two runs of one game have the same name.
            const QString text = menuText(QStringLiteral("%1 (%2)").arg(target.name, target.id));
            QAction* action = menu.addAction(text, &targets, [&targets, id = target.id] {
                const QList<Target>& now = targets.targets();
                if (std::ranges::find(now, id, &Target::id) != now.end())
                    targets.setCurrent(id);
            });
            action->setCheckable(true);
            action->setChecked(&target == targets.current());
        }
        if (menu.isEmpty())
            menu.addAction(DockArea::tr("No game is running"))->setEnabled(false);
    };
    QObject::connect(&menu, &QMenu::aboutToShow, &targets, fill);
    fill();
}

} // namespace playscope::app
