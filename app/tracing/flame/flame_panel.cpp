#include "app/tracing/flame/flame_panel.h"

#include "app/targets/target_model.h"
#include "app/tracing/flame/flame_view.h"
#include "app/widgets/controls.h"

#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 500;
constexpr int kMostNodes = 3000;

} // namespace

FlamePanel::FlamePanel(const Workbench& workbench, TraceSource& source)
    : TracingPanel(workbench, source),
      m_query(workbench.gateway, [this](const Reply& reply) { take(reply); }),
      m_view(new FlameView),
      m_summary(new ElidedLabel(Tone::Muted)),
      m_back(addAction(iconOf("back"), tr("Previous &Zoom"))),
      m_forward(addAction(iconOf("forward"), tr("&Next Zoom"))),
      m_reset(addAction(iconOf("fit"), tr("&Reset Zoom"))),
      m_bottomUp(addToggle("bottom_up", tr("Bottom &Up"))),
      m_fold(addToggle("recursion", tr("Fold Re&cursion")))
{
    auto* search = new FilterField(tr("Highlight"));
    search->offerRegex();
    QBoxLayout* bar = addBar(column());
    bar->addWidget(makeScopeChooser());
    bar->addWidget(search, 1);
    for (QAction* action : actions())
        bar->addWidget(toolButton(action));
    addShortfallBanner();
    column()->addWidget(m_view, 1);
    addBar(column())->addWidget(m_summary);

    connect(m_back, &QAction::triggered, this, [this] { m_view->step(-1); });
    connect(m_forward, &QAction::triggered, this, [this] { m_view->step(1); });
    connect(m_reset, &QAction::triggered, this, [this] { m_view->zoomTo(FlameTree::kRoot); });
    for (QAction* shape : {m_bottomUp, m_fold}) {
        connect(shape, &QAction::toggled, this, [this] {
            forget();
            refresh();
        });
    }
    connect(search, &FilterField::filterChanged, this, [this, search](const QString& text) {
        m_search = text;
        m_view->setSearch(search->filter());
    });
    connect(m_view, &FlameView::updated, this, &FlamePanel::showState);
    connect(m_view, &FlameView::menuRequested, this, &FlamePanel::popUpMethodMenu);
    forget();
}

void FlamePanel::refresh()
{
    m_query.set(
        query("get_call_tree",
              {{"inverted", m_bottomUp->isChecked()}, {"fold_recursion", m_fold->isChecked()}, {"limit", kMostNodes}},
              kIntervalMs));
    if (source().obstacle())
        forget();
    else
        showState();
}

void FlamePanel::forget()
{
    m_query.reset();
    m_reply.reset();
    m_view->clear();
}

void FlamePanel::take(const Reply& reply)
{
    m_reply = reply;
    m_reply->result.remove("nodes");
    m_view->setTree(FlameTree(reply.result));
}

void FlamePanel::showState()
{
    m_back->setEnabled(m_view->history().canStep(-1));
    m_forward->setEnabled(m_view->history().canStep(1));
    m_reset->setEnabled(m_view->zoomedNode() != FlameTree::kRoot);

    const FlameTree& tree = m_view->tree();
    const double all = tree.node(FlameTree::kRoot).totalMs;
    const FlameTree::Node& zoomed = tree.node(m_view->zoomedNode());
    const auto share = [all](const QString& what, double time) {
        return tr("%1: %2, %3 of all.").arg(what, durationText(time), shareText(time, all));
    };
    QStringList sentences;
    if (!m_search.isEmpty())
        sentences << (m_view->matchedMs() > 0 ? share(tr("Matches"), m_view->matchedMs()) : tr("No match."));
    if (m_view->zoomedNode() != FlameTree::kRoot)
        sentences << share(zoomed.method.name, zoomed.totalMs);
    if (sentences.isEmpty())
        sentences << (m_bottomUp->isChecked() ? tr("Self time, with callers below.") : tr("Click a bar to zoom."));
    if (m_reply && m_reply->result.value("truncated").toBool())
        sentences << tr("The lightest calls are left out.");
    m_summary->setLine(tree.isEmpty() ? QString() : sentences.join(u' '));

    if (const std::optional<Obstacle> obstacle = source().obstacle())
        m_view->setEmptyText(obstacle->title, obstacle->hint);
    else if (!m_reply)
        m_view->setEmptyText(tr("Loading…"));
    else if (!m_reply->ok())
        m_view->setEmptyText(tr("The calls cannot be read"), m_reply->message);
    else
        m_view->setEmptyText(tr("No timed calls yet"), tr("Trace a type or a namespace to see how its calls nest."));
}

} // namespace playscope::app
