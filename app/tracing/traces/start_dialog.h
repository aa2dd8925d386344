#pragma once

#include "app/tracing/traces/subject_model.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace playscope::app {

class Banner;
class FilterField;
class TraceSource;
class TreeView;

/// Finds something to trace in a game, and starts the trace. It stays open, with the reason, if that is refused.
class StartTraceDialog : public QDialog {
    Q_OBJECT

public:
    /// The components of `selectedObject`, a GameObject's reference or nothing, are offered as a filter.
    StartTraceDialog(TraceSource& source, const QString& target, const QString& selectedObject, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeOptions();
    void offerComponentsOf(const QString& object);
    void search();
    void showMatches();
    void updateState();
    /// Empty while there is nothing to trace.
    QJsonObject subject() const;
    void start();

    TraceSource& m_source;
    SubjectModel m_subjects;
    QComboBox* m_kind;
    FilterField* m_query;
    TreeView* m_matches;
    QComboBox* m_mode;
    QLineEdit* m_where;
    QSpinBox* m_shortest;
    QComboBox* m_instance;
    Banner* m_refusal;
    QPushButton* m_start = nullptr;
    bool m_starting = false;
    /// Enter was pressed before the matches of the typed text had come.
    bool m_startsWhenFound = false;
};

} // namespace playscope::app
