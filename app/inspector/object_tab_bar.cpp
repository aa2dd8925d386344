#include "app/inspector/object_tab_bar.h"

#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/look.h"

#include <QAction>

namespace playscope::app {

ObjectTabBar::ObjectTabBar(const Workbench& workbench)
    : m_selection(workbench.selection),
      m_back(addAction(iconOf("back", Tone::Normal), tr("&Back"), QKeySequence(Qt::ALT | Qt::Key_Left))),
      m_forward(addAction(iconOf("forward", Tone::Normal), tr("&Forward"), QKeySequence(Qt::ALT | Qt::Key_Right))),
      m_close(addAction(tr("C&lose Tab"), QKeySequence(Qt::CTRL | Qt::Key_W)))
{
    setAccessibleName(tr("Object tabs"));
    setAutoHide(true);
    setTabsClosable(true);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideRight);

    const auto step = [this](int steps) {
        m_tabs.step(steps);
        selectCurrent();
    };
    const auto closeTab = [this](int tab) {
        m_tabs.close(tab);
        selectCurrent();
    };
    connect(m_back, &QAction::triggered, this, [step] { step(-1); });
    connect(m_forward, &QAction::triggered, this, [step] { step(1); });
    connect(m_close, &QAction::triggered, this, [this, closeTab] { closeTab(m_tabs.currentTab()); });
    connect(this, &QTabBar::tabCloseRequested, this, closeTab);
    connect(this, &QTabBar::currentChanged, this, [this](int tab) {
        m_tabs.switchTo(tab);
        selectCurrent();
    });
    setContextMenuPolicy(Qt::CustomContextMenu);
    connect(this, &QWidget::customContextMenuRequested, this,
            [this, &objectActions = workbench.objectActions](const QPoint& point) {
                if (const int tab = tabAt(point); tab >= 0)
                    objectActions.popUp(mapToGlobal(point), m_tabs.objectIn(tab).reference);
            });
    connect(&workbench.navigator, &Navigator::newTabRequested, this,
            [this, &navigator = workbench.navigator](const ObjectInfo& object) {
                m_tabs.open(object);
                selectCurrent();
                emit navigator.panelRequested("inspector");
            });
    connect(&m_selection, &Selection::changed, this, [this] {
        m_tabs.visit(m_selection.object());
        showTabs();
    });
    connect(&workbench.targets, &TargetModel::currentChanged, this, [this] { m_findingAgain.reset(); });
    connect(&workbench.targets, &TargetModel::reloaded, this,
            [this, &gateway = workbench.gateway, &targets = workbench.targets] {
                selectAgain(gateway, targets.current()->id);
            });
    connect(&workbench.targets, &TargetModel::referencesExpired, this, [this] {
        m_tabs = {};
        showTabs();
    });
    showTabs();
}

void ObjectTabBar::setPath(const QString& path)
{
    ObjectInfo object = m_tabs.current();
    if (std::exchange(object.path, path) == path)
        return;
    m_tabs.visit(object);
    showTabs();
}

void ObjectTabBar::selectAgain(Gateway& gateway, const QString& target)
{
    const ObjectInfo former = m_tabs.current();
    m_selection.select({});
    const bool isType = former.kind == ObjectInfo::Kind::Type;
    if (!isType && former.path.isEmpty())
        return;
    const Query query = isType ? Query{"inspect_type", {{"target", target}, {"type", former.type}, {"member_limit", 1}}}
                               : Query{"inspect_game_object", {{"target", target}, {"path", former.path}}};
    m_findingAgain = gateway.watch(query, [this, former, isType](const Reply& reply) {
        if (!reply.ok() || !m_selection.reference().isEmpty())
            return;
        ObjectInfo found = isType ? former : ObjectInfo::ofGameObject(reply.result["reference"].toString());
        found.reference = reply.result[isType ? "type_reference" : "reference"].toString();
        found.path = former.path;
        m_selection.selectObject(found);
    });
}

void ObjectTabBar::selectCurrent()
{
    m_selection.selectObject(m_tabs.current());
    showTabs();
}

void ObjectTabBar::showTabs()
{
    const QSignalBlocker blocker(this);
    while (count() > m_tabs.count())
        removeTab(count() - 1);
    while (count() < m_tabs.count())
        addTab({});
    for (int tab = 0; tab < count(); ++tab) {
        const ObjectInfo object = m_tabs.objectIn(tab);
        setTabText(tab, object.title().simplified().replace(u'&', QStringLiteral("&&")));
        setTabToolTip(tab, plainToolTip((object.type + u'\n' + object.path).trimmed()));
    }
    setCurrentIndex(m_tabs.currentTab());
    m_back->setEnabled(m_tabs.canStep(-1));
    m_forward->setEnabled(m_tabs.canStep(1));
    m_close->setEnabled(count() > 1);
}

} // namespace playscope::app
