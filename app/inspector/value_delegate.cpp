#include "app/inspector/value_delegate.h"

#include "app/inspector/inspector_model.h"
#include "app/inspector/value_editors.h"
#include "app/widgets/look.h"

#include <QPainter>

namespace playscope::app {

void ValueDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const QJsonObject value = index.data(InspectorModel::kFactsRole).toJsonObject();
    const QJsonArray parts = value["components"].toArray();
    const bool fits = isCompact(value) && option.rect.width() >= em(3.4) * parts.size();
    if (!fits || colorIn(value) || !index.data(InspectorModel::kWriteErrorRole).toString().isEmpty()) {
        RowDelegate::paint(painter, option, index);
        return;
    }

    // A cell for each part, so that the digits of a moving vector stay in place.
    QStyleOptionViewItem item = option;
    initStyleOption(&item, index);
    item.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &item, painter, item.widget);
    painter->save();
    const int width = item.rect.width() / static_cast<int>(parts.size());
    for (int part = 0; part < parts.size(); ++part) {
        QRect cell(item.rect.x() + part * width + em(0.2), item.rect.y(), width - em(0.2), item.rect.height());
        const QString name = value["component_names"][part].toString();
        painter->setPen(colorOf(Tone::Muted));
        painter->drawText(cell, Qt::AlignVCenter, name);
        cell.setLeft(cell.left() + em(0.75));
        painter->setPen(item.palette.color(QPalette::Text));
        painter->drawText(cell, Qt::AlignVCenter,
                          item.fontMetrics.elidedText(briefNumberText(parts[part]), Qt::ElideRight, cell.width()));
    }
    painter->restore();
}

QWidget* ValueDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                     const QModelIndex& index) const
{
    const QJsonObject value = index.data(InspectorModel::kFactsRole).toJsonObject();
    auto* editor = new ValueEditor(value, parent);
    connect(editor, &ValueEditor::chosen, this, &ValueDelegate::commitSender);
    connect(editor, &ValueEditor::finished, this, &ValueDelegate::closeSender);
    if (!isExact(value))
        m_model.readWhole(index, editor, [editor](const Reply& reply) { editor->setWholeText(reply.result); });
    return editor;
}

void ValueDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    if (const std::optional<QJsonValue> edit = static_cast<ValueEditor*>(editor)->takeEdit())
        model->setData(index, *edit);
}

void ValueDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                         const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect);
}

void ValueDelegate::commitSender()
{
    emit commitData(static_cast<QWidget*>(sender()));
}

void ValueDelegate::closeSender()
{
    auto* editor = static_cast<QWidget*>(sender());
    emit commitData(editor);
    emit closeEditor(editor);
}

} // namespace playscope::app
