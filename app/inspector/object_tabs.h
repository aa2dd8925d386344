#pragma once

#include "app/shell/object_info.h"

namespace playscope::app {

/// The Inspector's tabs, each with the objects that it has shown. There is always one, perhaps an empty one.
class ObjectTabs {
public:
    int count() const { return static_cast<int>(m_tabs.size()); }
    int currentTab() const { return m_current; }
    ObjectInfo objectIn(int tab) const { return m_tabs[tab].visited.value(m_tabs[tab].position); }
    ObjectInfo current() const { return objectIn(m_current); }

    /// Shows the object in the current tab, and drops what lay ahead. If it is shown already, only its facts change.
    void visit(const ObjectInfo& object);
    void open(const ObjectInfo& object);
    void switchTo(int tab) { m_current = tab; }
    void close(int tab);
    /// -1 is back, and 1 forward.
    bool canStep(int steps) const;
    void step(int steps);

private:
    struct Tab {
        QList<ObjectInfo> visited;
        qsizetype position = -1;
    };

    QList<Tab> m_tabs{Tab()};
    int m_current = 0;
};

} // namespace playscope::app
