#include "app/tracing/captures/capture_actions.h"

#include "app/tracing/captures/compare_dialog.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/look.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFileDialog>
#include <QMenu>
#include <QSaveFile>
#include <QThreadPool>

#include <filesystem>

namespace playscope::app {
namespace {

/// Replaces `to` whole or not at all. Returns why that failed, or nothing.
QString moveFile(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    if (!error)
        return {};

    // It may be on another file system.
    constexpr qint64 kChunk = 1 << 20;
    QFile source(from);
    QSaveFile copy(to);
    if (!source.open(QIODevice::ReadOnly))
        return source.errorString();
    if (!copy.open(QIODevice::WriteOnly))
        return copy.errorString();
    copy.setPermissions(source.permissions());
    while (!source.atEnd()) {
        const QByteArray chunk = source.read(kChunk);
        if (chunk.isEmpty())
            return source.errorString();
        if (copy.write(chunk) < 0)
            return copy.errorString();
    }
    if (!copy.commit())
        return copy.errorString();
    source.remove();
    return {};
}

} // namespace

CaptureActions::CaptureActions(TraceSource& source, QWidget* owner)
    : QObject(owner),
      m_source(source),
      m_owner(owner),
      m_open(new QAction(iconOf("capture_open"), tr("&Open a Capture…"), this)),
      m_save(new QAction(iconOf("capture"), tr("&Save a Capture…"), this)),
      m_export(new QAction(iconOf("export"), tr("&Export"), this)),
      m_compare(new QAction(iconOf("compare"), tr("Co&mpare…"), this))
{
    m_open->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    m_save->setShortcut(QKeySequence::Save);
    connect(m_open, &QAction::triggered, this, &CaptureActions::askToOpen);
    connect(m_save, &QAction::triggered, this, [this] { askToWrite(captureFormat()); });
    connect(m_compare, &QAction::triggered, this, [this] { (new CompareDialog(m_source, m_open, m_owner))->show(); });

    auto* formats = new QMenu(owner);
    for (const Format& format :
         {Format{"chrome", tr("Chrome Trace for Perfetto"), "trace.json"},
          Format{"speedscope", tr("speedscope"), "speedscope.json"}, Format{"csv", tr("Calls as CSV"), "csv"},
          Format{"statistics_csv", tr("Statistics as CSV"), "statistics.csv"},
          Format{"dot", tr("Call Graph as DOT"), "dot"}, Format{"svg", tr("Call Graph as SVG"), "svg"}})
        formats->addAction(tr("%1…").arg(format.title), this, [this, format] { askToWrite(format); });
    m_export->setMenu(formats);

    connect(&source, &TraceSource::changed, this, &CaptureActions::updateActions);
    updateActions();
}

CaptureActions::Format CaptureActions::captureFormat()
{
    return {{}, tr("Playscope capture"), "playscope"};
}

void CaptureActions::askToOpen()
{
    const Format format = captureFormat();
    const auto open = [this](const QString& path) { m_source.openCapture(path); };
    beginInFolder(askWhatToOpen(m_owner, tr("Open a Capture"), {{format.title, format.suffix}}, open, true));
}

void CaptureActions::askToWrite(const Format& format)
{
    const QString name =
        QStringLiteral("trace-%1.%2").arg(QDateTime::currentDateTime().toString(u"yyyyMMdd-HHmmss"), format.suffix);
    // The scope of this moment: another game may appear while the dialog is open.
    const auto chosen = [this, format, scope = m_source.scopeArguments()](const QString& path) {
        write(format, scope, path);
    };
    beginInFolder(askWhereToSave(m_owner, format.name.isEmpty() ? tr("Save a Capture") : tr("Export"), name,
                                 {{format.title, format.suffix}}, chosen));
}

void CaptureActions::beginInFolder(QFileDialog* dialog)
{
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_folder = dialog->directory().path(); });
    if (!m_folder.isEmpty())
        return dialog->setDirectory(m_folder);
    m_source.gateway().call("list_captures", {}, dialog, [dialog](const Reply& reply) {
        if (reply.ok())
            dialog->setDirectory(reply.result["folder"].toString());
    });
}

void CaptureActions::write(const Format& format, QJsonObject scope, const QString& path)
{
    // The gateway writes only new files in its own folder, so the file is moved from there to where the person chose.
    if (!format.name.isEmpty())
        scope.insert("format", format.name);
    const QString name = QFileInfo(path).fileName();
    emit reported(tr("Writing %1…").arg(name), false);
    m_source.gateway().call(format.name.isEmpty() ? "save_capture" : "export_capture", scope, this,
                            [this, path, name](const Reply& reply) {
                                if (reply.ok())
                                    deliver(reply.result["path"].toString(), path);
                                else
                                    emit failed(tr("%1 was not written. %2").arg(name, reply.message));
                            });
}

void CaptureActions::deliver(const QString& written, const QString& path)
{
    const auto report = [self = QPointer(this), written, path](const QString& problem) {
        if (!self)
            return;
        const QString shown = QDir::toNativeSeparators(path);
        if (problem.isEmpty())
            emit self->reported(tr("Wrote %1 (%2).").arg(shown, QLocale().formattedDataSize(QFileInfo(path).size())),
                                true);
        else
            emit self->failed(tr("%1 was not written: %2. The file is at %3.").arg(shown, problem, written));
    };
    // A copy of hundreds of megabytes must not stall the window. The application waits for the pool before it ends.
    QThreadPool::globalInstance()->start([written, path, report, application = QCoreApplication::instance()] {
        QMetaObject::invokeMethod(application, [report, problem = moveFile(written, path)] { report(problem); });
    });
}

void CaptureActions::updateActions()
{
    const bool hasTraces = !m_source.tracesInScope().isEmpty();
    m_save->setEnabled(hasTraces);
    m_export->setEnabled(hasTraces);
}

} // namespace playscope::app
