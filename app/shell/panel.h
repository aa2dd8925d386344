#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace playscope::app {

class Gateway;
class ObjectActions;
class Selection;
class TargetModel;

/// What panels share. All of it outlives them.
struct Workbench {
    Gateway& gateway;
    TargetModel& targets;
    Selection& selection;
    ObjectActions& objectActions;
};

/// The content of a dock. The actions added to it become its menu in the menu bar.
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
