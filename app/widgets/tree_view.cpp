#include "app/widgets/tree_view.h"

#include "app/widgets/look.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace playscope::app {
namespace {

constexpr int kAfterPaintMs = 10;
/// A view that is covered by another tab, or minimised, gets no event to say so.
constexpr int kCoveredCheckMs = 500;

} // namespace

void RowDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    QStyledItemDelegate::paint(painter, option, index);
    const QString note = index.data(kNoteRole).toString().simplified();
    if (note.isEmpty())
        return;

    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    QRect room = item.widget->style()->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget);
    if (!item.text.isEmpty())
        room.setLeft(room.left() + item.fontMetrics.horizontalAdvance(item.text) + em(0.5));
    room.adjust(em(0.2), 0, -em(0.2), 0);
    if (room.width() < em(2))
        return;
    painter->save();
    painter->setFont(option.font);
    painter->setPen(colorOf(Tone::Muted));
    painter->drawText(room, Qt::AlignVCenter, option.fontMetrics.elidedText(note, Qt::ElideRight, room.width()));
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    return {QStyledItemDelegate::sizeHint(option, index).width(), em(1.55)};
}

bool RowDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                            const QModelIndex& index)
{
    if (event->type() != QEvent::ToolTip || !index.isValid() || index.data(Qt::ToolTipRole).isValid() ||
        sizeHint(option, index).width() <= option.rect.width())
        return QStyledItemDelegate::helpEvent(event, view, option, index);
    QToolTip::showText(event->globalPos(), plainToolTip(index.data().toString()), view->viewport(), option.rect);
    return true;
}

void RowDelegate::initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const
{
    QStyledItemDelegate::initStyleOption(option, index);
    option->text.replace(QChar::LineSeparator, u'↵');
    // A swatch must keep its colour in a selected row.
    if (index.data(Qt::DecorationRole).typeId() == QMetaType::QColor)
        option->icon.addPixmap(option->icon.pixmap(option->decorationSize), QIcon::Selected);
    option->palette.setBrush(QPalette::HighlightedText, option->palette.text());
}

TreeView::TreeView(const QString& accessibleName)
{
    setAccessibleName(accessibleName);
    setFrameShape(NoFrame);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    setIndentation(em(1.1));
    setIconSize({em(1.1), em(1.1)});
    setItemDelegate(new RowDelegate(this));
    header()->setSectionsMovable(false);

    m_report.setSingleShot(true);
    connect(&m_report, &QTimer::timeout, this, &TreeView::reportRows);
}

void TreeView::setEmptyText(const QString& title, const QString& hint)
{
    m_emptyTitle = title;
    m_emptyHint = hint;
    viewport()->update();
}

QString TreeView::emptyTitle() const
{
    return m_isFilteredOut ? tr("No match") : m_emptyTitle;
}

QString TreeView::emptyHint() const
{
    return m_isFilteredOut ? tr("Clear the filter to see every row.") : m_emptyHint;
}

void TreeView::setFilteredOut(bool filteredOut)
{
    m_isFilteredOut = filteredOut;
    viewport()->update();
}

VisibleRows TreeView::visibleRows() const
{
    if (!model() || viewport()->visibleRegion().isEmpty() || window()->isMinimized())
        return {};
    VisibleRows rows{{QModelIndex(), true}};
    QModelIndex row = indexAt({0, 0}).siblingAtColumn(0);
    for (; row.isValid() && visualRect(row).top() < viewport()->height(); row = indexBelow(row))
        rows.append({row, isExpanded(row)});
    return rows;
}

void TreeView::setColumnShares(const QList<int>& percentages)
{
    m_columnShares = percentages;
    // The last column takes the rest, and by default is never narrower than it began.
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(header()->count() - 1, QHeaderView::Stretch);
}

void TreeView::followWhile(QAction* following)
{
    following->setCheckable(true);
    following->setChecked(true);
    following->setIconVisibleInMenu(false);
    // Only the person's scrolling starts and stops the following; rows that come and go also move the bar.
    QScrollBar* scroller = verticalScrollBar();
    connect(scroller, &QScrollBar::actionTriggered, following,
            [following, scroller] { following->setChecked(scroller->sliderPosition() == scroller->maximum()); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, following, [this, following] {
        if (selectionModel()->hasSelection())
            following->setChecked(false);
    });
    const auto follow = [following, scroller] {
        if (following->isChecked())
            scroller->setValue(scroller->maximum());
    };
    connect(scroller, &QScrollBar::rangeChanged, following, follow);
    connect(following, &QAction::toggled, this, follow);
}

void TreeView::copy()
{
    QModelIndexList rows = selectedIndexes();
    for (QModelIndex& cell : rows)
        cell = cell.siblingAtColumn(0);
    std::ranges::sort(rows, {}, [this](const QModelIndex& row) { return visualRect(row).top(); });
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    QStringList lines;
    for (const QModelIndex& row : std::as_const(rows)) {
        QStringList cells;
        for (int column = 0; column < model()->columnCount(); ++column)
            cells << row.siblingAtColumn(column).data().toString();
        lines << cells.join(u'\t');
    }
    if (!lines.isEmpty())
        QGuiApplication::clipboard()->setText(lines.join(u'\n'));
}

void TreeView::paintEvent(QPaintEvent* event)
{
    QTreeView::paintEvent(event);
    if (!m_report.isActive() || m_report.interval() != kAfterPaintMs)
        m_report.start(kAfterPaintMs);
    const bool hasRows = model() && model()->rowCount() > 0 && !m_isFilteredOut;
    // A screen reader cannot see what is painted.
    const QString spoken = hasRows ? QString() : QString(emptyTitle() + u'\n' + emptyHint()).trimmed();
    if (spoken != accessibleDescription())
        setAccessibleDescription(spoken);
    if (hasRows)
        return;

    QPainter painter(viewport());
    drawEmptyText(painter, viewport()->rect(), emptyTitle(), emptyHint());
}

void TreeView::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    for (int column = 0; column < m_columnShares.size() && event->size().width() != event->oldSize().width(); ++column)
        setColumnWidth(column, viewport()->width() * m_columnShares[column] / 100);
}

void TreeView::keyPressEvent(QKeyEvent* event)
{
    if (event->matches(QKeySequence::Copy))
        copy();
    else
        QTreeView::keyPressEvent(event);
}

void TreeView::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const
{
    if (!selectionModel()->isSelected(index))
        painter->fillRect(rect, index.data(Qt::BackgroundRole).value<QBrush>());
    QTreeView::drawBranches(painter, rect, index);
}

void TreeView::rowsAboutToBeRemoved(const QModelIndex& parent, int first, int last)
{
    // Qt would choose, and scroll to, the row beside them. After a filter that one has nothing to do with it.
    const QModelIndex current = currentIndex();
    if (last > first && current.parent() == parent && current.row() >= first && current.row() <= last)
        selectionModel()->clear();
    QTreeView::rowsAboutToBeRemoved(parent, first, last);
}

void TreeView::reportRows()
{
    const VisibleRows rows = visibleRows();
    if (!rows.isEmpty())
        m_report.start(kCoveredCheckMs);
    emit rowsShown(rows);
}

} // namespace playscope::app
