#include "app/start/start_page.h"

#include "app/language/terms.h"
#include "app/widgets/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPushButton>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTimer>

namespace playscope::app {
namespace {

class Card : public QWidget {
public:
    explicit Card(const QString& icon) : m_icon(iconOf(icon, Tone::Accent)) {}

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(palette().color(QPalette::Mid));
        painter.setBrush(palette().base());
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), em(0.5), em(0.5));
        m_icon.paint(&painter, QRect(em(1.1), em(1), em(1.7), em(1.7)));
    }

private:
    QIcon m_icon;
};

/// How to name the program in a shell: in full, unless the PATH leads to this very one.
QString shellWord(QString command)
{
    if (QFileInfo(QStandardPaths::findExecutable("playscope")) == QFileInfo(command))
        return "playscope";
    static const QRegularExpression kSpecial(R"([^\w./+-])");
    return command.contains(kSpecial) ? u'\'' + command.replace(u'\'', QStringLiteral("'\\''")) + u'\'' : command;
}

QPushButton* buttonFor(QAction* action)
{
    auto* button = new QPushButton(withoutMnemonic(action->iconText(), *action));
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    return button;
}

} // namespace

StartPage::StartPage(const QString& command, QAction* runDemo, QAction* showPanels)
{
    auto* page = new QVBoxLayout;
    page->setSpacing(em(0.8));
    page->addStretch(2);

    auto* logo = new QLabel;
    logo->setPixmap(iconOf("logo").pixmap(QSize(em(4), em(4)), devicePixelRatio()));
    QLabel* name = plainLabel(QStringLiteral("Playscope"));
    name->setFont(boldFont(2.2));
    auto* titles = new QVBoxLayout;
    titles->setSpacing(0);
    titles->addWidget(name);
    titles->addWidget(
        plainLabel(tr("Look inside a running Unity game, by hand or through an AI client."), Tone::Muted));
    auto* heading = new QHBoxLayout;
    heading->addWidget(logo);
    heading->addLayout(titles, 1);
    page->addLayout(heading);
    page->addSpacing(em(0.6));

    QBoxLayout* demo = addCard(page, "play", tr("Try the demo"),
                               tr("A small game to practise on: browse its scene, edit a value and watch it react."));
    QPushButton* run = buttonFor(runDemo);
    run->setDefault(true);
    demo->addWidget(run, 0, Qt::AlignLeft);

    const QString playscope = shellWord(command);
    QBoxLayout* own = addCard(page, "terminal", tr("Inspect your own game"),
                              tr("Start it from a terminal, with its executable for GAME. It appears here by itself."));
    addCopyable(own, tr("Launch"), playscope + " launch -- GAME");
    own->addWidget(panelButton(tr("Find Installed and Running Games"), "targets"), 0, Qt::AlignLeft);

    QBoxLayout* client =
        addCard(page, "plug", tr("Connect an MCP client"),
                tr("A client can read, and must ask you before it changes anything, until you say otherwise. "
                   "Over HTTP it also needs a token."));
    addCopyable(client, tr("stdio"), playscope + " stdio");
    m_url = addCopyable(client, tr("HTTP"), {});
    m_url->setPlaceholderText(tr("Waiting for the gateway…"));
    addCopyable(client, tr("Token"), playscope + " token create NAME");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(panelButton(tr("Set Up a Client"), "client_setup"));
    buttons->addWidget(buttonFor(showPanels));
    buttons->addStretch();
    client->addLayout(buttons);
    page->addStretch(3);

    auto* content = new QWidget;
    content->setLayout(page);
    content->setMaximumWidth(em(50));
    auto* centred = new QWidget;
    auto* row = new QHBoxLayout(centred);
    row->addStretch();
    row->addWidget(content, 1);
    row->addStretch();
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setWidget(centred);
    setFocusProxy(run);
}

void StartPage::setMcpUrl(const QString& url)
{
    m_url->setText(url);
}

QWidget* StartPage::panelButton(const QString& text, const QString& id)
{
    auto* button = new QPushButton(text);
    connect(button, &QPushButton::clicked, this, [this, id] { emit panelRequested(id); });
    return button;
}

QBoxLayout* StartPage::addCard(QBoxLayout* page, const QString& icon, const QString& title, const QString& text)
{
    auto* card = new Card(icon);
    auto* lines = new QVBoxLayout(card);
    lines->setContentsMargins(em(3.8), em(1.1), em(1.2), em(1.1));
    lines->setSpacing(em(0.5));
    QLabel* heading = plainLabel(title);
    heading->setFont(boldFont(1.2));
    QLabel* explanation = plainLabel(text, Tone::Muted);
    explanation->setWordWrap(true);
    lines->addWidget(heading);
    lines->addWidget(explanation);
    page->addWidget(card);
    return lines;
}

QLineEdit* StartPage::addCopyable(QBoxLayout* card, const QString& label, const QString& text)
{
    QLabel* caption = plainLabel(label);
    caption->setMinimumWidth(em(3.4));
    auto* field = new QLineEdit(text);
    field->setReadOnly(true);
    field->setFont(codeFont());
    field->setAccessibleName(label);
    QAction* copy = field->addAction(iconOf("copy"), QLineEdit::TrailingPosition);
    copy->setText(tr("Copy"));
    connect(copy, &QAction::triggered, field, [field, copy] {
        QGuiApplication::clipboard()->setText(field->text());
        copy->setIcon(iconOf("check", Tone::Good));
        QTimer::singleShot(1500, copy, [copy] { copy->setIcon(iconOf("copy")); });
    });

    auto* row = new QHBoxLayout;
    row->addWidget(caption);
    row->addWidget(field, 1);
    card->addLayout(row);
    return field;
}

} // namespace playscope::app
