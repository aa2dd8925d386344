#pragma once

#include "app/shell/panel.h"

#include <QJsonArray>

class QMenu;

namespace playscope::app {

class Settings;

/// The GameObjects and types that the person has marked in each game, and their menu. They are kept by path and by
/// name, so they hold from one run of the game to the next.
class Bookmarks : public QObject {
    Q_OBJECT

public:
    Bookmarks(const Workbench& workbench, Settings& settings, QMenu& menu);

signals:
    void changed(const QString& message);
    void failed(const QString& message);

private:
    void toggle(const QJsonObject& mark);
    void open(const QJsonObject& mark);
    void updateMenu();
    QString game() const;
    QJsonArray marks() const;

    Workbench m_workbench;
    Settings& m_settings;
    QMenu& m_menu;
};

} // namespace playscope::app
