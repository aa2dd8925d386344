#include "app/targets/targets_panel.h"

#include "app/link/command_runner.h"
#include "app/phones/phone_dialogs.h"
#include "app/targets/doctor_dialog.h"
#include "app/targets/target_delegate.h"
#include "app/targets/target_model.h"
#include "app/widgets/controls.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/tree_view.h"
#include "protocol/target.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
#include <QShortcut>
#include <QToolButton>

namespace playscope::app {
namespace {

/// A shorter list needs no filter.
constexpr qsizetype kFilterFrom = 8;

QJsonObject gameAt(const QModelIndex& row)
{
    return row.data(kGameRole).toJsonObject();
}

} // namespace

TargetsPanel::TargetsPanel(const Workbench& workbench)
    : m_gateway(workbench.gateway),
      m_targets(workbench.targets),
      m_commands(CommandRunner::sharedBy(workbench)),
      m_found(m_commands, m_targets),
      m_view(new TreeView(tr("Targets"))),
      m_filter(new FilterField(tr("Filter games")))
{
    // When a found game's row goes, the view would select its neighbour, which may be another target. This
    // is connected before the view hears of it.
    connect(&m_found, &FoundGames::rowsAboutToBeRemoved, this, [this](const QModelIndex&, int first, int last) {
        if (const int row = m_view->currentIndex().row() - m_targets.rowCount(); row >= first && row <= last)
            m_view->setCurrentIndex(m_rows.mapFromSource(m_targets.currentIndex()));
    });
    m_rows.addSourceModel(&m_targets);
    m_rows.addSourceModel(&m_found);
    m_view->setModel(&m_rows);
    m_view->setHeaderHidden(true);
    m_view->setRootIsDecorated(false);
    column()->addWidget(m_view, 1);

    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_filter, 1);
    bar->addStretch();
    bar->addWidget(
        toolButton(addAction(iconOf("add"), tr("&Add a Folder of Games…"), this, &TargetsPanel::chooseFolder)));
    addAction(tr("&Forget a Folder…"), this, &TargetsPanel::forgetFolder);
    bar->addWidget(toolButton(
        addAction(iconOf("phone"), tr("&Phones…"), this, [this] { (new PhonesDialog(this, m_gateway))->open(); })));
    addAction(tr("Add a Phone by Its &Address…"), this, [this] { addPhoneAddress(this, m_gateway); });
    bar->addWidget(
        toolButton(addAction(iconOf("refresh"), tr("&Look for Games Again"), &m_found, &FoundGames::refresh)));
    bar->addWidget(toolButton(
        addAction(iconOf("info"), tr("&Doctor"), this, [this] { openDoctor(tr("this installation"), {}); })));

    m_filter->offerRegex();
    connect(m_filter, &FilterField::filterChanged, this, [this] { m_found.setFilter(m_filter->filter()); });
    connect(&m_found, &FoundGames::updated, this, &TargetsPanel::updateState);
    connect(&m_found, &FoundGames::problemFound, this, &Panel::announced);
    connect(&m_targets, &TargetModel::listed, this, [this] {
        for (const Target& target : m_targets.targets()) {
            if (target.state == TargetState::Ready && !m_awaited.isEmpty() && target.identity == m_awaited) {
                m_awaited.clear();
                m_targets.setCurrent(target.id);
                return;
            }
        }
    });
    connectView();
    updateState();
}

void TargetsPanel::connectView()
{
    auto* delegate = new TargetDelegate(m_view);
    m_view->setItemDelegate(delegate);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    const auto takeNext = [this](const QModelIndex& row) {
        const QJsonObject game = gameAt(row);
        take(game, game["steps"][0].toString());
    };
    connect(delegate, &TargetDelegate::buttonClicked, this, takeNext);
    auto* enter = new QShortcut(m_view);
    enter->setKeys({QKeySequence(Qt::Key_Return), QKeySequence(Qt::Key_Enter)});
    enter->setContext(Qt::WidgetShortcut);
    connect(enter, &QShortcut::activated, this, [this, takeNext] { takeNext(m_view->currentIndex()); });
    connect(m_view, &QWidget::customContextMenuRequested, this, &TargetsPanel::showMenu);
    connect(m_view, &TreeView::rowsShown, this,
            [this](const VisibleRows& rows) { m_found.setWatched(!rows.isEmpty()); });

    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!selected.isEmpty() && selected.first().top() < m_targets.rowCount())
                    m_targets.setCurrent(m_targets.targets()[selected.first().top()].id);
            });
    connect(&m_targets, &TargetModel::currentChanged, m_view,
            [this] { m_view->setCurrentIndex(m_rows.mapFromSource(m_targets.currentIndex())); });
}

void TargetsPanel::updateState()
{
    m_filter->setVisible(m_found.total() >= kFilterFrom || !m_filter->text().isEmpty());
    if (!m_found.isLoaded())
        m_view->setEmptyText(tr("Looking for games…"));
    else if (m_found.total() > 0)
        m_view->setEmptyText(tr("No game matches"), tr("Clear the filter to see them all."));
    else
        m_view->setEmptyText(tr("No game was found"), tr("Start one, or add its folder with + below."));
}

