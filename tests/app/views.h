#pragma once

// Finds things in the workbench by the words that a person sees, and works them with the mouse and the keyboard.

#include <QModelIndex>

/// Waits as long as a busy machine may need.
#define EVENTUALLY(condition) QVERIFY2(waitUntil([&] { return condition; }), #condition)

class QAbstractButton;
class QAction;
class QWidget;

namespace playscope::app {
class TreeView;
}

namespace playscope::test {

app::TreeView* viewNamed(const QWidget& window, const QString& accessibleName);
/// By its text or its accessible name.
QAbstractButton* buttonNamed(const QWidget& window, const QString& name);
QAction* actionNamed(const QWidget& window, const QString& text);
/// Whether a banner on screen holds this text.
bool hasBanner(const QWidget& window, const QString& text);

/// The row reached by these texts of the first column; invalid if there is none.
QModelIndex rowAt(const QAbstractItemModel& model, const QStringList& path);
QStringList childTexts(const QAbstractItemModel& model, const QModelIndex& parent = {}, int column = 0);
/// Opens each row along the path, waiting for it to appear, and scrolls to the last.
QModelIndex browseTo(app::TreeView& view, const QStringList& path);
void click(app::TreeView& view, const QModelIndex& cell);

/// Opens the row's editor from the keyboard, and returns the widget that then has the focus.
QWidget* openEditor(app::TreeView& view, const QModelIndex& row);
/// Replaces the focused field's text, and presses Enter.
void enter(const QString& text);

} // namespace playscope::test
