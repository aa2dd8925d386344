#include "app/targets/doctor_dialog.h"

#include "app/language/terms.h"
#include "app/link/command_runner.h"
#include "app/widgets/controls.h"
#include "app/widgets/tab_order.h"

#include <QClipboard>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QJsonObject>
#include <QPushButton>
#include <QScrollArea>

namespace playscope::app {
namespace {

/// Problems come first, then notes.
QWidget* findingsPage(const QJsonArray& findings, QStringList& report)
{
    auto* page = new QWidget;
    auto* grid = new QGridLayout(page);
    grid->setHorizontalSpacing(em(0.7));
    grid->setVerticalSpacing(em(0.6));
    int row = 0;
    for (const auto& [status, icon] : {std::pair{"problem", iconOf("warning", Tone::Bad)},
                                       {"note", iconOf("info", Tone::Accent)},
                                       {"ok", iconOf("check", Tone::Good)}}) {
        for (const QJsonValue finding : findings) {
            if (finding["status"] != status)
                continue;
            auto* sign = new QLabel;
            sign->setPixmap(icon.pixmap(em(1.1)));
            sign->setAccessibleName(termText(status));
            const QString word = finding["topic"].toString();
            const QString shown = termText(word);
            QLabel* topic = plainLabel(shown.left(1).toUpper() + shown.mid(1));
            topic->setFont(boldFont());
            QLabel* text = plainLabel(finding["text"].toString());
            text->setWordWrap(true);
            text->setMinimumWidth(em(10));
            text->setAlignment(Qt::AlignTop);
            text->setTextInteractionFlags(Qt::TextSelectableByMouse);
            grid->addWidget(sign, row, 0, Qt::AlignTop);
            grid->addWidget(topic, row, 1, Qt::AlignTop);
            grid->addWidget(text, row++, 2);
            report << QStringList{status, word, text->text()}.join(u'\t');
        }
    }
    grid->setColumnStretch(2, 1);
    grid->setRowStretch(row, 1);
    return page;
}

} // namespace

DoctorDialog::DoctorDialog(QWidget* parent, CommandRunner& commands, const QString& title, const QString& executable)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Doctor: %1").arg(title));
    auto* area = new QScrollArea;
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(plainLabel(tr("Looking…"), Tone::Muted));
    auto* problem = new Banner;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* copy = buttons->addButton(tr("Copy Report"), QDialogButtonBox::ActionRole);
    copy->setEnabled(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* column = new QVBoxLayout(this);
    column->addWidget(problem);
    column->addWidget(area, 1);
    column->addWidget(buttons);
    tabAsLaidOut(*this);
    resize(em(50), em(28));

    QStringList arguments{"doctor", "--json"};
    if (!executable.isEmpty())
        arguments << executable;
    commands.run(arguments, this, [=](const CommandOutcome& outcome) {
        QStringList report;
        area->setWidget(findingsPage(outcome.array(), report));
        if (!outcome.ok)
            problem->present(Tone::Bad, outcome.errors);
        copy->setEnabled(outcome.ok);
        QObject::connect(copy, &QPushButton::clicked, copy,
                         [report] { QGuiApplication::clipboard()->setText(report.join(u'\n')); });
    });
}

} // namespace playscope::app