void TargetsPanel::showMenu(const QPoint& position)
{
    const QModelIndex row = m_view->indexAt(position);
    const QJsonObject game = gameAt(row);
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const QHash<QString, QString> titles{{"attach", tr("Attach")},
                                         {"pair", tr("Pair…")},
                                         {"launch", tr("Launch with the Agent")},
                                         {"install", tr("Install the Loader…")},
                                         {"uninstall", tr("Uninstall the Loader")},
                                         {"steam_launch_option", tr("Copy the Steam Launch Option")}};
    for (const QJsonValue each : game["steps"].toArray()) {
        if (const QString step = each.toString(); titles.contains(step))
            menu->addAction(titles[step], this, [this, game, step] { take(game, step); });
    }
    if (row.isValid() && !m_targets.targets().value(row.row()).isPhone) {
        const QString executable = game.isEmpty() ? m_targets.targets()[row.row()].identity
                                                  : game["project"].toString(game["identity"].toString());
        menu->addAction(tr("Doctor for This Game"), this,
                        [this, name = row.data().toString(), executable] { openDoctor(name, executable); });
        menu->addSeparator();
    }
    menu->addActions(actions());
    menu->popup(m_view->viewport()->mapToGlobal(position));
}

void TargetsPanel::take(const QJsonObject& game, const QString& step)
{
    if (game.isEmpty() || game.contains("busy"))
        return;
    const QString id = game["id"].toString();
    const QString name = game["name"].toString();
    const QString executable = game["identity"].toString();
    if (step == "attach") {
        m_awaited = executable;
        run({step, QString::number(game["pid"].toInteger())}, id);
    } else if (step == "pair") {
        pairPhone(this, m_gateway, id, name);
    } else if (step == "launch") {
        launch(game);
    } else if (step == "install") {
        confirm(this, tr("Install the Loader"),
                tr("This adds files to the folder of %1, so that it gets the agent whenever it starts. Uninstall "
                   "takes them out again.")
                    .arg(name),
                tr("Install Loader"), [this, step, executable, id] { run({step, executable}, id); });
    } else if (step == "editor_install") {
        confirm(this, tr("Add Playscope's Package"),
                tr("This adds one line to Packages/manifest.json of %1. The Editor loads the package when it next has "
                   "the focus.")
                    .arg(name),
                tr("Add Package"),
                [this, project = game["project"].toString(), id] { run({"editor", "install", project}, id); });
    } else if (step == "uninstall") {
        run({step, executable}, id);
    } else if (step == "steam_launch_option") {
        QGuiApplication::clipboard()->setText(game["steam_launch_option"].toString());
        emit announced(tr("Copied. In Steam, paste it into Properties > Launch Options of %1.").arg(name));
    } else {
        openDoctor(name, game["project"].toString(executable));
    }
}

void TargetsPanel::launch(const QJsonObject& game)
{
    // Long enough that a second click does not start a second game.
    constexpr int kBusyMs = 3000;
    const QString id = game["id"].toString();
    m_awaited = game["identity"].toString();
    m_found.setBusy(id, true);
    QTimer::singleShot(kBusyMs, this, [this, id] { m_found.setBusy(id, false); });
    m_commands.launch(m_awaited, this, [this, id, name = game["name"].toString()](const CommandOutcome& outcome) {
        m_found.setBusy(id, false);
        if (!outcome.ok)
            emit announced(tr("%1 did not start, or ended with an error. %2").arg(name, outcome.errors));
    });
}

void TargetsPanel::run(const QStringList& arguments, const QString& id)
{
    m_found.setBusy(id, true);
    m_commands.run(arguments, this, [this, id](const CommandOutcome& outcome) {
        m_found.setBusy(id, false);
        m_found.refresh();
        if (const QString text = QStringList{outcome.output, outcome.errors}.join(u' ').trimmed(); !text.isEmpty())
            emit announced(text);
    });
}

void TargetsPanel::chooseFolder()
{
    auto* dialog = new QFileDialog(this, tr("A Game's Folder, or One That Holds Games"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    connect(dialog, &QFileDialog::fileSelected, this,
            [this](const QString& folder) { run({"folder", "add", folder}); });
    dialog->open();
}

void TargetsPanel::forgetFolder()
{
    m_commands.run({"folder", "list"}, this, [this](const CommandOutcome& outcome) {
        if (outcome.output.isEmpty()) {
            emit announced(outcome.ok ? tr("No folder has been added.") : outcome.errors);
            return;
        }
        auto* dialog = new FormDialog(this, tr("Forget a Folder"),
                                      tr("Its games leave the list. Nothing in the folder is touched."), tr("Forget"));
        auto* folders = new QComboBox;
        for (const QString& line : outcome.output.split(u'\n'))
            folders->addItem(line.trimmed());
        dialog->addField(tr("Folder"), folders);
        connect(dialog, &FormDialog::submitted, this, [this, dialog, folders] {
            run({"folder", "remove", folders->currentText()});
            dialog->accept();
        });
        dialog->open();
    });
}

void TargetsPanel::openDoctor(const QString& name, const QString& executable)
{
    (new DoctorDialog(this, m_commands, name, executable))->open();
}

} // namespace playscope::app
