#include "app/testing/tests_panel.h"

#include "app/shell/navigator.h"
#include "app/tree/sorting.h"
#include "app/widgets/controls.h"
#include "app/widgets/file_dialogs.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/text_box.h"
#include "protocol/target.h"

#include <QAction>
#include <QComboBox>
#include <QProgressBar>
#include <QSplitter>
#include <QToolButton>

#include <utility>

namespace playscope::app {

TestsPanel::TestsPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_listing(workbench.gateway),
      m_follower(workbench.gateway),
      m_view(new TreeView(tr("Tests"))),
      m_mode(new QComboBox),
      m_filter(new FilterField(tr("Filter tests"))),
      m_count(plainLabel({}, Tone::Muted)),
      m_detail(new TextBox(tr("Test output"))),
      m_problem(new Banner),
      m_status(new ElidedLabel),
      m_progress(busyBar()),
      m_runAll(addAction(iconOf("play"), tr("Run &All"), this, [this] { run({}); })),
      m_runSelected(addAction(tr("Run &Selected"), this,
                              [this] { run(m_model.filterFor(m_view->selectionModel()->selectedRows())); })),
      m_runFailed(addAction(tr("Run &Failed"), this,
                            [this] { run({{"testNames", QJsonArray::fromStringList(m_model.failedTests())}}); })),
      m_stop(addAction(iconOf("stop"), tr("S&top the Run"), this, &TestsPanel::stop)),
      m_onlyFailed(addAction(iconOf("warning"), tr("Show &Only Failures"))),
      m_refresh(addAction(iconOf("refresh"), tr("&Compile and List Again"), this,
                          [this] { work("get_unity_compilation_result", {}); })),
      m_export(addAction(iconOf("export"), tr("&Export the Run as JUnit…"), this, &TestsPanel::exportRun))
{
    buildLayout();
    connect(m_mode, &QComboBox::currentIndexChanged, this, &TestsPanel::showTests);
    connect(m_filter, &FilterField::filterChanged, this, &TestsPanel::showTests);
    connect(m_onlyFailed, &QAction::toggled, this, &TestsPanel::showTests);
    connect(m_problem, &Banner::buttonClicked, m_problem, &QWidget::hide);
    connect(&m_listing, &Listing::changed, this, [this] {
        if (!m_listing.isLoading() && m_listing.failure().ok())
            m_tests = m_listing.items("tests");
        showTests();
    });
    connect(&m_follower, &RunFollower::changed, this, &TestsPanel::showTests);
    connect(&m_follower, &RunFollower::ended, this, &TestsPanel::list);
    connect(&m_follower, &RunFollower::begun, this, [this] {
        m_problem->hide();
        m_mode->setCurrentText(m_follower.run()["test_mode"].toString());
    });
    connect(&m_model, &QAbstractItemModel::rowsInserted, this, [this](const QModelIndex& parent, int first, int last) {
        // Only assemblies and fixtures: the view keeps a record of each row that was expanded.
        for (int row = first; row <= last && !parent.parent().isValid(); ++row)
            m_view->expandRecursively(m_model.index(row, 0, parent), parent.isValid() ? 0 : 1);
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TestsPanel::updateState);
    connect(m_view, &TreeView::activated, this, [this](const QModelIndex& row) {
        if (m_model.record(row).contains("name"))
            m_runSelected->trigger();
    });
    connect(m_view, &TreeView::rowsShown, this, [this](const VisibleRows& rows) {
        if (std::exchange(m_onScreen, !rows.isEmpty()) != m_onScreen)
            updateReading();
    });
    connect(&workbench.targets, &TargetModel::currentChanged, this, &TestsPanel::showTarget);
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &TestsPanel::updateReading);
    connect(&workbench.targets, &TargetModel::reloaded, this, &TestsPanel::list);
    showTarget();
}

void TestsPanel::buildLayout()
{
    // Unity's names, which are also the tools' words.
    m_mode->addItems({"EditMode", "PlayMode"});
    m_mode->setAccessibleName(tr("Test mode"));
    m_onlyFailed->setCheckable(true);
    m_onlyFailed->setIconVisibleInMenu(false);
    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_mode);
    for (QAction* action : {m_runAll, m_runSelected, m_runFailed})
        bar->addWidget(textButton(action));
    bar->addWidget(toolButton(m_stop));
    bar->addStretch();
    QBoxLayout* filterBar = addBar(column());
    m_filter->offerRegex();
    filterBar->addWidget(m_filter, 1);
    filterBar->addWidget(m_count);
    for (QAction* action : {m_onlyFailed, m_refresh, m_export})
        filterBar->addWidget(toolButton(action));
    column()->addWidget(m_problem);

