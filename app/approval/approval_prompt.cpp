#include "app/approval/approval_prompt.h"

#include "app/approval/approval_queue.h"
#include "app/language/terms.h"
#include "app/widgets/controls.h"

#include <QApplication>
#include <QFormLayout>
#include <QJsonArray>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace playscope::app {
namespace {

constexpr int kArmingMs = 1000;
constexpr int kTickMs = 250;
constexpr qsizetype kLongestSummary = 400;

} // namespace

ApprovalPrompt::ApprovalPrompt(ApprovalQueue& queue, QWidget* parent)
    : QDialog(parent),
      m_queue(queue),
      m_client(new ElidedLabel),
      m_target(new ElidedLabel),
      m_tool(new ElidedLabel),
      m_capabilities(new ElidedLabel),
      m_summary(plainLabel()),
      m_arguments(codeBox()),
      m_countdown(plainLabel({}, Tone::Muted)),
      m_allow(new QPushButton(tr("Allow once"))),
      m_allowLonger(new QPushButton(tr("Allow this call"))),
      m_refuse(new QPushButton(tr("Refuse")))
{
    setWindowTitle(tr("A client asks for permission"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    m_summary->setFont(boldFont(1.15));
    m_summary->setWordWrap(true);
    m_summary->setMinimumWidth(em(30));
    m_arguments->setAccessibleName(tr("Arguments"));

    auto* facts = new QFormLayout;
    facts->setHorizontalSpacing(em());
    facts->setVerticalSpacing(em(0.35));
    facts->addRow(plainLabel(tr("Client"), Tone::Muted), m_client);
    facts->addRow(plainLabel(tr("Target"), Tone::Muted), m_target);
    facts->addRow(plainLabel(tr("Tool"), Tone::Muted), m_tool);
    facts->addRow(plainLabel(tr("Needs"), Tone::Muted), m_capabilities);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_countdown, 1);
    buttons->addWidget(m_allowLonger);
    buttons->addWidget(m_allow);
    buttons->addWidget(m_refuse);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(em(1.2), em(1.2), em(1.2), em(1.2));
    column->setSpacing(em(0.8));
    column->addWidget(m_summary);
    column->addLayout(facts);
    column->addWidget(m_arguments, 1);
    column->addLayout(buttons);
    resize(em(40), em(24));

    auto* times = new QMenu(m_allowLonger);
    times->addAction(tr("For 5 Minutes"), this, [this] { m_queue.answer(true, {{"minutes", 5}}); });
    times->addAction(tr("For an Hour"), this, [this] { m_queue.answer(true, {{"minutes", 60}}); });
    times->addAction(tr("Always"), this, [this] { m_queue.answer(true, {{"always", true}}); });
    m_allowLonger->setMenu(times);
    m_allowLonger->setToolTip(tr("This game, tool and arguments, for this token or else for every client that comes "
                                 "the same way. The Permission Matrix lists such calls."));
    for (QPushButton* button : {m_allow, m_allowLonger}) {
        button->setAutoDefault(false);
        button->installEventFilter(this);
    }
    m_refuse->setDefault(true);
    m_arming.setSingleShot(true);
    connect(&m_arming, &QTimer::timeout, this, [this] {
        m_allow->setEnabled(true);
        m_allowLonger->setEnabled(true);
    });
    connect(&m_tick, &QTimer::timeout, this, &ApprovalPrompt::updateCountdown);
    connect(m_allow, &QPushButton::clicked, this, [this] { m_queue.answer(true); });
    connect(m_refuse, &QPushButton::clicked, this, &ApprovalPrompt::reject);
    connect(&queue, &ApprovalQueue::frontChanged, this, &ApprovalPrompt::showFront);
    connect(&queue, &ApprovalQueue::countChanged, this, &ApprovalPrompt::updateCountdown);
    showFront();
}

void ApprovalPrompt::reject()
{
    m_queue.answer(false);
}

bool ApprovalPrompt::eventFilter(QObject* watched, QEvent* event)
{
    const bool isPress = event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    if (isPress && !m_allow->isEnabled())
        disarm();
    return QDialog::eventFilter(watched, event);
}

void ApprovalPrompt::showEvent(QShowEvent* event)
{
    // It comes back with a restored window, perhaps under a click that was meant for that.
    disarm();
    QDialog::showEvent(event);
}

void ApprovalPrompt::showFront()
{
    disarm();
    if (m_queue.requests().isEmpty()) {
        m_tick.stop();
        hide();
        return;
    }

    const QJsonObject& request = m_queue.requests().first().facts;
    QString summary = request["summary"].toString().simplified();
    if (summary.size() > kLongestSummary)
        summary = summary.left(kLongestSummary) + u'…';
    m_summary->setText(summary.isEmpty() ? tr("Run %1").arg(request["tool"].toString()) : summary);
    // A client chooses its own name, so the way that it came in goes first.
    QStringList client{request["origin"].toString(), request["client"].toString()};
    client.removeDuplicates();
    m_client->setLine(client.join(QStringLiteral(" · ")));
    m_target->setLine(tr("%1 (%2)").arg(request["target_name"].toString(), request["target"].toString()));
    m_tool->setLine(request["tool"].toString());
    m_capabilities->setLine(termsText(request["capabilities"].toVariant().toStringList()));
    m_arguments->setPlainText(readableJson(request["arguments"].toObject()));
    m_tick.start(kTickMs);
    updateCountdown();
    show();
    QApplication::alert(parentWidget() && parentWidget()->isVisible() ? parentWidget() : this);
}

void ApprovalPrompt::disarm()
{
    m_refuse->setFocus();
    m_allow->setEnabled(false);
    m_allowLonger->setEnabled(false);
    m_allowLonger->menu()->close();
    m_arming.start(kArmingMs);
}

void ApprovalPrompt::updateCountdown()
{
    const auto& requests = m_queue.requests();
    if (requests.isEmpty())
        return;
    const QString countdown = tr("Refused in %1 s").arg((requests.first().deadline.remainingTime() + 999) / 1000);
    m_countdown->setText(
        requests.size() == 1 ? countdown : tr("%1 · %2 more waiting").arg(countdown, countText(requests.size() - 1)));
}

} // namespace playscope::app
