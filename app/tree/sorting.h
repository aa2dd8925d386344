#pragma once

#include <QHeaderView>
#include <QTreeView>

namespace playscope::app {

/// A click on a column's title sorts by it, another turns the order round, and a third gives the rows their own order
/// again. For a view that has its model, and all of its rows in that.
inline void makeSortable(QTreeView& view)
{
    view.header()->setSortIndicator(-1, Qt::AscendingOrder);
    view.header()->setSortIndicatorClearable(true);
    view.setSortingEnabled(true);
}

} // namespace playscope::app
