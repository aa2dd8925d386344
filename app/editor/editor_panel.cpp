#include "app/editor/editor_panel.h"

#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/row_filter.h"
#include "protocol/target.h"
#include "protocol/verdicts.h"

#include <QAction>
#include <QCheckBox>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {

EditorPanel::EditorPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_status(workbench.gateway),
      m_messages(workbench.gateway),
      m_messageView(new ListingView(tr("Compiler messages"), m_messages, m_messageModel, workbench.targets)),
      m_sceneView(new TreeView(tr("Open scenes"))),
      m_state(new ElidedLabel),
      m_notice(new Banner),
      m_failure(new Banner),
      m_play(addAction({}, this,
                       [this] { send("unity_play_control", {{"action", isSet("is_playing") ? "stop" : "play"}}); })),
      m_pause(addAction({}, this,
                        [this] { send("unity_play_control", {{"action", isSet("is_paused") ? "resume" : "pause"}}); })),
      m_step(
          addAction(iconOf("step"), tr("S&tep"), this, [this] { send("unity_play_control", {{"action", "step"}}); })),
      m_compile(addAction(iconOf("refresh"), tr("&Compile"), this, [this] { send("refresh_project", {}); })),
      m_open(addAction(tr("&Open Scene…"), this, &EditorPanel::openScene)),
      m_save(addAction(tr("Sa&ve Scene"), this, &EditorPanel::saveScene))
{
    m_compile->setToolTip(tr("Import what has changed on disk, and compile it"));
    m_state->setAccessibleName(tr("The Editor's state"));
    m_messageView->setColumnShares({28});
    m_messageView->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_messageView->setNoneText(tr("No errors or warnings"), tr("Compile looks for edits that Unity has not seen yet."));
    m_messageView->setIdleText(tr("This target is no Editor"), tr("Choose one in the Targets panel."));
    m_sceneView->setModel(&m_sceneModel);
    m_sceneView->setRootIsDecorated(false);

    QBoxLayout* bar = addBar(column());
    for (QAction* action : {m_play, m_pause, m_step, m_compile}) {
        QToolButton* button = textButton(action);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        bar->addWidget(button);
    }
    bar->addSpacing(em(0.5));
    bar->addWidget(m_state, 1);
    bar->addWidget(new RowFilter(*m_messageView, tr("Filter messages")), 1);
    bar->addWidget(textButton(m_open));
    bar->addWidget(textButton(m_save));
    column()->addWidget(m_notice);
    column()->addWidget(sideBySide({{m_messageView, 70}, {m_sceneView, 30}}), 1);
    column()->addWidget(m_failure);

    connect(m_failure, &Banner::buttonClicked, m_failure, &QWidget::hide);
    connect(m_notice, &Banner::buttonClicked, this,
            [this] { send("set_background_execution", {{"mode", "managed"}}); });
    connect(&m_status, &Listing::changed, this, &EditorPanel::showState);
    connect(&m_messages, &Listing::changed, this, [this] { m_messageModel.setRecords(m_messages.items("messages")); });
    connect(m_sceneView->selectionModel(), &QItemSelectionModel::selectionChanged, this, &EditorPanel::showState,
            Qt::QueuedConnection);
    connect(m_messageView, &TreeView::rowsShown, this, [this](const VisibleRows& rows) {
        if (std::exchange(m_isOnScreen, !rows.isEmpty()) != m_isOnScreen)
            showState();
    });
    connect(&workbench.targets, &TargetModel::currentChanged, this, &EditorPanel::showTarget);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &EditorPanel::showState);
    showTarget();
}

void EditorPanel::showTarget()
{
    constexpr int kStatusIntervalMs = 250;
    constexpr int kMessagesIntervalMs = 1000;
    const Target* target = m_workbench.targets.current();
    const bool isEditor = target && target->isEditor;
    const QJsonObject arguments{{"target", isEditor ? target->id : QString()}};
    m_failure->hide();
    m_status.ask(isEditor ? Query{"editor_status", arguments, kStatusIntervalMs} : Query());
    m_messages.ask(isEditor ? Query{"get_compiler_messages", arguments, kMessagesIntervalMs} : Query());
    showState();
}

void EditorPanel::showState()
{
    const Target* target = m_workbench.targets.current();
    const bool isThere = target && target->isEditor && target->state != TargetState::Exited;
    m_status.setActive(isThere && m_isOnScreen);
    const bool isLive = isThere && m_isOnScreen && m_status.failure().ok() && m_status.fact("busy_reason").isString();
    const bool isReady = isLive && !m_workbench.targets.obstacle();
    const bool isIdle = isReady && m_status.fact("busy_reason") == "idle";
    const bool isPlaying = isLive && isSet("is_playing");

    m_state->setLine(isLive ? stateText() : QString());
    m_sceneModel.setRecords(m_status.items("scenes"), "path");
    m_sceneModel.setStale(!isReady);
    m_sceneView->setEmptyText(isThere ? tr("Loading…") : tr("No Editor"),
                              isThere ? QString() : tr("Add one with: playscope editor install PROJECT"));
    showNotice(isLive);

    m_play->setText(isPlaying ? tr("&Stop") : tr("&Play"));
    m_play->setIcon(isPlaying ? iconOf("stop", Tone::Accent) : iconOf("play"));
    m_play->setEnabled(isPlaying ? isReady : isIdle && !isSet("script_compilation_failed"));
    m_pause->setText(isPlaying && isSet("is_paused") ? tr("&Resume") : tr("P&ause"));
    m_pause->setIcon(isPlaying && isSet("is_paused") ? iconOf("play", Tone::Accent) : iconOf("pause"));
    m_pause->setEnabled(isReady && isPlaying);
    m_step->setEnabled(isReady && isPlaying);
    m_compile->setEnabled(isIdle);
    m_open->setEnabled(isIdle && !isPlaying);
    m_save->setEnabled(isIdle && !isPlaying && chosenScene()["is_dirty"].toBool());
}

