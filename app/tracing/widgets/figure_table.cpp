#include "app/tracing/widgets/figure_table.h"

#include "app/widgets/look.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QLocale>

namespace playscope::app {
namespace {

QString widestText(FigureColumn::Unit unit)
{
    using Unit = FigureColumn::Unit;
    if (unit == Unit::Bytes)
        return QLocale().formattedDataSize(888, 1);
    const QString sign = unit == Unit::CountChange || unit == Unit::DurationChange ? "+" : "";
    return sign + (unit == Unit::Count || unit == Unit::CountChange ? countText(8'888'888) : durationText(88.8));
}

} // namespace

FigureTable::FigureTable(const QString& accessibleName, const QString& key, const QList<FigureColumn>& columns,
                         int sortColumn)
    : TreeView(accessibleName), m_model(key, columns)
{
    setModel(&m_model);
    setRootIsDecorated(false);
    setItemsExpandable(false);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setSortIndicator(sortColumn, Qt::DescendingOrder);
    setSortingEnabled(true);
    for (int column = 1; column < m_model.columnCount(); ++column) {
        const int figure = fontMetrics().horizontalAdvance(widestText(columns[column].unit)) + em(0.7);
        setColumnWidth(column, std::max(figure, fontMetrics().horizontalAdvance(columns[column].title) + em(1.6)));
    }

    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &FigureTable::selectedMethodChanged);
    connect(this, &QTreeView::activated, this,
            [this](const QModelIndex& row) { emit methodActivated(NamedMethod::in(m_model.rowAt(row))); });
}

NamedMethod FigureTable::selectedMethod() const
{
    return NamedMethod::in(m_model.rowAt(selectionModel()->selectedRows().value(0)));
}

void FigureTable::contextMenuEvent(QContextMenuEvent* event)
{
    emit menuRequested(selectedMethod(), event->globalPos());
}

void FigureTable::resizeEvent(QResizeEvent* event)
{
    // The names take what the figures leave, but stay readable in a narrow dock.
    const int figures = header()->length() - columnWidth(0);
    setColumnWidth(0, std::max(em(7), viewport()->width() - figures));
    TreeView::resizeEvent(event);
}

} // namespace playscope::app
