#pragma once

#include <QStringList>

class QWidget;

namespace playscope::test {

/// What a machine can see to be wrong with a panel that is on screen: a button, label, prompt or column title that is
/// cut off, an empty view that does not say why it is empty and what to do next, and a label or a row's tool tip that
/// would take a game's text for HTML.
QStringList flawsOf(const QWidget& panel);

} // namespace playscope::test
