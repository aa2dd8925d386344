#pragma once

#include "app/shell/object_info.h"

#include <QJsonObject>
#include <QObject>

namespace playscope::app {

/// How one panel asks for another's work without knowing it: anyone emits, and the panel that does the work listens.
class Navigator : public QObject {
    Q_OBJECT

signals:
    /// Opens the panel with this id, and brings it before the other tabs.
    void panelRequested(const QString& id);
    /// The arguments that start a trace: `method_reference`, `type_reference` or `namespace`.
    void traceRequested(const QJsonObject& startArguments);
    /// Opens a saved capture.
    void captureRequested(const QString& path);

    /// The audit log, narrowed to one client.
    void auditRequested(const QString& client);

    void newTabRequested(const playscope::app::ObjectInfo& object);
    /// Opens the hierarchy down to the selected GameObject.
    void hierarchyRequested();
    /// Of a type, or of an object of it.
    void typeRequested(const QString& reference);
    /// Without a method, the person chooses one.
    void invocationRequested(const playscope::app::ObjectInfo& owner, const QString& methodReference);
    void graphRequested(const QString& reference);
    void retentionRequested(const QString& reference);
    void snapshotRequested(const QString& reference);
    void bytesRequested(const QString& reference);
    void watchRequested(const QString& reference, const QString& member);
    /// A watch, after asking for its alarm.
    void alarmRequested(const QString& reference, const QString& member);
};

} // namespace playscope::app
