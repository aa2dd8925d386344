#include "app/palette/commands.h"

#include "app/palette/fuzzy.h"
#include "app/widgets/menu_text.h"

#include <QMenu>

#include <map>
#include <tuple>

namespace playscope::app {
namespace {

constexpr auto kEffectName = "palette_effect";

void collectCommands(const QWidget& menu, const QStringList& place, QList<Command>& commands)
{
    const QList<QAction*> actions = menu.actions();
    for (QAction* action : actions) {
        if (action->isSeparator() || !action->isVisible())
            continue;
        const QString title = menuWords(action->text());
        if (QMenu* submenu = action->menu()) {
            emit submenu->aboutToShow();
            collectCommands(*submenu, place + QStringList(title), commands);
        } else {
            commands.append({action, title, place.join(QStringLiteral(" › "))});
        }
    }
}

} // namespace

void Command::run() const
{
    if (!action || !action->isEnabled())
        return;
    auto* effect = action->findChild<QAction*>(kEffectName);
    (effect ? effect : action.data())->trigger();
}

QList<Command> commandsIn(const QWidget& menus)
{
    QList<Command> commands;
    collectCommands(menus, {}, commands);
    return commands;
}

QList<Command> rankCommands(const QList<Command>& commands, const QString& query, const QStringList& recent)
{
    // Recency counts for less than a letter that fits well, so it never puts a poor fit before a good one.
    constexpr int kRecent = 10;
    const bool isBrowsing = query.trimmed().isEmpty();
    std::multimap<std::tuple<int, qsizetype, qsizetype>, Command> ranked;
    for (const Command& command : commands) {
        const std::optional<int> score = fuzzyScore(query, command.title, command.place);
        const bool isEnabled = command.action && command.action->isEnabled();
        if (!score || (isBrowsing && !isEnabled))
            continue;
        const qsizetype age = recent.indexOf(command.id());
        const int worth = *score + (age >= 0 ? kRecent : 0) + (isEnabled ? 1 : 0);
        ranked.insert({{-worth, age >= 0 ? age : recent.size(), isBrowsing ? 0 : command.title.size()}, command});
    }
    QList<Command> best;
    for (const auto& each : ranked)
        best << each.second;
    return best;
}

void setPaletteEffect(QAction& action, std::function<void()> effect)
{
    auto* instead = new QAction(&action);
    instead->setObjectName(kEffectName);
    QObject::connect(instead, &QAction::triggered, &action, std::move(effect));
}

} // namespace playscope::app
