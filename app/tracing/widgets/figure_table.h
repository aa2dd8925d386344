#pragma once

#include "app/tracing/source/trace_facts.h"
#include "app/tracing/widgets/figure_model.h"
#include "app/widgets/tree_view.h"

namespace playscope::app {

/// The view of a FigureModel whose first column is the method.
class FigureTable : public TreeView {
    Q_OBJECT

public:
    /// At first the largest figure of `sortColumn` is on top; with -1, the rows are as they came.
    FigureTable(const QString& accessibleName, const QString& key, const QList<FigureColumn>& columns, int sortColumn);

    void setRows(const QList<QJsonObject>& rows) { m_model.setRows(rows); }
    /// Empty if no row is selected.
    NamedMethod selectedMethod() const;

signals:
    void selectedMethodChanged();
    void methodActivated(const playscope::app::NamedMethod& method);
    void menuRequested(const playscope::app::NamedMethod& method, const QPoint& globalPosition);

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    FigureModel m_model;
};

} // namespace playscope::app
