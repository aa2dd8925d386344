#include "app/inspector/object_tabs.h"

namespace playscope::app {

void ObjectTabs::visit(const ObjectInfo& object)
{
    constexpr qsizetype kMostRemembered = 100;
    if (object.reference.isEmpty())
        return;
    Tab& tab = m_tabs[m_current];
    if (current().reference == object.reference) {
        tab.visited[tab.position] = object;
        return;
    }
    tab.visited.resize(tab.position + 1);
    tab.visited.append(object);
    if (tab.visited.size() > kMostRemembered)
        tab.visited.removeFirst();
    tab.position = tab.visited.size() - 1;
}

void ObjectTabs::open(const ObjectInfo& object)
{
    if (!current().reference.isEmpty())
        m_tabs.insert(++m_current, Tab());
    visit(object);
}

void ObjectTabs::close(int tab)
{
    if (count() == 1)
        return;
    m_tabs.removeAt(tab);
    if (m_current >= tab && m_current > 0)
        --m_current;
}

bool ObjectTabs::canStep(int steps) const
{
    const Tab& tab = m_tabs[m_current];
    return tab.position + steps >= 0 && tab.position + steps < tab.visited.size();
}

void ObjectTabs::step(int steps)
{
    if (canStep(steps))
        m_tabs[m_current].position += steps;
}

} // namespace playscope::app
