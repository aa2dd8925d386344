#include "app/shell/bookmarks.h"

#include "app/shell/object_actions.h"
#include "app/shell/settings.h"
#include "app/targets/target_model.h"
#include "app/widgets/look.h"
#include "app/widgets/menu_text.h"

#include <QMenu>

#include <algorithm>

namespace playscope::app {
namespace {

constexpr auto kBookmarks = "bookmarks";

/// A mark is `{"path": …}` or `{"type": …}`, as the tools that find it again take it.
QString nameOfMark(const QJsonObject& mark)
{
    return mark["path"].toString(mark["type"].toString());
}

} // namespace

Bookmarks::Bookmarks(const Workbench& workbench, Settings& settings, QMenu& menu)
    : QObject(&menu), m_workbench(workbench), m_settings(settings), m_menu(menu)
{
    connect(&workbench.objectActions, &ObjectActions::bookmarkRequested, this, [this](const ObjectInfo& object) {
        toggle(object.kind == ObjectInfo::Kind::Type ? QJsonObject{{"type", object.type}}
                                                     : QJsonObject{{"path", object.path}});
    });
    connect(&menu, &QMenu::aboutToShow, this, &Bookmarks::updateMenu);
    updateMenu();
}

void Bookmarks::toggle(const QJsonObject& mark)
{
    QJsonArray list = marks();
    const auto found = std::find(list.begin(), list.end(), QJsonValue(mark));
    const bool isNew = found == list.end();
    if (isNew)
        list.append(mark);
    else
        list.erase(found);
    QJsonObject games = m_settings.value(kBookmarks).toObject();
    if (list.isEmpty())
        games.remove(game());
    else
        games.insert(game(), list);
    if (m_settings.store({{kBookmarks, games}}))
        emit changed((isNew ? tr("Bookmarked %1.") : tr("Removed the bookmark of %1.")).arg(nameOfMark(mark)));
}

void Bookmarks::open(const QJsonObject& mark)
{
    if (m_workbench.targets.obstacle())
        return;
    const bool isType = mark.contains("type");
    const QString name = nameOfMark(mark);
    const QJsonObject arguments{{"target", m_workbench.targets.current()->id}, {isType ? "type" : "path", name}};
    m_workbench.gateway.call(
        isType ? "inspect_type" : "inspect_game_object", arguments, this, [this, isType, name](const Reply& reply) {
            if (!reply.ok())
                return emit failed(tr("The bookmark %1 cannot be opened. %2").arg(name, reply.message));
            const QString reference = reply.result[isType ? "type_reference" : "reference"].toString();
            if (!isType)
                m_workbench.objectActions.showInHierarchy(reference);
            m_workbench.objectActions.inspect(reference);
        });
}

void Bookmarks::updateMenu()
{
    delete m_menu.findChild<QMenu*>();
    m_menu.clear();
    const QJsonArray list = marks();
    if (list.isEmpty()) {
        const QString key = QKeySequence(Qt::CTRL | Qt::Key_B).toString(QKeySequence::NativeText);
        m_menu.addAction(tr("%1 bookmarks the selected object or type").arg(key))->setEnabled(false);
        return;
    }
    auto* removal = new QMenu(tr("&Remove"), &m_menu);
    for (const QJsonValue each : list) {
        const QJsonObject mark = each.toObject();
        const QString text = menuText(nameOfMark(mark));
        m_menu.addAction(iconOf(mark.contains("type") ? "type" : "object"), text, this, [this, mark] { open(mark); })
            ->setEnabled(!m_workbench.targets.obstacle());
        removal->addAction(text, this, [this, mark] {
            if (marks().contains(mark))
                toggle(mark);
        });
    }
    m_menu.addSeparator();
    m_menu.addMenu(removal);
}

QString Bookmarks::game() const
{
    const Target* target = m_workbench.targets.current();
    return target ? target->identity : QString();
}

QJsonArray Bookmarks::marks() const
{
    return m_settings.value(kBookmarks)[game()].toArray();
}

} // namespace playscope::app
