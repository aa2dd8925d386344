#pragma once

// What a person with a screen reader, or without a mouse, meets in a window.

#include <QStringList>

class QWidget;

namespace playscope::test {

/// Walks the QAccessible tree of `root`, hidden parts included, and describes each control that has no name.
QStringList namelessControls(QWidget& root);
/// Describes each step of the Tab key, among the visible controls of `root`, that goes back up or back to the left.
QStringList backwardTabSteps(QWidget& root);

} // namespace playscope::test