    m_view->setModel(&m_model);
    m_view->setColumnShares({62, 20});
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_view->addAction(m_runSelected);
    makeSortable(*m_view);
    // Names and stack traces both need the whole width.
    QSplitter* panes = sideBySide({{m_view, 60}, {m_detail, 40}});
    panes->setOrientation(Qt::Vertical);
    column()->addWidget(panes, 1);

    QBoxLayout* foot = addBar(column());
    foot->addWidget(m_status, 1);
    m_progress->setTextVisible(false);
    foot->addWidget(m_progress);
}

void TestsPanel::showTarget()
{
    const Target* target = m_workbench.targets.current();
    m_target = target ? target->id : QString();
    m_isListed = false;
    m_problem->hide();
    m_listing.clear();
    m_follower.setTarget(m_target);
    // An outline of the last target's tests may be on its way.
    m_outlining.cancel();
    m_memory = std::make_shared<TestTreeModel::Memory>();
    m_model.show({});
    updateReading();
}

void TestsPanel::updateReading()
{
    // A run can be read while the Editor reloads or hangs. Its list of tests may be another afterwards.
    const Target* target = m_workbench.targets.current();
    const bool isEditor = target && target->isEditor;
    m_follower.setActive(m_onScreen && isEditor);
    const bool canList = m_onScreen && isEditor && !m_workbench.targets.obstacle();
    if (!std::exchange(m_isListed, canList))
        list();
    updateState();
}

void TestsPanel::list()
{
    if (m_isListed)
        m_listing.ask({"list_tests", {{"target", m_target}, {"limit", 500}}}, Listing::kEveryPage);
}

void TestsPanel::work(const QString& tool, QJsonObject arguments)
{
    // The person is there to stop it.
    constexpr int kOneHourMs = 3600000;
    arguments.insert("target", m_target);
    arguments.insert("timeout_ms", kOneHourMs);
    m_working << m_target;
    emit m_workbench.navigator.panelRequested("tests");
    m_problem->hide();
    m_workbench.gateway.call(tool, arguments, this, [this, target = m_target](const Reply& reply) {
        m_working.removeOne(target);
        // What became of a run is shown with the run.
        const QString problem =
            reply.result.contains("run_id") ? "" : reply.result["errorMessage"].toString(reply.message);
        if (!problem.isEmpty() && target != m_target)
            emit announced(problem);
        if (target != m_target)
            return;
        if (!problem.isEmpty())
            m_problem->present(Tone::Bad, problem, tr("Dismiss"));
        if (!reply.result.contains("run_id"))
            list();
        updateState();
    });
    updateState();
}

void TestsPanel::run(QJsonObject filter)
{
    filter.insert("testMode", m_mode->currentText());
    work("run_unity_tests", std::move(filter));
}

void TestsPanel::stop()
{
    m_workbench.gateway.call("cancel_test_run", {{"target", m_target}, {"run_id", m_follower.run()["run_id"]}}, this,
                             [this](const Reply& reply) {
                                 if (!reply.ok())
                                     m_problem->present(Tone::Bad, reply.message, tr("Dismiss"));
                             });
}

void TestsPanel::exportRun()
{
    const QJsonObject run{{"target", m_target}, {"run_id", m_follower.run()["run_id"]}};
    askWhereToSave(
        this, tr("Export the Run"), "test-results", {{tr("JUnit XML"), "xml"}}, [this, run](const QString& path) {
            QJsonObject arguments = run;
            arguments.insert("path", path);
            m_workbench.gateway.call("export_test_run", arguments, this, [this](const Reply& reply) {
                m_problem->present(reply.ok() ? Tone::Good : Tone::Bad,
                                   reply.ok() ? tr("Wrote %1.").arg(reply.result["path"].toString()) : reply.message,
                                   tr("Dismiss"));
            });
        });
}

void TestsPanel::showTests()
{
    const TestTreeModel::Choice choice{m_mode->currentText(), m_filter->filter(), m_onlyFailed->isChecked()};
    m_outlining.run([tests = m_tests, results = m_follower.results(), run = m_follower.run(), choice,
                     memory = m_memory] { return TestTreeModel::outlineOf(tests, results, run, choice, *memory); },
                    [this](TestTreeModel::Outline outline) {
                        m_model.show(std::move(outline));
                        updateState();
                    });
    updateState();
}

