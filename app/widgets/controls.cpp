#include "app/widgets/controls.h"

#include "app/language/terms.h"

#include <QAccessible>
#include <QAction>
#include <QBoxLayout>
#include <QJsonDocument>
#include <QJsonObject>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTimer>
#include <QToolButton>

#include <algorithm>

namespace playscope::app {
namespace {

void setUpLabel(QLabel* label, Tone tone)
{
    label->setTextFormat(Qt::PlainText);
    if (tone == Tone::Muted)
        label->setForegroundRole(QPalette::PlaceholderText);
    else if (tone == Tone::Accent)
        label->setForegroundRole(QPalette::Link);
}

bool isInvisible(char32_t character)
{
    const QChar::Category category = QChar::category(character);
    return category == QChar::Other_Format || category == QChar::Separator_Line ||
           category == QChar::Separator_Paragraph || (category == QChar::Other_Control && character != '\n');
}

} // namespace

QLabel* plainLabel(const QString& text, Tone tone)
{
    auto* label = new QLabel;
    setUpLabel(label, tone);
    label->setText(text);
    return label;
}

QPlainTextEdit* codeBox()
{
    auto* box = new QPlainTextEdit;
    box->setReadOnly(true);
    box->setFont(codeFont());
    box->setTabChangesFocus(true);
    return box;
}

QToolButton* toolButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    const auto relabel = [button, action] {
        button->setText(withoutMnemonic(button->text(), *action));
        button->setToolTip(withoutMnemonic(button->toolTip(), *action));
    };
    relabel();
    QObject::connect(action, &QAction::changed, button, relabel);
    button->setAutoRaise(true);
    return button;
}

QToolButton* textButton(QAction* action)
{
    QToolButton* button = toolButton(action);
    button->setAutoRaise(false);
    button->setToolButtonStyle(action->icon().isNull() ? Qt::ToolButtonTextOnly : Qt::ToolButtonTextBesideIcon);
    button->setMinimumHeight(std::max(em(1.7), button->sizeHint().height()));
    return button;
}

QProgressBar* busyBar()
{
    auto* bar = new QProgressBar;
    bar->setAccessibleName(Banner::tr("Working"));
    bar->setRange(0, 0);
    bar->setFixedSize(em(3.5), em(0.6));
    return bar;
}

QBoxLayout* newPane()
{
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QSplitter* sideBySide(const QList<std::pair<QWidget*, int>>& panes)
{
    auto* splitter = new QSplitter;
    splitter->setChildrenCollapsible(false);
    QList<int> sizes;
    for (const auto& [pane, percentage] : panes) {
        splitter->addWidget(pane);
        sizes << em(percentage);
    }
    splitter->setSizes(sizes);
    return splitter;
}

QBoxLayout* addBar(QBoxLayout* panelLayout)
{
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(em(0.5), em(0.35), em(0.5), em(0.35));
    bar->setSpacing(em(0.4));
    panelLayout->addLayout(bar);
    return bar;
}

QString readableJson(const QJsonObject& object)
{
    QString readable;
    const QList<uint> characters = QString::fromUtf8(QJsonDocument(object).toJson()).trimmed().toUcs4();
    for (const char32_t character : characters) {
        for (const char16_t unit : QChar::fromUcs4(character)) {
            if (isInvisible(character))
                readable += QStringLiteral("\\u%1").arg(static_cast<uint>(unit), 4, 16, QChar('0'));
            else
                readable += QChar(unit);
        }
    }
    return readable;
}

ElidedLabel::ElidedLabel(Tone tone)
{
    setUpLabel(this, tone);
}

void ElidedLabel::setLine(const QString& line)
{
    setText(line.simplified());
    setToolTip(plainToolTip(line));
}

QSize ElidedLabel::minimumSizeHint() const
{
    return {0, fontMetrics().height()};
}

void ElidedLabel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter(this).drawText(rect(), static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

FilterField::FilterField(const QString& prompt)
{
    constexpr int kPauseMs = 300;
    constexpr int kLongestQuery = 256;
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    setClearButtonEnabled(true);
    setMaxLength(kLongestQuery);
    findChild<QToolButton*>()->setAccessibleName(tr("Clear"));
    addAction(iconOf("search"), LeadingPosition)->setText(prompt);

    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    connect(this, &QLineEdit::textChanged, pause,
            [pause](const QString& typed) { pause->start(typed.isEmpty() ? 0 : kPauseMs); });
    connect(this, &QLineEdit::returnPressed, pause, [pause] { pause->start(0); });
    connect(pause, &QTimer::timeout, this, [this] { emit filterChanged(text().trimmed()); });
}

void FilterField::offerRegex()
{
    m_regex = addAction(iconOf("regex"), TrailingPosition);
    m_regex->setText(tr("Regular Expression"));
    m_regex->setCheckable(true);
    connect(m_regex, &QAction::toggled, this, [this] { emit filterChanged(text().trimmed()); });
    connect(this, &FilterField::filterChanged, this, &FilterField::showRegexState);
}

TextFilter FilterField::filter() const
{
    const bool isRegex = m_regex && m_regex->isChecked();
    return TextFilter(text().trimmed(), isRegex ? TextFilter::Syntax::Regex : TextFilter::Syntax::Text);
}

void FilterField::showRegexState()
{
    const QString problem = filter().problem();
    const QString complaint = problem.isEmpty() ? QString() : tr("This is no regular expression: %1").arg(problem);
    setFont(m_regex->isChecked() ? codeFont() : QFont());
    setAccessibleDescription(complaint);
    m_regex->setToolTip(plainToolTip(complaint));
    m_regex->setIcon(problem.isEmpty() ? iconOf("regex", m_regex->isChecked() ? Tone::Accent : Tone::Muted)
                                       : iconOf("warning", Tone::Bad));
}

void FilterField::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

Banner::Banner() : m_message(plainLabel()), m_button(new QPushButton(tr("Dismiss")))
{
    m_message->setWordWrap(true);
    m_message->setMinimumWidth(em(4));
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    connect(m_button, &QPushButton::clicked, this, &Banner::buttonClicked);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(em(2.2), em(0.45), em(0.5), em(0.45));
    row->addWidget(m_message, 1);
    row->addWidget(m_button);
    hide();
}

void Banner::present(Tone tone, const QString& message, const QString& buttonText)
{
    constexpr qsizetype kLongest = 1200;
    const QString shown = message.size() > kLongest ? message.left(kLongest) + u'…' : message;
    const bool isNews = isHidden() || shown != text();
    m_tone = tone;
    m_message->setText(shown);
    if (!buttonText.isEmpty())
        m_button->setText(buttonText);
    m_button->setVisible(!buttonText.isEmpty());
    show();
    update();
    if (isNews && isVisible()) {
        QAccessibleEvent alert(m_message, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

void Banner::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), blend(palette().color(QPalette::Base), colorOf(m_tone), 0.16F));
    iconOf(m_tone == Tone::Warning || m_tone == Tone::Bad ? "warning" : "info", m_tone)
        .paint(&painter, QRect(em(0.6), 0, em(1.1), height()));
}

} // namespace playscope::app
