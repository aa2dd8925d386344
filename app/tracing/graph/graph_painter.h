#pragma once

#include "app/tracing/graph/graph_scene.h"

namespace playscope::app {

/// Draws in the scene's units. `centre` and `hovered` are method ids, or 0.
void paintGraph(QPainter& painter, const GraphScene& scene, qint64 centre, qint64 hovered);

} // namespace playscope::app
