#pragma once

#include "app/shell/object_info.h"

#include <QKeySequence>
#include <QList>
#include <QObject>

class QAction;
class QTreeView;
class QWidget;

namespace playscope::app {

class Navigator;
class Selection;
class TargetModel;

/// What can be done to an object or a type, the same in every menu.
class ObjectActions : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of the actions, the menus and the dialogs.
    ObjectActions(Gateway& gateway, TargetModel& targets, Selection& selection, Navigator& navigator, QWidget& window);

    /// They act on the selection.
    const QList<QAction*>& actions() const { return m_actions; }
    /// Opens a menu of those of `own` that are enabled, and then of the actions on `reference`, which may be empty.
    void popUp(const QPoint& globalPoint, const QString& reference, const QList<QAction*>& own = {});
    /// Makes that the view's context menu, for the kReferenceRole of its rows.
    void offerIn(QTreeView& view, const QList<QAction*>& own = {});
    /// The same, and activating a row inspects its object.
    void offerAndOpenIn(QTreeView& view, const QList<QAction*>& own = {});

    void inspect(const QString& reference);
    void showInHierarchy(const QString& reference);
    void removeComponent(const QString& reference);

signals:
    void failed(const QString& message);
    /// Of a type, or of the GameObject of `object`.
    void bookmarkRequested(const playscope::app::ObjectInfo& object);

private:
    using Step = std::function<void(const ObjectInfo&)>;

    /// One line of the menu. Without a text it is a separator.
    struct Command {
        QString text;
        bool (*appliesTo)(const ObjectInfo&) = nullptr;
        std::function<void(const QString& reference)> run;
        QKeySequence key;
    };

    void listCommands();
    QList<QAction*> makeActions(QObject* parent, const std::function<QString()>& reference);
    void enable(const QList<QAction*>& actions, const ObjectInfo& object) const;
    /// Hands what `reference` is to `next`, or reports why that cannot be told.
    void withInfo(const QString& reference, const Step& next);
    void change(const QString& tool, const QJsonObject& arguments);
    void shareSelection();
    void addComponent(const ObjectInfo& object);
    void duplicate(const QString& reference);
    void destroy(const ObjectInfo& object);

    Gateway& m_gateway;
    TargetModel& m_targets;
    Selection& m_selection;
    Navigator& m_navigator;
    QWidget& m_window;
    QList<Command> m_commands;
    QList<QAction*> m_actions;
};

} // namespace playscope::app
