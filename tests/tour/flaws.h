#pragma once

#include <QStringList>

class QWidget;

namespace playscope::test {

/// What a machine can see to be wrong with a panel that is on screen: a button, label, prompt or column title that is
/// cut off, and an empty view that does not say why it is empty and what to do next.
QStringList flawsOf(const QWidget& panel);

} // namespace playscope::test
