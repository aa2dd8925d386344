#include "tests/app/views.h"

#include "app/widgets/controls.h"
#include "app/widgets/tree_view.h"
#include "tests/support/sandbox.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QTest>

namespace playscope::test {
namespace {

template <typename Kind, typename Predicate>
Kind* childWhere(const QWidget& window, Predicate fits)
{
    const QList<Kind*> children = window.findChildren<Kind*>();
    const auto found = std::ranges::find_if(children, fits);
    return found == children.end() ? nullptr : *found;
}

} // namespace

app::TreeView* viewNamed(const QWidget& window, const QString& accessibleName)
{
    return childWhere<app::TreeView>(window, [&](QWidget* view) { return view->accessibleName() == accessibleName; });
}

QAbstractButton* buttonNamed(const QWidget& window, const QString& name)
{
    return childWhere<QAbstractButton>(window, [&](QAbstractButton* button) {
        return button->isVisible() && (button->text() == name || button->accessibleName() == name);
    });
}

QAction* actionNamed(const QWidget& window, const QString& text)
{
    return childWhere<QAction>(window, [&](QAction* action) { return action->text().remove(u'&') == text; });
}

bool hasBanner(const QWidget& window, const QString& text)
{
    return childWhere<app::Banner>(window, [&](app::Banner* banner) {
               return banner->isVisible() && banner->text().contains(text);
           }) != nullptr;
}

QModelIndex rowAt(const QAbstractItemModel& model, const QStringList& path)
{
    QModelIndex row;
    for (const QString& step : path) {
        row = model.index(static_cast<int>(childTexts(model, row).indexOf(step)), 0, row);
        if (!row.isValid())
            break;
    }
    return row;
}

QStringList childTexts(const QAbstractItemModel& model, const QModelIndex& parent, int column)
{
    QStringList texts;
    for (int row = 0; row < model.rowCount(parent); ++row)
        texts << model.index(row, column, parent).data().toString();
    return texts;
}

QModelIndex browseTo(app::TreeView& view, const QStringList& path)
{
    QModelIndex row;
    for (qsizetype depth = 1; depth <= path.size(); ++depth) {
        view.expand(row);
        view.scrollTo(row, QAbstractItemView::PositionAtCenter);
        if (!waitUntil([&] { return (row = rowAt(*view.model(), path.first(depth))).isValid(); })) {
            qWarning() << "No row" << path.first(depth) << "among"
                       << childTexts(*view.model(), rowAt(*view.model(), path.first(depth - 1)));
            return {};
        }
    }
    view.scrollTo(row);
    return row;
}

void click(app::TreeView& view, const QModelIndex& cell)
{
    view.scrollTo(cell);
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(cell).center());
}

QWidget* openEditor(app::TreeView& view, const QModelIndex& row)
{
    view.setFocus();
    view.setCurrentIndex(row);
    QTest::keyClick(&view, Qt::Key_Return);
    return QApplication::focusWidget();
}

void enter(const QString& text)
{
    QWidget* field = QApplication::focusWidget();
    QTest::keyClick(field, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(field, text);
    QTest::keyClick(field, Qt::Key_Return);
    QCoreApplication::processEvents();
}

} // namespace playscope::test
