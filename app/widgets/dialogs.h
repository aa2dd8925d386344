#pragma once

// Dialogs that never wait: each opens over its parent, returns at once, and deletes itself when it closes.

#include <QDialog>

#include <functional>

class QFormLayout;
class QLineEdit;
class QPushButton;

namespace playscope::app {

class Banner;
struct Reply;

/// Asks before something that cannot be undone. Enter and Esc both decline.
void confirm(QWidget* parent, const QString& title, const QString& question, const QString& button,
             std::function<void()> confirmed);

/// Shows a report that is too long for a banner.
void showText(QWidget* parent, const QString& title, const QString& text);

/// A few fields and a button. It stays open until its request has succeeded, so a refused entry can be corrected.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& button);

    void addField(const QString& label, QWidget* field);
    QLineEdit* addText(const QString& label, const QString& prompt = {});
    /// The handler for the request, with this dialog as its receiver. It shows a failure, and closes on a success.
    std::function<void(const Reply&)> awaitReply(std::function<void(const QJsonObject&)> succeeded = {});

signals:
    void submitted();

private:
    QFormLayout* m_form;
    Banner* m_problem;
    QPushButton* m_submit;
};

} // namespace playscope::app
