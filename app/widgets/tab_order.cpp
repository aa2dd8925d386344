#include "app/widgets/tab_order.h"

#include <QLayout>
#include <QScrollArea>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace playscope::app {
namespace {

void collectTabStops(QWidget& widget, QWidgetList& stops);

void collectTabStops(const QLayout& layout, QWidgetList& stops)
{
    for (int index = 0; index < layout.count(); ++index) {
        if (QLayoutItem* item = layout.itemAt(index); item->widget())
            collectTabStops(*item->widget(), stops);
        else if (item->layout())
            collectTabStops(*item->layout(), stops);
    }
}

void collectTabStops(QWidget& widget, QWidgetList& stops)
{
    if (const auto* splitter = qobject_cast<QSplitter*>(&widget)) {
        for (int index = 0; index < splitter->count(); ++index)
            collectTabStops(*splitter->widget(index), stops);
    } else if (const auto* tabs = qobject_cast<QTabWidget*>(&widget)) {
        stops << tabs->tabBar();
        for (int index = 0; index < tabs->count(); ++index)
            collectTabStops(*tabs->widget(index), stops);
    } else if (const auto* scroller = qobject_cast<QScrollArea*>(&widget); scroller && scroller->widget()) {
        collectTabStops(*scroller->widget(), stops);
    } else if (widget.layout()) {
        collectTabStops(*widget.layout(), stops);
    } else if ((widget.focusPolicy() & Qt::TabFocus) != 0) {
        stops << &widget;
    }
}

} // namespace

void tabAsLaidOut(QWidget& root)
{
    QWidgetList stops;
    collectTabStops(root, stops);
    for (qsizetype index = 1; index < stops.size(); ++index)
        QWidget::setTabOrder(stops[index - 1], stops[index]);
}

} // namespace playscope::app
