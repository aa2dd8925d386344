#pragma once

#include "app/shell/panels.h"

#include <QObject>

#include <functional>

class QActionGroup;
class QJsonObject;
class QMenu;

namespace playscope::app {

class DockArea;
class Settings;

/// The layouts of the four jobs and the person's own, and their menu. Each comes back as it was left, until it is
/// reset.
class Layouts : public QObject {
    Q_OBJECT

public:
    Layouts(DockArea& docks, Settings& settings, QMenu& menu);

    static QString titleOf(Job job);
    /// The action that chooses each job's layout.
    const QList<QAction*>& jobActions() const { return m_jobActions; }
    /// Call whenever the docks have been shown; only the first call acts. A show event is too early: a stack of pages
    /// has painting off at that moment, and a dock that began to float then would never get it back.
    void applyFirst();
    /// Stores where the docks are now, for the next run.
    void remember();

signals:
    /// The docks must be on screen when this returns.
    void docksNeeded();

private:
    void choose(const QString& id);
    void arrange(const QByteArray& state);
    void askToSave();
    void askToRename();
    void askToDelete();
    /// `taken` is given a name that is neither empty nor a job's, and returns why it will not do, if so.
    void askForName(const QString& title, const QString& explanation, const QString& button,
                    const std::function<QString(const QString&)>& taken);
    /// Makes `own` the person's layouts, drops how `forgotten` was left, and makes `current` the one in use.
    bool storeOwn(const QJsonObject& own, const QString& forgotten, const QString& current);
    void updateMenu();
    void showCurrent();
    /// Empty while a job's layout is in use.
    QString ownName() const;

    DockArea& m_docks;
    Settings& m_settings;
    QMenu& m_menu;
    QActionGroup* m_choices;
    QList<QAction*> m_jobActions;
    QAction* m_endOfChoices = nullptr;
    QAction* m_rename = nullptr;
    QAction* m_delete = nullptr;
    /// A job's id, or "own:" and a name.
    QString m_current;
    bool m_isApplied = false;
};

} // namespace playscope::app
