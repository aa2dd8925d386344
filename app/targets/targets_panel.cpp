#include "app/targets/targets_panel.h"

#include "app/targets/target_model.h"
#include "app/widgets/look.h"
#include "app/widgets/tree_view.h"

#include <QPainter>

namespace playscope::app {
namespace {

/// The name above the state, so that a reason has the panel's whole width.
class TargetDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {em(10), em(2.9)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        const QRect& row = option.rect;
        index.data(Qt::DecorationRole)
            .value<QIcon>()
            .paint(painter, {row.x() + em(0.6), row.y(), em(1.3), row.height()});

        const QRect lines = row.adjusted(em(2.5), em(0.35), -em(0.3), -em(0.35));
        const auto drawLine = [&](int role, Qt::Alignment edge, const QFont& font, Tone tone) {
            painter->setFont(font);
            painter->setPen(colorOf(tone));
            const QString text = index.data(role).toString().simplified();
            painter->drawText(lines, static_cast<int>(edge),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, lines.width()));
        };
        painter->save();
        drawLine(Qt::DisplayRole, Qt::AlignTop, boldFont(), Tone::Normal);
        drawLine(kNoteRole, Qt::AlignBottom, option.font, Tone::Muted);
        painter->restore();
    }
};

} // namespace

TargetsPanel::TargetsPanel(const Workbench& workbench)
{
    TargetModel& targets = workbench.targets;
    auto* view = new TreeView(tr("Targets"));
    view->setModel(&targets);
    view->setItemDelegate(new TargetDelegate(view));
    view->setHeaderHidden(true);
    view->setRootIsDecorated(false);
    view->setEmptyText(tr("No game is running"), tr("Games appear here by themselves."));
    column()->addWidget(view);

    connect(view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [&targets](const QItemSelection& selected) {
                if (!selected.isEmpty())
                    targets.setCurrent(targets.targets()[selected.first().top()].id);
            });
    connect(&targets, &TargetModel::currentChanged, view,
            [view, &targets] { view->setCurrentIndex(targets.currentIndex()); });
}

} // namespace playscope::app
