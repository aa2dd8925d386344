#pragma once

// Each of these opens over `parent` and returns at once. The dialog deletes itself when it closes.

#include <QList>
#include <QString>

#include <functional>
#include <utility>

class QFileDialog;
class QWidget;

namespace playscope::app {

/// Each is a title and a suffix.
using FileKinds = QList<std::pair<QString, QString>>;
using FileChosen = std::function<void(const QString& path)>;

/// A name without a suffix is given that of the chosen kind.
QFileDialog* askWhereToSave(QWidget* parent, const QString& title, const QString& name, const FileKinds& kinds,
                            FileChosen chosen);
/// `chosen` is called for each file.
QFileDialog* askWhatToOpen(QWidget* parent, const QString& title, const FileKinds& kinds, FileChosen chosen,
                           bool allowsSeveral = false);

} // namespace playscope::app
