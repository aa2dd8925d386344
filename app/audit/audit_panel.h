#pragma once

#include "app/audit/audit_model.h"
#include "app/shell/panel.h"

class QPlainTextEdit;

namespace playscope::app {

class ElidedLabel;
class TreeView;

class AuditPanel : public Panel {
    Q_OBJECT

public:
    explicit AuditPanel(const Workbench& workbench);

private:
    QWidget* makeScopeChooser();
    void setUpView();
    void updateState();
    void showDetail();

    AuditModel m_log;
    AuditFilter m_shown;
    TreeView* m_view;
    QPlainTextEdit* m_detail;
    ElidedLabel* m_count;
    QAction* m_follow;
    QAction* m_loadOlder;
};

} // namespace playscope::app
