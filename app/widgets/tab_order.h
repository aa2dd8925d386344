#pragma once

class QWidget;

namespace playscope::app {

/// Makes the Tab key pass through the controls of `root` as its layouts list them, and not in the order of their
/// making.
void tabAsLaidOut(QWidget& root);

} // namespace playscope::app
