#pragma once

#include <QDialog>
#include <QTimer>

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace playscope::app {

class ApprovalQueue;
class ElidedLabel;

/// Puts the oldest waiting call before the person, and leaves the rest of the workbench usable.
///
/// Input that was meant for something else must not approve a call. So the prompt does not take the keyboard, Allow
/// has no shortcut and is never the default, and it stays disabled until each request has been up, unclicked, for a
/// moment.
class ApprovalPrompt : public QDialog {
    Q_OBJECT

public:
    ApprovalPrompt(ApprovalQueue& queue, QWidget* parent);

    /// Esc and closing the window refuse.
    void reject() override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void showFront();
    void disarm();
    void updateCountdown();

    ApprovalQueue& m_queue;
    ElidedLabel* m_client;
    ElidedLabel* m_target;
    ElidedLabel* m_tool;
    ElidedLabel* m_capabilities;
    QLabel* m_summary;
    QPlainTextEdit* m_arguments;
    QLabel* m_countdown;
    QPushButton* m_allow;
    QPushButton* m_allowLonger;
    QPushButton* m_refuse;
    QTimer m_arming;
    QTimer m_tick;
};

} // namespace playscope::app
