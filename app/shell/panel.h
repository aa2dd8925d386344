#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace playscope::app {

class Gateway;
class Navigator;
class ObjectActions;
class Selection;
class TargetModel;

/// What panels share. All of it outlives them.
struct Workbench {
    Gateway& gateway;
    TargetModel& targets;
    Selection& selection;
    ObjectActions& objectActions;
    Navigator& navigator;
};

/// The content of a dock. The actions added to it become its submenu of the Panels menu, and their keys work in
/// the whole window.
class Panel : public QWidget {
    Q_OBJECT

signals:
    /// Something that the person must hear of even if the panel is closed.
    void announced(const QString& message);

protected:
    Panel() : m_column(new QVBoxLayout(this))
    {
        m_column->setContentsMargins({});
        m_column->setSpacing(0);
    }

    QBoxLayout* column() const { return m_column; }

private:
    QBoxLayout* m_column;
};

} // namespace playscope::app
