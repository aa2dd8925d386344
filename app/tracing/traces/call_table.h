#pragma once

#include "app/widgets/tree_view.h"

#include <QJsonObject>

#include <optional>

class QScrollBar;

namespace playscope::app {

class CallModel;

/// Shows the window of a CallModel, and moves it with a scroll bar of its own, the wheel and the keys. The selection
/// is a call, not a row: it lasts while that call is off screen.
class CallTable : public TreeView {
    Q_OBJECT

public:
    explicit CallTable(CallModel& calls);

    /// Spans the whole trace. The table's owner puts it in a layout, beside the table.
    QScrollBar* scroller() const { return m_scroller; }
    /// Empty if none is selected.
    QJsonObject selectedCall() const { return m_selectedCall; }
    void deselect();

signals:
    void selectedCallChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;

private:
    void scrollToGroup(qint64 group);
    void selectGroup(qint64 group);
    void showPosition();

    CallModel& m_calls;
    QScrollBar* m_scroller;
    std::optional<qint64> m_selectedGroup;
    QJsonObject m_selectedCall;
    /// The part of a wheel's turning that has not made a whole row yet.
    int m_wheelRest = 0;
    bool m_showingPosition = false;
};

} // namespace playscope::app
