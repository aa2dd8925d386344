#pragma once

#include "app/inspector/value.h"

#include <QWidget>

class QBoxLayout;

namespace playscope::app {

/// Edits one value object in its row. It is filled once, so a live update cannot disturb the person's typing.
class ValueEditor : public QWidget {
    Q_OBJECT

public:
    ValueEditor(const QJsonObject& value, QWidget* parent);

    /// What to write, as InspectorModel takes it; nothing if the person has changed nothing since the last time.
    std::optional<QJsonValue> takeEdit();
    /// A string that is not exact stays read-only until it is given the whole of itself.
    void setWholeText(const QJsonObject& value);

signals:
    /// There is an edit that should take effect now.
    void chosen();
    /// The person is done: a choice was made, or the focus went elsewhere.
    void finished();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addText(const QJsonObject& value, EditorKind kind);
    void addChoice(const QJsonObject& value);
    void addFlags(const QJsonObject& value);
    void addParts(const QJsonObject& value);

    QBoxLayout* m_row;
    std::optional<QJsonValue> m_edit;
};

} // namespace playscope::app
