#include "tests/tour/flaws.h"

#include "app/canvas/canvas.h"
#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QScrollArea>
#include <QTabBar>
#include <QToolButton>

namespace playscope::test {
namespace {

bool isScrolled(const QWidget& widget)
{
    for (const QWidget* above = widget.parentWidget(); above; above = above->parentWidget()) {
        if (qobject_cast<const QScrollArea*>(above))
            return true;
    }
    return false;
}

bool isCutOff(const QWidget& widget, QSize needed)
{
    const QSize seen = isScrolled(widget) ? widget.size() : widget.visibleRegion().boundingRect().size();
    return seen.width() < needed.width() || seen.height() < needed.height();
}

template <typename Kind>
QList<Kind*> shownIn(const QWidget& panel)
{
    QList<Kind*> all = panel.findChildren<Kind*>();
    all.removeIf([&](const Kind* each) { return !each->isVisible() || each->window() != panel.window(); });
    return all;
}

void checkControls(const QWidget& panel, QStringList& flaws)
{
    for (const QAbstractButton* button : shownIn<QAbstractButton>(panel)) {
        // A field and a tab bar size their own small buttons.
        const bool isPart = qobject_cast<QLineEdit*>(button->parent()) || qobject_cast<QTabBar*>(button->parent());
        if (!isPart && isCutOff(*button, button->sizeHint()))
            flaws << "the button “" + button->text() + "” is cut off";
    }
    for (const QLabel* label : shownIn<QLabel>(panel)) {
        if (label->textFormat() == Qt::AutoText && !label->text().isEmpty())
            flaws << "the label “" + label->text() + "” guesses whether it is HTML";
        if (qobject_cast<const app::ElidedLabel*>(label) || label->text().isEmpty())
            continue;
        if (isCutOff(*label, label->wordWrap() ? QSize(0, label->heightForWidth(label->width())) : label->sizeHint()))
            flaws << "the label “" + label->text() + "” is cut off";
    }
    for (const app::FilterField* field : shownIn<app::FilterField>(panel)) {
        int room = field->width() - app::em(0.5);
        for (const QToolButton* button : shownIn<QToolButton>(*field))
            room -= button->width() + app::em(0.3);
        if (field->text().isEmpty() && field->fontMetrics().horizontalAdvance(field->placeholderText()) > room)
            flaws << "the prompt “" + field->placeholderText() + "” is cut off";
    }
}

void checkEmptiness(const QWidget& view, const QString& title, const QString& hint, QStringList& flaws)
{
    if (title.isEmpty() || hint.isEmpty())
        flaws << "the empty view “" + view.accessibleName() + "” says only “" + title + hint + "”";
}

void checkToolTips(const app::TreeView& view, QStringList& flaws)
{
    const QString start = app::plainToolTip("?").section(u'?', 0, 0);
    for (const app::VisibleRow& row : view.visibleRows()) {
        for (int column = 0; row.index.isValid() && column < view.model()->columnCount(); ++column) {
            const QString tip = row.index.siblingAtColumn(column).data(Qt::ToolTipRole).toString();
            if (!tip.isEmpty() && !tip.startsWith(start))
                flaws << "the tool tip “" + tip + "” may be read as HTML";
        }
    }
}

void checkViews(const QWidget& panel, QStringList& flaws)
{
    for (const app::TreeView* view : shownIn<app::TreeView>(panel)) {
        const QHeaderView& header = *view->header();
        for (int column = 0; header.isVisible() && column < header.count(); ++column) {
            const QString title = view->model()->headerData(column, Qt::Horizontal).toString();
            if (!header.isSectionHidden(column) &&
                header.fontMetrics().horizontalAdvance(title) + app::em(0.3) > header.sectionSize(column))
                flaws << "the column title “" + title + "” is cut off";
        }
        checkToolTips(*view, flaws);
        if (view->model()->rowCount() == 0)
            checkEmptiness(*view, view->emptyTitle(), view->emptyHint(), flaws);
    }
    for (const app::Canvas* canvas : shownIn<app::Canvas>(panel)) {
        if (canvas->isEmpty())
            checkEmptiness(*canvas, canvas->emptyTitle(), canvas->emptyHint(), flaws);
    }
}

} // namespace

QStringList flawsOf(const QWidget& panel)
{
    QStringList flaws;
    checkControls(panel, flaws);
    checkViews(panel, flaws);
    return flaws;
}

} // namespace playscope::test
