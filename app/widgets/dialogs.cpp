#include "app/widgets/dialogs.h"

#include "app/link/gateway.h"
#include "app/widgets/controls.h"
#include "app/widgets/tab_order.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace playscope::app {

void confirm(QWidget* parent, const QString& title, const QString& question, const QString& button,
             std::function<void()> confirmed)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setIconPixmap(iconOf("warning", Tone::Warning).pixmap(em(2.5)));
    box->setTextFormat(Qt::PlainText);
    box->setText(question);
    const QPushButton* proceed = box->addButton(button, QMessageBox::DestructiveRole);
    box->setDefaultButton(box->addButton(QMessageBox::Cancel));
    QObject::connect(proceed, &QPushButton::clicked, parent, std::move(confirmed));
    box->open();
}

void showText(QWidget* parent, const QString& title, const QString& text)
{
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    QPlainTextEdit* box = codeBox();
    box->setAccessibleName(title);
    box->setPlainText(text);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(box);
    column->addWidget(buttons);
    dialog->resize(em(50), em(22));
    dialog->open();
}

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& explanation, const QString& button)
    : QDialog(parent), m_form(new QFormLayout), m_problem(new Banner), m_submit(new QPushButton(button))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QLabel* text = plainLabel(explanation, Tone::Muted);
    text->setWordWrap(true);
    text->setMinimumWidth(em(26));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_submit, QDialogButtonBox::AcceptRole);

    auto* column = new QVBoxLayout(this);
    column->setSpacing(em(0.7));
    column->setSizeConstraint(QLayout::SetFixedSize);
    column->addWidget(text);
    column->addLayout(m_form);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    tabAsLaidOut(*this);
    m_submit->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &FormDialog::submitted);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::addField(const QString& label, QWidget* field)
{
    QLabel* caption = plainLabel(label);
    m_form->addRow(caption, field);
    if (!label.isEmpty()) {
        field->setAccessibleName(label);
        // On Linux a screen reader names a combo box by its value, and learns its label only this way.
        caption->setBuddy(field);
    }
    tabAsLaidOut(*this);
    if (m_form->rowCount() == 1)
        field->setFocus();
}

QLineEdit* FormDialog::addText(const QString& label, const QString& prompt)
{
    auto* field = new QLineEdit;
    field->setPlaceholderText(prompt);
    addField(label, field);
    return field;
}

std::function<void(const Reply&)> FormDialog::awaitReply(std::function<void(const QJsonObject&)> succeeded)
{
    m_submit->setEnabled(false);
    return [this, succeeded = std::move(succeeded)](const Reply& reply) {
        m_submit->setEnabled(true);
        if (!reply.ok()) {
            m_problem->present(Tone::Bad, reply.message);
            return;
        }
        accept();
        if (succeeded)
            succeeded(reply.result);
    };
}

} // namespace playscope::app
