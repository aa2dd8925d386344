#include "tests/app/accessibility.h"

#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QComboBox>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace playscope::test {
namespace {

QString describe(const QWidget* widget)
{
    QStringList path;
    for (; widget; widget = widget->isWindow() ? nullptr : widget->parentWidget())
        path.prepend(QString(widget->metaObject()->className()).section(u':', -1));
    path.removeAll("QWidget");
    return path.join(u'/');
}

bool isTabStop(const QWidget& widget)
{
    return (widget.focusPolicy() & Qt::TabFocus) != 0 && !widget.focusProxy();
}

bool needsName(const QAccessibleInterface& part, const QWidget& widget)
{
    // These only hold or scroll others, and are spoken as what is in them.
    if (qobject_cast<const QTabBar*>(&widget) || qobject_cast<const QTabWidget*>(&widget) ||
        qobject_cast<const QScrollArea*>(&widget))
        return false;
    const QList<QAccessible::Role> controls{QAccessible::Button,       QAccessible::ButtonMenu, QAccessible::CheckBox,
                                            QAccessible::RadioButton,  QAccessible::ComboBox,   QAccessible::SpinBox,
                                            QAccessible::EditableText, QAccessible::Slider,     QAccessible::Dialog,
                                            QAccessible::ProgressBar};
    return controls.contains(part.role()) || isTabStop(widget);
}

void collectNameless(const QAccessibleInterface& part, QStringList& found)
{
    const auto* widget = qobject_cast<const QWidget*>(part.object());
    const bool isCombo = qobject_cast<const QComboBox*>(widget) != nullptr;
    // On Linux Qt gives a combo box's value for its name.
    QString name = isCombo ? widget->accessibleName() : part.text(QAccessible::Name);
    for (const auto& [label, relation] : part.relations(QAccessible::Label))
        name += label->text(QAccessible::Name);
    if (name.trimmed().isEmpty() && (widget ? needsName(part, *widget) : part.role() == QAccessible::PageTab))
        found << (widget ? describe(widget) : "a tab");
    // The parts of these are rows and values, and no controls.
    if (isCombo || qobject_cast<const QAbstractItemView*>(widget) || qobject_cast<const QAbstractSpinBox*>(widget))
        return;
    for (int index = 0; index < part.childCount(); ++index) {
        if (const QAccessibleInterface* child = part.child(index))
            collectNameless(*child, found);
    }
}

} // namespace

QStringList namelessControls(QWidget& root)
{
    QStringList found;
    collectNameless(*QAccessible::queryAccessibleInterface(&root), found);
    return found;
}

QStringList backwardTabSteps(QWidget& root)
{
    const auto areaOf = [](const QWidget* widget) { return QRect(widget->mapToGlobal(QPoint()), widget->size()); };
    QWidgetList stops;
    for (QWidget* next = root.window()->nextInFocusChain(); next != root.window(); next = next->nextInFocusChain()) {
        if (root.isAncestorOf(next) && next->isVisible() && isTabStop(*next) && !qobject_cast<QScrollArea*>(next))
            stops << next;
    }
    // In a window the chain is a ring, which may begin anywhere, and has to go back once.
    if (root.isWindow() && !stops.isEmpty())
        stops << stops.first();
    QStringList found;
    for (qsizetype index = 1; index < stops.size(); ++index) {
        const QRect from = areaOf(stops[index - 1]);
        const QRect to = areaOf(stops[index]);
        if (to.top() < from.bottom() && to.left() < from.right())
            found << describe(stops[index - 1]) + " to " + describe(stops[index]);
    }
    return root.isWindow() && found.size() == 1 ? QStringList() : found;
}

} // namespace playscope::test
