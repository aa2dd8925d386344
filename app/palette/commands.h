#pragma once

#include <QAction>
#include <QPointer>

#include <functional>

namespace playscope::app {

/// A line of a menu.
struct Command {
    QPointer<QAction> action;
    QString title;
    /// The menus that lead to it.
    QString place;

    QString id() const { return place + u'\n' + title; }
    void run() const;
};

/// Every line under a menu or a menu bar. Each menu is first told that it is about to show, so that it is up to date.
QList<Command> commandsIn(const QWidget& menus);
/// Those that fit the query, best first. `recent` are ids, newest first; they lead among the commands that fit as well.
/// Without a query, those that are disabled are left out.
QList<Command> rankCommands(const QList<Command>& commands, const QString& query, const QStringList& recent);
/// Makes the palette do this for the action. Whoever types a panel's name wants to go there, and not to close it.
void setPaletteEffect(QAction& action, std::function<void()> effect);

} // namespace playscope::app
