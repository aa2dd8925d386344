#include "app/tracing/traces/call_table.h"

#include "app/tracing/traces/call_model.h"
#include "app/widgets/look.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QWheelEvent>

#include <algorithm>

namespace playscope::app {

CallTable::CallTable(CallModel& calls) : TreeView(tr("Calls")), m_calls(calls), m_scroller(new QScrollBar(this))
{
    setModel(&calls);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setAutoScroll(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->setAccessibleName(tr("Position in the trace"));
    // In the order of CallModel::Column.
    int column = 0;
    for (const double width : {4.2, 11.5, 13.0, 7.5, 4.6, 4.4, 11.0, 4.0}) {
        setColumnWidth(column, std::max(em(width), header()->sectionSizeHint(column)));
        ++column;
    }

    connect(&calls, &CallModel::updated, this, &CallTable::showPosition);
    connect(&calls, &CallModel::traceReplaced, this, &CallTable::deselect);
    connect(m_scroller, &QScrollBar::valueChanged, this, [this](int value) {
        if (!m_showingPosition)
            scrollToGroup(m_calls.firstGroup() + value);
    });
    showPosition();
}

void CallTable::deselect()
{
    m_selectedGroup.reset();
    showPosition();
}

void CallTable::resizeEvent(QResizeEvent* event)
{
    TreeView::resizeEvent(event);
    QStyleOptionViewItem option;
    initViewItemOption(&option);
    m_calls.setHeight(viewport()->height() / itemDelegate()->sizeHint(option, {}).height());
}

void CallTable::wheelEvent(QWheelEvent* event)
{
    const QPoint turn = event->angleDelta();
    if (std::abs(turn.x()) > std::abs(turn.y())) {
        TreeView::wheelEvent(event);
        return;
    }
    constexpr int kTurnForRow = QWheelEvent::DefaultDeltasPerStep / 3;
    m_wheelRest += turn.y();
    if (const int rows = m_wheelRest / kTurnForRow; rows != 0)
        scrollToGroup(m_calls.topGroup() - rows);
    m_wheelRest %= kTurnForRow;
    event->accept();
}

void CallTable::keyPressEvent(QKeyEvent* event)
{
    const qint64 from = m_selectedGroup.value_or(m_calls.topGroup() + m_calls.rowCount());
    switch (event->key()) {
    case Qt::Key_Up:
        return selectGroup(from - 1);
    case Qt::Key_Down:
        return selectGroup(from + 1);
    case Qt::Key_PageUp:
        return selectGroup(from - m_calls.height());
    case Qt::Key_PageDown:
        return selectGroup(from + m_calls.height());
    case Qt::Key_Home:
        return selectGroup(m_calls.firstGroup());
    case Qt::Key_End:
        deselect();
        return m_calls.setFollowing(true);
    case Qt::Key_Escape:
        return deselect();
    default:
        TreeView::keyPressEvent(event);
    }
}

void CallTable::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected)
{
    TreeView::selectionChanged(selected, deselected);
    if (!m_showingPosition && !selected.isEmpty())
        selectGroup(m_calls.topGroup() + selected.first().top());
}

void CallTable::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last)
{
    // Qt would move the selection to a row that stays, as if the person had chosen that one.
    selectionModel()->clear();
    TreeView::rowsAboutToBeRemoved(parent, first, last);
}

void CallTable::scrollToGroup(qint64 group)
{
    if (group + m_calls.height() >= m_calls.endGroup() && !m_selectedGroup)
        m_calls.setFollowing(true);
    else
        m_calls.scrollTo(group);
}

void CallTable::selectGroup(qint64 group)
{
    if (m_calls.rowCount() == 0)
        return;
    group = std::clamp(group, m_calls.firstGroup(), m_calls.endGroup() - 1);
    m_selectedGroup = group;
    m_calls.scrollTo(std::clamp(m_calls.topGroup(), group - m_calls.rowCount() + 1, group));
}

void CallTable::showPosition()
{
    const QScopedValueRollback showing(m_showingPosition, true);
    const qint64 first = m_calls.firstGroup();
    m_scroller->setRange(0, static_cast<int>(m_calls.endGroup() - first - m_calls.rowCount()));
    m_scroller->setPageStep(m_calls.height());
    if (!m_scroller->isSliderDown())
        m_scroller->setValue(static_cast<int>(m_calls.topGroup() - first));
    m_scroller->setVisible(m_scroller->maximum() > 0);

    const qint64 row = m_selectedGroup ? *m_selectedGroup - m_calls.topGroup() : -1;
    if (row >= 0 && row < m_calls.rowCount())
        selectionModel()->setCurrentIndex(m_calls.index(static_cast<int>(row), 0),
                                          QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    else
        selectionModel()->clear();

    // The details outlast the call's place in the cache, and in the trace.
    const QJsonObject call = m_selectedGroup ? m_calls.call(*m_selectedGroup) : QJsonObject();
    if ((!m_selectedGroup || !call.isEmpty()) && std::exchange(m_selectedCall, call) != call)
        emit selectedCallChanged();
}

} // namespace playscope::app
