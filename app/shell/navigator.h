#pragma once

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
};

} // namespace playscope::app
