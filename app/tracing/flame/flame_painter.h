#pragma once

#include "app/tracing/flame/flame_tree.h"

#include <QRectF>

class QPainter;

namespace playscope::app {

enum class BarLook { Usual, Ancestor, Match, NoMatch };

void paintFlameBar(QPainter& painter, const QRectF& box, const FlameTree::Node& node, BarLook look, bool isOutlined);

} // namespace playscope::app
