#pragma once

#include "app/tracing/source/trace_source.h"

#include <QDialog>

namespace playscope::app {

class ElidedLabel;
class FigureTable;
class ScopeChooser;

/// Compares two open captures or traces, method by method.
class CompareDialog : public QDialog {
    Q_OBJECT

public:
    /// `openCapture` asks for captures to open.
    CompareDialog(TraceSource& source, QAction* openCapture, QWidget* parent);
    ~CompareDialog() override;

private:
    void chooseSides();
    void compare();
    void take(const Reply& reply);

    TraceSource& m_source;
    LiveQuery m_query;
    ScopeChooser* m_before;
    ScopeChooser* m_after;
    FigureTable* m_table;
    ElidedLabel* m_summary;
};

} // namespace playscope::app
