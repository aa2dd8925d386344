#include "app/palette/command_palette.h"

#include "app/shell/settings.h"
#include "app/widgets/look.h"
#include "app/widgets/tree_view.h"

#include <QApplication>
#include <QBoxLayout>
#include <QJsonArray>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenuBar>
#include <QPainter>

#include <algorithm>

namespace playscope::app {
namespace {

constexpr auto kRecentCommands = "recent_commands";
constexpr int kMostRecent = 8;
constexpr int kLongestQuery = 100;
constexpr int kRowsInPage = 10;

QList<QStandardItem*> rowOf(const Command& command)
{
    auto* title = new QStandardItem(command.title);
    auto* key = new QStandardItem;
    title->setData(command.place, kNoteRole);
    title->setData(command.place, Qt::AccessibleDescriptionRole);
    // Menus fill themselves again, so an action may have gone.
    const QAction* action = command.action;
    title->setIcon(action && action->isChecked() ? iconOf("check", Tone::Accent) : iconOf("blank"));
    if (action && !action->isChecked() && !action->icon().isNull())
        title->setIcon(action->icon());
    if (action && action->isEnabled())
        key->setText(action->shortcut().toString(QKeySequence::NativeText));
    else
        key->setText(CommandPalette::tr("Not available"));
    title->setForeground(colorOf(action && action->isEnabled() ? Tone::Normal : Tone::Muted));
    key->setForeground(colorOf(Tone::Muted));
    key->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
    return {title, key};
}

} // namespace

CommandPalette::CommandPalette(QMainWindow& window, Settings& settings)
    : QWidget(&window),
      m_window(window),
      m_settings(settings),
      m_query(new QLineEdit),
      m_view(new TreeView(tr("Commands"))),
      m_rows(0, 2)
{
    m_query->setAccessibleName(tr("Command"));
    m_query->setPlaceholderText(tr("Type a command, panel, layout, target or bookmark"));
    m_query->setMaxLength(kLongestQuery);
    m_query->setContextMenuPolicy(Qt::NoContextMenu);
    m_view->setModel(&m_rows);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_view->setColumnShares({78});
    m_view->setEmptyText(tr("No match"), tr("Try fewer letters."));
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(em(0.6), em(0.6), em(0.6), em(0.6));
    column->setSpacing(em(0.4));
    column->addWidget(m_query);
    column->addWidget(m_view, 1);
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_query);
    hide();

    m_query->installEventFilter(this);
    window.installEventFilter(this);
    connect(m_query, &QLineEdit::textChanged, this, &CommandPalette::list);
    connect(m_view, &QTreeView::clicked, this, [this](const QModelIndex& cell) { run(cell.row()); });
    // The keyboard stays in the field, so that is where a screen reader listens.
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& cell) { m_query->setAccessibleDescription(m_listed.value(cell.row()).id()); });
}

void CommandPalette::open()
{
    if (isVisible())
        return dismiss();
    m_hadFocus = QApplication::focusWidget();
    m_commands = commandsIn(*m_window.menuBar());
    m_recent = m_settings.value(kRecentCommands).toVariant().toStringList();
    m_query->clear();
    list();
    place();
    show();
    raise();
    m_window.activateWindow();
    m_query->setFocus();
}

bool CommandPalette::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == &m_window && event->type() == QEvent::Resize)
        place();
    if (watched == m_query && event->type() == QEvent::PaletteChange && isVisible())
        list();
    if (watched == m_query && event->type() == QEvent::FocusOut)
        hide();
    return watched == m_query && event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event));
}

void CommandPalette::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(colorOf(Tone::Muted));
    painter.setBrush(palette().base());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), em(0.4), em(0.4));
}

bool CommandPalette::takeKey(const QKeyEvent& event)
{
    const int current = m_view->currentIndex().row();
    const int count = std::max(1, m_rows.rowCount());
    const auto goTo = [this](int row) { m_view->setCurrentIndex(m_rows.index(row, 0)); };
    switch (event.key()) {
    case Qt::Key_Down:
    case Qt::Key_Tab:
        goTo((current + 1) % count);
        return true;
    case Qt::Key_Up:
    case Qt::Key_Backtab:
        goTo((current + count - 1) % count);
        return true;
    case Qt::Key_PageDown:
        goTo(std::min(current + kRowsInPage, count - 1));
        return true;
    case Qt::Key_PageUp:
        goTo(std::max(current - kRowsInPage, 0));
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
        run(current);
        return true;
    case Qt::Key_Escape:
        dismiss();
        return true;
    default:
        return false;
    }
}

void CommandPalette::list()
{
    m_rows.setRowCount(0);
    m_listed = rankCommands(m_commands, m_query->text(), m_recent);
    for (const Command& command : std::as_const(m_listed))
        m_rows.appendRow(rowOf(command));
    m_view->setCurrentIndex(m_rows.index(0, 0));
}

void CommandPalette::place()
{
    const QSize size = QSize(em(44), em(23)).boundedTo(m_window.size() - QSize(em(2), em(4)));
    setGeometry({QPoint((m_window.width() - size.width()) / 2, em(2.5)), size});
}

void CommandPalette::run(int row)
{
    const Command command = m_listed.value(row);
    if (!command.action || !command.action->isEnabled())
        return;
    m_recent.removeAll(command.id());
    m_recent.prepend(command.id());
    m_settings.store({{kRecentCommands, QJsonArray::fromStringList(m_recent.mid(0, kMostRecent))}});
    // First, since a command such as Copy acts on what has the keyboard.
    dismiss();
    command.run();
}

void CommandPalette::dismiss()
{
    if (m_hadFocus) {
        m_hadFocus->activateWindow();
        m_hadFocus->setFocus();
    }
    hide();
}

} // namespace playscope::app
