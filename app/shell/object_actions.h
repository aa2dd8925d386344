#pragma once

#include <QList>
#include <QObject>

class QAction;
class QWidget;

namespace playscope::app {

class Gateway;
class Selection;
class TargetModel;

/// What can be done to the selected GameObject, the same in every menu.
class ObjectActions : public QObject {
    Q_OBJECT

public:
    /// `window` is the parent of the actions and of the confirmation.
    ObjectActions(Gateway& gateway, TargetModel& targets, Selection& selection, QWidget& window);

    const QList<QAction*>& actions() const { return m_actions; }

signals:
    void failed(const QString& message);

private:
    /// Calls `tool` on the selection, and hands a success to `next`.
    void callOnSelection(const QString& tool, QJsonObject arguments, std::function<void(const QJsonObject&)> next);
    void confirmDestroy(const QJsonObject& object);

    Gateway& m_gateway;
    Selection& m_selection;
    QWidget& m_window;
    QList<QAction*> m_actions;
};

} // namespace playscope::app
