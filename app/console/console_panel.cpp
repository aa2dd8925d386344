#include "app/console/console_panel.h"

#include "app/console/console_input.h"
#include "app/link/gateway.h"
#include "app/shell/selection.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_box.h"
#include "protocol/state/home.h"

#include <QAction>
#include <QJsonArray>
#include <QJsonDocument>
#include <QToolButton>

#include <utility>

namespace playscope::app {
namespace {

constexpr qsizetype kMaxPrinted = 1000;
constexpr int kMaxConsoleLines = 20'000;

std::filesystem::path consoleHistoryFile()
{
    const Result<Home> home = Home::open();
    return home ? home->data() / "console-history.json" : std::filesystem::path();
}

/// On one line where that is short.
QString textOfScriptValue(const QJsonValue& value)
{
    constexpr qsizetype kMaxLine = 100;
    const QByteArray compact = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    if (compact.size() <= kMaxLine || !(value.isObject() || value.isArray()))
        return QString::fromUtf8(compact.mid(1, compact.size() - 2));
    return QString::fromUtf8(
               (value.isArray() ? QJsonDocument(value.toArray()) : QJsonDocument(value.toObject())).toJson())
        .trimmed();
}

} // namespace

ConsolePanel::ConsolePanel(const Workbench& workbench)
    : m_gateway(workbench.gateway),
      m_targets(workbench.targets),
      m_selection(workbench.selection),
      m_history(consoleHistoryFile()),
      m_output(new TextBox(tr("Console output"))),
      m_input(new ConsoleInput(m_history)),
      m_obstacle(new Banner),
      m_status(new ElidedLabel(Tone::Muted)),
      m_run(addAction(iconOf("play", Tone::Good), tr("&Run"))),
      m_insertSelection(addAction(iconOf("object"), tr("&Insert the Selected Object")))
{
    QAction* reset = addAction(iconOf("refresh"), tr("Forget &Variables"));
    QAction* clear = addAction(iconOf("sweep"), tr("&Clear"));
    QAction* forget = addAction(tr("Clear &History"));
    m_output->setMaximumBlockCount(kMaxConsoleLines);
    m_output->setPlaceholderText(tr("Scripts reach the game's C# through CS, and their variables last. Enter runs, "
                                    "Shift+Enter adds a line, Up recalls, and Ctrl+Space completes."));
    QBoxLayout* top = addBar(column());
    top->addWidget(m_status, 1);
    for (QAction* action : {m_insertSelection, reset, clear})
        top->addWidget(toolButton(action));
    column()->addWidget(m_obstacle);
    column()->addWidget(m_output, 1);
    QBoxLayout* bottom = addBar(column());
    bottom->addWidget(m_input, 1);
    bottom->addWidget(textButton(m_run), 0, Qt::AlignBottom);
    setFocusProxy(m_input);

    connect(m_run, &QAction::triggered, this, &ConsolePanel::run);
    connect(m_input, &ConsoleInput::submitted, this, &ConsolePanel::run);
    connect(m_input, &ConsoleInput::namesWanted, this, &ConsolePanel::complete);
    connect(m_insertSelection, &QAction::triggered, this, [this] {
        m_input->insertPlainText(QStringLiteral("playscope.object(\"%1\")").arg(m_selection.reference()));
        m_input->setFocus();
    });
    connect(reset, &QAction::triggered, this, [this] {
        if (const Target* target = m_targets.current())
            m_resets.insert(target->id);
        print(Tone::Muted, tr("The next script starts without the variables of earlier ones."));
    });
    connect(clear, &QAction::triggered, this, [this] {
        m_printed.clear();
        m_output->showText({});
    });
    connect(forget, &QAction::triggered, this, [this] { m_history.clear(); });
    connect(&m_targets, &TargetModel::availabilityChanged, this, &ConsolePanel::updateState);
    connect(&m_selection, &Selection::changed, this, &ConsolePanel::updateState);
    updateState();
}

void ConsolePanel::updateState()
{
    const std::optional<Obstacle> obstacle = m_targets.obstacle();
    if (obstacle)
        m_obstacle->present(Tone::Warning, obstacle->sentence());
    else
        m_obstacle->hide();
    m_run->setEnabled(!obstacle && !m_isRunning);
    m_insertSelection->setEnabled(!m_selection.reference().isEmpty());
}

void ConsolePanel::run()
{
    if (!m_run->isEnabled() || m_input->toPlainText().trimmed().isEmpty())
        return;
    const QString code = m_input->take();
    const Target& target = *m_targets.current();
    m_output->scrollToEnd();
    if (const QString last = std::exchange(m_lastTarget, target.id); !last.isEmpty() && last != target.id)
        print(Tone::Muted, tr("Now in %1, which has variables of its own.").arg(target.name.simplified()));
    print(Tone::Accent, QStringLiteral("› ") + QString(code).replace(u'\n', QStringLiteral("\n  ")));
    m_isRunning = true;
    m_status->setLine(tr("Running…"));
    updateState();
    m_gateway.call("js_eval",
                   {{"target", target.id}, {"code", code}, {"mode", "console"}, {"reset", m_resets.remove(target.id)}},
                   this, [this](const Reply& reply) {
                       m_isRunning = false;
                       m_status->setLine({});
                       if (reply.ok())
                           showResult(reply.result);
                       else
                           print(Tone::Bad, tr("Failed. %1").arg(reply.message));
                       updateState();
                   });
}

void ConsolePanel::showResult(const QJsonObject& result)
{
    for (const QJsonValue log : result["logs"].toArray()) {
        const QString level = log["level"].toString();
        const Tone tone = level == "error" ? Tone::Bad : (level == "warn" ? Tone::Warning : Tone::Muted);
        print(tone, QStringLiteral("[%1] %2").arg(level, log["text"].toString()));
    }
    if (result.contains("value"))
        print(Tone::Normal, textOfScriptValue(result["value"]));
    else
        print(Tone::Muted, result["kind"].toString());
    m_status->setLine(tr("Accesses: %1 · Calls and writes: %2 · Main thread held: %3 ms")
                          .arg(countText(result["accesses"].toInteger()), countText(result["changes"].toInteger()),
                               locale().toString(result["lease"]["held_ms"].toDouble(), 'f', 1)));
}

void ConsolePanel::complete(const QString& question, const QString& word)
{
    if (m_targets.obstacle())
        return;
    m_gateway.call("complete_script", {{"target", m_targets.current()->id}, {"code", QString(question + word)}}, this,
                   [this, question](const Reply& reply) {
                       m_input->offer(question, reply.result["names"].toVariant().toStringList());
                   });
}

void ConsolePanel::print(Tone tone, const QString& text)
{
    m_printed.append({tone, text});
    if (m_printed.size() > kMaxPrinted)
        m_printed.removeFirst();
    m_output->addText(text, tone);
}

void ConsolePanel::changeEvent(QEvent* event)
{
    Panel::changeEvent(event);
    if (event->type() != QEvent::PaletteChange || m_printed.isEmpty())
        return;
    m_output->showText({});
    for (const auto& [tone, text] : std::as_const(m_printed))
        m_output->addText(text, tone);
}

} // namespace playscope::app
