#pragma once

class QString;
class QWidget;

namespace playscope::app {

class Gateway;

/// Asks which scene to load into the target, and asks again before one that replaces what is loaded.
void askToLoadScene(Gateway& gateway, const QString& target, QWidget* parent);

} // namespace playscope::app