void EditorPanel::showNotice(bool isLive)
{
    const bool isThrottled = m_status.fact("playmode_loop_liveness") == "throttled";
    if (isLive && isSet("blocked")) {
        m_notice->present(Tone::Warning, m_status.fact("reason").toString());
    } else if (isLive && isThrottled && !isSet("is_focused") && !isSet("run_in_background")) {
        m_notice->present(Tone::Warning, tr("The game stands still, because the Editor does not have the focus."),
                          tr("Run in Background"));
    } else if (isLive && isThrottled) {
        m_notice->present(Tone::Warning, tr("The game draws fewer than two frames a second."));
    } else {
        m_notice->hide();
    }
}

QString EditorPanel::stateText() const
{
    switch (kBusyReasonNames.parse(m_status.fact("busy_reason").toString().toStdString()).value_or(BusyReason::Idle)) {
    case BusyReason::DomainReload:
        return tr("Reloading scripts…");
    case BusyReason::Blocked:
        return tr("Blocked");
    case BusyReason::Building:
        return tr("Building a player…");
    case BusyReason::Compiling:
        return tr("Compiling…");
    case BusyReason::AssetImport:
        return tr("Importing assets…");
    case BusyReason::PlaymodeTransition:
        return isSet("is_playing") ? tr("Leaving Play Mode…") : tr("Entering Play Mode…");
    case BusyReason::Idle:
        break;
    }
    const QString frame = countText(m_status.fact("frame").toInteger());
    const QString mode = !isSet("is_playing") ? tr("Edit Mode")
                         : isSet("is_paused") ? tr("Paused at frame %1").arg(frame)
                                              : tr("Playing, frame %1").arg(frame);
    return isSet("script_compilation_failed") ? tr("%1 · the scripts do not compile").arg(mode) : mode;
}

/// With none selected it is the first, which is a dirty one if there is any.
QJsonObject EditorPanel::chosenScene() const
{
    return m_sceneModel.record(m_sceneView->selectionModel()->selectedRows().value(0, m_sceneModel.index(0, 0)));
}

void EditorPanel::send(const QString& tool, QJsonObject arguments)
{
    arguments.insert("target", m_workbench.targets.current()->id);
    m_failure->hide();
    m_workbench.gateway.call(tool, arguments, this, [this, asked = *m_workbench.targets.current()](const Reply& reply) {
        if (reply.ok())
            return;
        if (asked.id == m_workbench.targets.current()->id)
            m_failure->present(Tone::Bad, reply.message, tr("Dismiss"));
        else
            emit announced(tr("In %1: %2").arg(asked.name, reply.message));
    });
}

void EditorPanel::saveScene()
{
    if (const QString path = chosenScene()["path"].toString(); !path.isEmpty())
        return send("save_scene", {{"scene_path", path}});
    // Without a path, the tool saves the active scene.
    if (!chosenScene().value("is_active").toBool()) {
        return m_failure->present(
            Tone::Bad, tr("A scene with no file can be saved only while it is the active one. Save it in Unity."),
            tr("Dismiss"));
    }
    auto* dialog = new FormDialog(window(), tr("Save Scene"), tr("The active scene has no file yet."), tr("Save"));
    const QLineEdit* path = dialog->addText(tr("Path"), QStringLiteral("Assets/Scenes/Main.unity"));
    connect(dialog, &FormDialog::submitted, this, [=, this, target = m_workbench.targets.current()->id] {
        m_workbench.gateway.call("save_scene", {{"target", target}, {"save_as", path->text().trimmed()}}, dialog,
                                 dialog->awaitReply());
    });
    dialog->open();
}

void EditorPanel::openScene()
{
    auto* dialog = new FormDialog(window(), tr("Open Scene"), tr("Give the scene's path in the project."), tr("Open"));
    const QLineEdit* path = dialog->addText(tr("Path"), QStringLiteral("Assets/Scenes/Main.unity"));
    auto* additive = new QCheckBox(tr("Keep the open scenes"));
    dialog->addField({}, additive);
    auto* discards = new QCheckBox(tr("Discard their unsaved changes"));
    discards->setEnabled(!m_status.items("dirty_scenes").isEmpty());
    dialog->addField({}, discards);
    connect(dialog, &FormDialog::submitted, this, [=, this, target = m_workbench.targets.current()->id] {
        m_workbench.gateway.call("open_scene",
                                 {{"target", target},
                                  {"scene_path", path->text().trimmed()},
                                  {"additive", additive->isChecked()},
                                  {"allow_dirty_scene_discard", discards->isChecked()}},
                                 dialog, dialog->awaitReply());
    });
    dialog->open();
}

} // namespace playscope::app
