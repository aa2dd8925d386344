#pragma once

#include "resources/demo/player/display.h"

class QPainter;
class QString;

namespace playscope::demo {

/// Draws one command on a surface that is `screenHeight` high. Commands have y pointing up.
void paintCommand(QPainter& painter, int screenHeight, const DrawCommand& command, const QString& text);

} // namespace playscope::demo
