#pragma once

#include "app/tracing/flame/flame_tree.h"

namespace playscope::app {

/// The nodes that were zoomed to, with a browser's back and forward.
class ZoomHistory {
public:
    const FlamePath& current() const { return m_paths[m_position]; }
    bool canStep(int steps) const { return m_position + steps >= 0 && m_position + steps < m_paths.size(); }

    void step(int steps)
    {
        if (canStep(steps))
            m_position += steps;
    }

    void visit(const FlamePath& path)
    {
        if (path == current())
            return;
        m_paths.resize(++m_position);
        m_paths << path;
    }

private:
    QList<FlamePath> m_paths{FlamePath()};
    qsizetype m_position = 0;
};

} // namespace playscope::app
