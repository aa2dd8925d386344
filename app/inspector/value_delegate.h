#pragma once

#include "app/widgets/tree_view.h"

namespace playscope::app {

class InspectorModel;

/// Draws and edits the Inspector's values.
class ValueDelegate : public RowDelegate {
    Q_OBJECT

public:
    ValueDelegate(const InspectorModel& model, QObject* parent) : RowDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void setEditorData(QWidget* /*editor*/, const QModelIndex& /*index*/) const override {}
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    void commitSender();
    void closeSender();

    const InspectorModel& m_model;
};

} // namespace playscope::app
