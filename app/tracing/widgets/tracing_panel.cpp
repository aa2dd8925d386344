#include "app/tracing/widgets/tracing_panel.h"

#include "app/shell/navigator.h"
#include "app/tracing/widgets/scope_chooser.h"
#include "app/widgets/controls.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenu>

namespace playscope::app {
namespace {

/// A panel that is covered by another tab, or minimised, gets no event to say so.
constexpr int kCoveredCheckMs = 400;

} // namespace

TracingPanel::TracingPanel(const Workbench& workbench, TraceSource& source)
    : m_source(source), m_navigator(workbench.navigator)
{
    m_presenceCheck.setSingleShot(true);
    connect(&m_presenceCheck, &QTimer::timeout, this, &TracingPanel::checkPresence);
    connect(&source, &TraceSource::scopeChanged, this, [this] { forget(); });
    connect(&source, &TraceSource::changed, this, [this] { refresh(); });
}

TracingPanel::~TracingPanel()
{
    m_source.setViewed(this, false);
}

std::optional<TraceQuery> TracingPanel::query(const QString& tool, const QJsonObject& arguments, int intervalMs) const
{
    return m_onScreen ? m_source.query(tool, arguments, intervalMs) : std::nullopt;
}

QAction* TracingPanel::addToggle(const QString& icon, const QString& text, bool checked)
{
    QAction* toggle = addAction(iconOf(icon), text);
    toggle->setCheckable(true);
    toggle->setChecked(checked);
    toggle->setIconVisibleInMenu(false);
    return toggle;
}

QWidget* TracingPanel::makeScopeChooser()
{
    auto* chooser = new ScopeChooser(m_source, tr("Traces to show"));
    const auto follow = [this, chooser] { chooser->choose(m_source.scope()); };
    connect(&m_source, &TraceSource::changed, chooser, follow);
    connect(chooser, &QComboBox::activated, this, [this, chooser] { m_source.setScope(chooser->chosen()); });
    follow();
    return chooser;
}

void TracingPanel::addShortfallBanner()
{
    auto* banner = new Banner;
    column()->addWidget(banner);
    connect(&m_source, &TraceSource::changed, banner, [this, banner] {
        QStringList sentences{m_source.origin().warning};
        if (const qint64 lost = lostCallsOf(m_source.tracesInScope()); lost > 0) {
            sentences << tr("Calls lost because the game made them faster than they could be read: %1. Trace fewer "
                            "methods, or only count.")
                             .arg(countText(lost));
        }
        if (const QString text = sentences.join(u' ').trimmed(); text.isEmpty())
            banner->hide();
        else
            banner->present(Tone::Warning, text);
    });
}

void TracingPanel::addMethodActions(QMenu& menu, const NamedMethod& method)
{
    // An ampersand in a menu's text would be taken for a key.
    const QString name = method.name.left(80).simplified().replace(u'&', QStringLiteral("&&"));
    menu.addAction(tr("Trace %1").arg(name), this,
                   [this, method] { m_source.start({{"method_reference", method.reference}}); })
        ->setEnabled(!method.reference.isEmpty() && m_source.canTraceMore());
    menu.addAction(tr("Show %1 in the Call Graph").arg(name), this,
                   [this, method] {
                       m_source.focusMethod(method.id);
                       emit m_navigator.panelRequested("call_graph");
                   })
        ->setEnabled(method.id != 0);
    menu.addAction(tr("Copy the Name of %1").arg(name), this,
                   [method] { QGuiApplication::clipboard()->setText(method.name); });
}

void TracingPanel::popUpMethodMenu(const NamedMethod& method, const QPoint& globalPosition)
{
    popUpMenu(globalPosition, [&](QMenu& menu) {
        if (!method.name.isEmpty()) {
            addMethodActions(menu, method);
            menu.addSeparator();
        }
        menu.addActions(actions());
    });
}

void TracingPanel::popUpMenu(const QPoint& globalPosition, const std::function<void(QMenu&)>& fill)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    menu->popup(globalPosition);
}

void TracingPanel::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_onScreen)
        m_presenceCheck.start(0);
}

void TracingPanel::checkPresence()
{
    const bool onScreen = !visibleRegion().isEmpty() && !window()->isMinimized();
    if (onScreen)
        m_presenceCheck.start(kCoveredCheckMs);
    if (std::exchange(m_onScreen, onScreen) == onScreen)
        return;
    m_source.setViewed(this, onScreen);
    refresh();
}

} // namespace playscope::app
