#pragma once

#include "app/tree/visible_row.h"

#include <QStyledItemDelegate>
#include <QTimer>
#include <QTreeView>

namespace playscope::app {

/// Draws a row as usual, and then its kNoteRole.
class RowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    /// A cell that is cut short, and has no tool tip of its own, shows its whole text.
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override;
};

/// The list or tree of every panel. It explains why it is empty, copies rows, and reports which rows are on screen.
class TreeView : public QTreeView {
    Q_OBJECT

public:
    explicit TreeView(const QString& accessibleName);

    /// Shown while there is no row: what the matter is, and what to do next.
    void setEmptyText(const QString& title, const QString& hint = {});
    QString emptyTitle() const;
    QString emptyHint() const;
    /// There are rows, but a filter hides them all.
    void setFilteredOut(bool filteredOut);
    VisibleRows visibleRows() const;
    /// Keeps each column but the last at a percentage of the width. Call it once there is a model.
    void setColumnShares(const QList<int>& percentages);
    /// Stays at the last row while the action is checked. Scrolling away or selecting a row unchecks it.
    void followWhile(QAction* following);

public slots:
    /// Puts the selected rows on the clipboard, with tabs between the columns.
    void copy();

signals:
    /// Sent soon after anything may have changed them, and when the view leaves the screen.
    void rowsShown(const playscope::app::VisibleRows& rows);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;
    void rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last) override;

private:
    void reportRows();

    QString m_emptyTitle;
    QString m_emptyHint;
    bool m_isFilteredOut = false;
    QList<int> m_columnShares;
    QTimer m_report;
};

} // namespace playscope::app
