#pragma once

#include "app/tracing/source/trace_source.h"

class QAction;
class QFileDialog;

namespace playscope::app {

/// Open, Save, Export and Compare, for the scope of a TraceSource.
class CaptureActions : public QObject {
    Q_OBJECT

public:
    /// `owner` is the parent of this and of its dialogs.
    CaptureActions(TraceSource& source, QWidget* owner);

    QList<QAction*> actions() const { return {m_open, m_save, m_export, m_compare}; }

signals:
    /// A file is being written, or with `isFinal` has been.
    void reported(const QString& message, bool isFinal);
    void failed(const QString& message);

private:
    struct Format {
        /// The `format` of `export_capture`; empty for a capture.
        QString name;
        QString title;
        QString suffix;
    };

    static Format captureFormat();
    void askToOpen();
    void askToWrite(const Format& format);
    void beginInFolder(QFileDialog* dialog);
    void write(const Format& format, QJsonObject scope, const QString& path);
    void deliver(const QString& written, const QString& path);
    void updateActions();

    TraceSource& m_source;
    QWidget* m_owner;
    /// Where the file dialogs begin: at first the gateway's output folder, then where the last one ended.
    QString m_folder;
    QAction* m_open;
    QAction* m_save;
    QAction* m_export;
    QAction* m_compare;
};

} // namespace playscope::app