void TestsPanel::showDetail()
{
    const QJsonObject test = m_model.record(m_view->selectionModel()->selection().value(0).topLeft());
    const QJsonObject& run = m_follower.run();
    QStringList parts;
    // A run that proves nothing says why, with the compiler's errors if it was those.
    if (run.contains("errorMessage") && run["test_verdict"] != "failed" && run["test_verdict"] != "passed")
        parts << run["errorMessage"].toString();
    for (const char* name : {"name", "message", "stack_trace"})
        parts << test[name].toString().trimmed();
    if (test.contains("output"))
        parts << tr("Output:") + u'\n' + test["output"].toString();
    parts.removeAll(QString());
    m_detail->showText(parts.join(QStringLiteral("\n\n")));
    m_detail->setVisible(!parts.isEmpty());
}

QString TestsPanel::runText() const
{
    const QJsonObject& run = m_follower.run();
    if (run["run_status"] == "preparing" || (isWorking() && !m_follower.isRunning()))
        return tr("Compiling…");
    if (run.isEmpty())
        return m_model.testCount() > 0 ? tr("%Ln test(s), not run yet", nullptr, m_model.testCount()) : QString();
    if (m_follower.isRunning() && m_workbench.targets.current()->state == TargetState::Exited)
        return tr("Unproven: the Editor went away during the run");
    const QHash<QString, QString> verdicts{
        {"passed", run["success"].toBool() ? tr("Passed") : tr("No failure, but no success")},
        {"failed", tr("Failed")},
        {"in_progress", tr("Running")},
        {"runtime_timeout", tr("Timed out")},
        {"test_filter_no_match", tr("No test matched")},
        {"no_tests", tr("No tests")},
        {"infrastructure_error", tr("Not started")},
        {"unity_unproven", run["run_status"] == "cancelled" ? tr("Cancelled") : tr("Lost")}};
    const auto count = [&run](const char* name) { return countText(run[name].toInteger()); };
    return tr("%1 · %2: %3 passed, %4 failed, %5 inconclusive, %6 skipped")
        .arg(verdicts.value(run["test_verdict"].toString()), run["test_mode"].toString(), count("passCount"),
             count("failCount"), count("inconclusiveCount"), count("skipCount"));
}

void TestsPanel::updateState()
{
    const Target* target = m_workbench.targets.current();
    std::optional<Obstacle> obstacle = m_workbench.targets.obstacle();
    if (!target || !target->isEditor)
        obstacle = Obstacle{tr("Tests run in a Unity Editor"), tr("Choose an Editor among the targets.")};
    const bool isThere = target && target->state != TargetState::Exited;
    const bool isRunning = isThere && m_follower.isRunning();
    const bool canStart = !obstacle && !isWorking() && !isRunning;
    m_runAll->setEnabled(canStart);
    m_runSelected->setEnabled(canStart && m_view->selectionModel()->hasSelection());
    // The rows on screen may still be those of the other mode.
    m_runFailed->setEnabled(canStart && !m_outlining.isBusy() && !m_model.failedTests().isEmpty());
    m_refresh->setEnabled(canStart);
    m_stop->setEnabled(isRunning);
    m_export->setEnabled(isThere && !isRunning && !m_follower.run().isEmpty());

    m_progress->setVisible(isRunning || isWorking());
    m_progress->setMaximum(isRunning ? m_follower.run()["expected"].toInt() : 0);
    m_progress->setValue(m_follower.run()["total"].toInt());
    m_status->setLine(target ? runText() : QString());
    m_count->setText(tr("%1 of %2").arg(countText(m_model.shownCount()), countText(m_model.testCount())));
    m_count->setVisible(m_model.shownCount() < m_model.testCount());
    showDetail();

    if (!obstacle && !m_listing.failure().ok())
        obstacle = obstacleIn(m_listing.failure(), tr("Cannot list the tests"));
    if (m_model.testCount() > 0)
        m_view->setEmptyText(tr("No match"), tr("Clear the filter, or show more than failures."));
    else if (obstacle)
        m_view->setEmptyText(obstacle->title, obstacle->hint);
    else if (m_listing.isLoading() || m_outlining.isBusy() || !m_isListed)
        m_view->setEmptyText(tr("Loading…"));
    else
        m_view->setEmptyText(tr("No %1 tests").arg(m_mode->currentText()),
                             tr("Write one, and then Compile and List Again."));
}

} // namespace playscope::app
