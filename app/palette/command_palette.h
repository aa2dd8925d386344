#pragma once

#include "app/palette/commands.h"

#include <QStandardItemModel>
#include <QWidget>

class QLineEdit;
class QMainWindow;

namespace playscope::app {

class Settings;
class TreeView;

/// Finds and runs any line of the window's menus from the keyboard.
///
/// It lies over the window and is no window itself: so it has the keyboard at once, and input methods work in it.
class CommandPalette : public QWidget {
    Q_OBJECT

public:
    CommandPalette(QMainWindow& window, Settings& settings);

    void open();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool takeKey(const QKeyEvent& event);
    void list();
    void place();
    void run(int row);
    void dismiss();

    QMainWindow& m_window;
    Settings& m_settings;
    QLineEdit* m_query;
    TreeView* m_view;
    QStandardItemModel m_rows;
    QList<Command> m_commands;
    QList<Command> m_listed;
    QStringList m_recent;
    QPointer<QWidget> m_hadFocus;
};

} // namespace playscope::app
