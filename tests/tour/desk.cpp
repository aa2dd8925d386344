#include "tests/tour/desk.h"

#include "app/canvas/canvas.h"
#include "app/shell/panels.h"
#include "tests/app/views.h"

#include <QAction>
#include <QCoreApplication>

#include <algorithm>
#include <type_traits>

namespace playscope::test {
namespace {

/// Without the mark of its key.
QString unmarked(QString text)
{
    return text.remove(u'&');
}

template <typename View>
bool isLoading(const QWidget& panel)
{
    return std::ranges::any_of(panel.findChildren<View*>(), [](const View* view) {
        if constexpr (std::is_same_v<View, app::TreeView>) {
            if (view->model() && view->model()->rowCount() > 0)
                return false;
        }
        return view->isVisible() && view->emptyTitle().endsWith(u'…');
    });
}

} // namespace

QString Desk::Wording::translate(const char* context, const char* source, const char* comment, int count) const
{
    QString text = QTranslator::translate(context, source, comment, count);
    if (const QString english = unmarked(QString::fromUtf8(source));
        !text.isEmpty() && !said.contains(english, unmarked(text)))
        said.insert(english, unmarked(text));
    return text;
}

Desk::Desk(Sandbox& sandbox, const QString& translation)
{
    if (!translation.isEmpty() && !(m_wording.load(translation) && QCoreApplication::installTranslator(&m_wording)))
        qFatal("%s is no translation.", qPrintable(translation));
    qputenv("PLAYSCOPE_HOME", sandbox.home().toLocal8Bit());
    m_window =
        std::make_unique<app::MainWindow>(*Home::open(sandbox.home().toStdString()), builtFile("bin").toStdString());
    m_window->setWindowState(Qt::WindowNoState);
    m_window->resize(kRoom);
    m_window->show();
}

QStringList Desk::panelIds() const
{
    QStringList ids;
    for (const app::PanelKind& kind : app::panelKinds())
        ids << kind.id;
    return ids;
}

QDockWidget& Desk::open(const QString& id) const
{
    QDockWidget& opened = dock(id);
    opened.show();
    opened.raise();
    waitUntil([&] { return !opened.widget()->visibleRegion().isEmpty(); });
    return opened;
}

bool Desk::isSettled(const QString& id) const
{
    return !isLoading<app::TreeView>(dock(id)) && !isLoading<app::Canvas>(dock(id));
}

bool Desk::trigger(const QString& id, const QString& text) const
{
    const QWidget& owner = id.isEmpty() ? static_cast<QWidget&>(*m_window) : dock(id);
    QAction* found = nullptr;
    waitUntil([&] {
        for (QAction* action : owner.findChildren<QAction*>()) {
            if (!found && action->isEnabled() && means(action->text(), text))
                found = action;
        }
        return found != nullptr;
    });
    if (found)
        found->trigger();
    return found != nullptr;
}

bool Desk::pick(const QString& id, const QString& name, const QStringList& path) const
{
    open(id);
    app::TreeView& tree = view(id, name);
    // Again and again, as rows that come above it push the path off screen, where nothing is read.
    return waitUntil([&] {
        QModelIndex row;
        for (qsizetype depth = 1; depth <= path.size(); ++depth) {
            tree.expand(row);
            tree.scrollTo(row, QAbstractItemView::PositionAtTop);
            row = rowAt(*tree.model(), path.first(depth));
            if (!row.isValid())
                return false;
        }
        tree.setCurrentIndex(row);
        return true;
    });
}

bool Desk::means(const QString& shown, const QString& english) const
{
    return unmarked(shown) == english || m_wording.said.contains(english, unmarked(shown));
}

} // namespace playscope::test
