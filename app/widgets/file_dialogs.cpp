#include "app/widgets/file_dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>

namespace playscope::app {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const FileKinds& kinds)
{
    QStringList filters;
    for (const auto& [kind, suffix] : kinds)
        filters << QStringLiteral("%1 (*.%2)").arg(kind, suffix);
    auto* dialog = new QFileDialog(parent, title, QDir::homePath());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    return dialog;
}

} // namespace

QFileDialog* askWhereToSave(QWidget* parent, const QString& title, const QString& name, const FileKinds& kinds,
                            FileChosen chosen)
{
    QFileDialog* dialog = makeFileDialog(parent, title, kinds);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kinds.first().second);
    dialog->selectFile(name);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [dialog, kinds](const QString& filter) {
        dialog->setDefaultSuffix(kinds.value(dialog->nameFilters().indexOf(filter)).second);
    });
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, std::move(chosen));
    dialog->open();
    return dialog;
}

QFileDialog* askWhatToOpen(QWidget* parent, const QString& title, const FileKinds& kinds, FileChosen chosen,
                           bool allowsSeveral)
{
    QFileDialog* dialog = makeFileDialog(parent, title, kinds);
    dialog->setNameFilters(dialog->nameFilters() << QCoreApplication::translate("FileDialogs", "All files (*)"));
    dialog->setFileMode(allowsSeveral ? QFileDialog::ExistingFiles : QFileDialog::ExistingFile);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent,
                     [chosen = std::move(chosen)](const QStringList& paths) {
                         for (const QString& path : paths)
                             chosen(path);
                     });
    dialog->open();
    return dialog;
}

} // namespace playscope::app
