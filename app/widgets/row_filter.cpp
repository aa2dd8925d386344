#include "app/widgets/row_filter.h"

#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"

#include <QBoxLayout>

namespace playscope::app {

RowFilter::RowFilter(TreeView& view, const QString& prompt)
    : m_view(view), m_field(new FilterField(prompt)), m_count(plainLabel({}, Tone::Muted))
{
    m_field->offerRegex();
    m_count->hide();
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(em(0.4));
    row->addWidget(m_field, 1);
    row->addWidget(m_count);

    connect(m_field, &FilterField::filterChanged, this, [this] {
        m_filter = m_field->filter();
        m_isNew = true;
        apply();
    });
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &RowFilter::apply);
    const auto applySoon = [this] {
        if (!m_filter.isEmpty())
            m_soon.start(0);
    };
    const QAbstractItemModel* model = view.model();
    connect(model, &QAbstractItemModel::rowsInserted, this, applySoon);
    connect(model, &QAbstractItemModel::rowsRemoved, this, applySoon);
    connect(model, &QAbstractItemModel::dataChanged, this, applySoon);
    connect(model, &QAbstractItemModel::layoutChanged, this, applySoon);
    connect(model, &QAbstractItemModel::modelReset, this, applySoon);
}

void RowFilter::apply()
{
    Tally tally;
    applyUnder({}, m_filter.isEmpty(), tally);
    m_isNew = false;
    m_count->setText(tr("%1 of %2").arg(countText(tally.shown), countText(tally.total)));
    m_count->setVisible(!m_filter.isEmpty());
    m_view.setFilteredOut(tally.shown == 0 && tally.total > 0);
}

bool RowFilter::applyUnder(const QModelIndex& parent, bool parentMatches, Tally& tally)
{
    bool anyMatches = false;
    for (int row = 0; row < m_view.model()->rowCount(parent); ++row) {
        const QModelIndex index = m_view.model()->index(row, 0, parent);
        const bool isMatch = !m_filter.isEmpty() && matches(index);
        const bool holdsMatch = applyUnder(index, parentMatches || isMatch, tally);
        const bool isShown = parentMatches || isMatch || holdsMatch;
        if (m_view.isRowHidden(row, parent) == isShown)
            m_view.setRowHidden(row, parent, !isShown);
        if (holdsMatch && m_isNew)
            m_view.expand(index);
        // An action must not reach a row that the person cannot see.
        if (!isShown && m_view.currentIndex().siblingAtColumn(0) == index)
            m_view.selectionModel()->clear();
        else if (!isShown && m_view.selectionModel()->isSelected(index))
            m_view.selectionModel()->select(index, QItemSelectionModel::Deselect | QItemSelectionModel::Rows);
        ++tally.total;
        tally.shown += isShown ? 1 : 0;
        anyMatches = anyMatches || isMatch || holdsMatch;
    }
    return anyMatches;
}

bool RowFilter::matches(const QModelIndex& row) const
{
    for (int column = 0; column < m_view.model()->columnCount(row.parent()); ++column) {
        for (const int role : {static_cast<int>(Qt::DisplayRole), kNoteRole}) {
            const QString text = row.siblingAtColumn(column).data(role).toString();
            if (!text.isEmpty() && m_filter.matches(text))
                return true;
        }
    }
    return false;
}

} // namespace playscope::app
