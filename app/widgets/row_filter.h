#pragma once

#include "app/widgets/text_filter.h"

#include <QModelIndex>
#include <QTimer>
#include <QWidget>

class QLabel;

namespace playscope::app {

class FilterField;
class TreeView;

/// A filter and a count, for a view whose rows are all in its model and number a few thousand at most. It hides rows,
/// so indexes stay the model's own. A row stays if a cell or its note matches, or a row above or below it in the tree.
class RowFilter : public QWidget {
    Q_OBJECT

public:
    /// The view must have its model.
    RowFilter(TreeView& view, const QString& prompt);

private:
    struct Tally {
        int shown = 0;
        int total = 0;
    };

    void apply();
    /// Returns whether any row under `parent` matches.
    bool applyUnder(const QModelIndex& parent, bool parentMatches, Tally& tally);
    bool matches(const QModelIndex& row) const;

    TreeView& m_view;
    FilterField* m_field;
    QLabel* m_count;
    TextFilter m_filter;
    /// Only a new filter expands, so that a row which the person collapses stays so as the data changes.
    bool m_isNew = false;
    QTimer m_soon;
};

} // namespace playscope::app
