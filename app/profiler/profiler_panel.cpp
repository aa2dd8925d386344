#include "app/profiler/profiler_panel.h"

#include "app/profiler/frame_chart.h"
#include "app/shell/navigator.h"
#include "app/targets/target_model.h"
#include "app/tracing/widgets/figure_table.h"
#include "app/tree/sorting.h"
#include "app/widgets/controls.h"
#include "app/widgets/prompt_width.h"
#include "protocol/profiler.h"

#include <QAction>
#include <QComboBox>
#include <QDesktopServices>
#include <QLocale>
#include <QProgressBar>
#include <QSignalBlocker>
#include <QSpinBox>
#include <QSplitter>
#include <QToolButton>
#include <QUrl>

#include <algorithm>
#include <utility>

namespace playscope::app {
namespace {

constexpr int kRunsIntervalMs = 1000;
constexpr int kRowsInPage = 500;

QList<FigureColumn> markerColumns()
{
    using Unit = FigureColumn::Unit;
    return {{ProfilerPanel::tr("Marker"), {"name"}, Unit::Method},
            {ProfilerPanel::tr("Self"), {"selfTotalMs"}, Unit::Duration},
            {ProfilerPanel::tr("Total"), {"totalMs"}, Unit::Duration},
            {ProfilerPanel::tr("Median frame"), {"medianFrameMs"}, Unit::Duration},
            {ProfilerPanel::tr("Worst frame"), {"maxFrameMs"}, Unit::Duration},
            {ProfilerPanel::tr("Calls"), {"count"}, Unit::Count},
            {ProfilerPanel::tr("Garbage"), {"gcBytesTotal"}, Unit::Bytes}};
}

QList<FigureColumn> changeColumns()
{
    using Unit = FigureColumn::Unit;
    return {{ProfilerPanel::tr("Marker, for each frame"), {"name"}, Unit::Method},
            {ProfilerPanel::tr("Self before"), {"selfMsPerFrame", "baseline"}, Unit::Duration},
            {ProfilerPanel::tr("Self now"), {"selfMsPerFrame", "value"}, Unit::Duration},
            {ProfilerPanel::tr("Δ self"), {"selfMsPerFrame", "change"}, Unit::DurationChange},
            {ProfilerPanel::tr("Δ total"), {"msPerFrame", "change"}, Unit::DurationChange},
            {ProfilerPanel::tr("Δ GC bytes"), {"gcBytesChange"}, Unit::CountChange}};
}

struct ChosenMarkers {
    QList<QJsonObject> rows;
    qsizetype total = 0;
};

ChosenMarkers markersNamed(const QJsonArray& markers, const TextFilter& filter)
{
    ChosenMarkers chosen{.total = markers.size()};
    for (const QJsonValue marker : markers) {
        if (filter.matches(marker["name"].toString()))
            chosen.rows.emplace_back(marker.toObject())["gcBytesChange"] =
                qRound64(marker["gcBytesPerFrame"]["change"].toDouble());
    }
    return chosen;
}

} // namespace

ProfilerPanel::ProfilerPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_runs(workbench.gateway),
      m_run(workbench.gateway),
      m_comparison(workbench.gateway),
      m_view(new TreeView(tr("Profiler runs"))),
      m_name(new QLineEdit),
      m_seconds(new QSpinBox),

      m_problem(new Banner),
      m_warnings(new Banner),
      m_summary(new ElidedLabel),
      m_baseline(new QComboBox),
      m_filter(new FilterField(tr("Filter markers"))),
      m_count(plainLabel({}, Tone::Muted)),
      m_chart(new FrameChart),
      m_markers(new FigureTable(tr("Markers"), "name", markerColumns(), 1)),
      m_changes(new FigureTable(tr("Changes of markers"), "name", changeColumns(), 3)),
      m_capture(addAction(iconOf("record", Tone::Bad), tr("&Capture Profile"), this,
                          [this] { capture("capture_profile", {{"duration", m_seconds->value()}}); })),
      m_analyse(addAction(iconOf("capture_open"), tr("&Analyse the Profiler's Frames"), this,
                          [this] { capture("analyze_profile", {}); })),
      m_cancel(addAction(iconOf("stop"), tr("Ca&ncel the Capture"), this,
                         [this] {
                             m_capturing.reset();
                             updateActions();
                         })),
      m_openFolder(addAction(iconOf("export"), tr("&Open Report Folder"), this, [this] {
          QDesktopServices::openUrl(QUrl::fromLocalFile(m_run.fact("artifactsRoot").toString()));
      }))
{
    column()->addWidget(m_problem);
    column()->addWidget(sideBySide({{makeRunsPane(), 27}, {makeRunPane(), 73}}), 1);

    connect(m_problem, &Banner::buttonClicked, m_problem, &QWidget::hide);
    connect(&m_runs, &Listing::changed, this, &ProfilerPanel::showRuns);
    connect(&m_run, &Listing::changed, this, &ProfilerPanel::showRun);
    connect(&m_comparison, &Listing::changed, this, &ProfilerPanel::showRun);
    connect(m_filter, &FilterField::filterChanged, this, &ProfilerPanel::showMarkers);
    connect(m_baseline, &QComboBox::currentIndexChanged, this, &ProfilerPanel::followSelection);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ProfilerPanel::followSelection);
    connect(m_view, &TreeView::rowsShown, this, [this](const VisibleRows& rows) { m_runs.setActive(!rows.isEmpty()); });
    connect(&workbench.targets, &TargetModel::availabilityChanged, this, &ProfilerPanel::updateActions);
    m_runs.setActive(false);
    m_runs.ask({"list_profiles", {{"limit", kRowsInPage}}, kRunsIntervalMs});
    showRun();
}

QWidget* ProfilerPanel::makeRunsPane()
{
    m_name->setPlaceholderText(tr("Name"));
    m_name->setAccessibleName(tr("Name of the run"));
    m_name->setMaxLength(128);
    m_seconds->setAccessibleName(tr("Duration"));
    m_seconds->setRange(1, kMaxProfileMs / 1000);
    m_seconds->setValue(5);
    m_seconds->setSuffix(tr(" s"));
    m_capture->setIconText(tr("Capture"));
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(false);
    m_view->setColumnShares({42, 27});
    makeSortable(*m_view);

    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(m_name, 1);
    bar->addWidget(m_seconds);
    bar->addWidget(textButton(m_capture));
    bar->addWidget(toolButton(m_analyse));
    pane->addWidget(m_view, 1);
    QBoxLayout* progress = newPane();
    QBoxLayout* row = addBar(progress);
    row->addWidget(plainLabel(tr("Capturing…"), Tone::Muted), 1);
    row->addWidget(busyBar());
    row->addWidget(toolButton(m_cancel));
    m_busy = progress->parentWidget();
    pane->addWidget(m_busy);
    return pane->parentWidget();
}

QWidget* ProfilerPanel::makeRunPane()
{
    m_baseline->setAccessibleName(tr("Baseline"));
    offerBaselines({});
    m_baseline->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_baseline->setMinimumContentsLength(14);
    m_filter->offerRegex();
    fitToPrompt(*m_filter);

    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(m_summary, 1);
    bar->addWidget(m_baseline);
    bar->addWidget(m_filter);
    bar->addWidget(m_count);
    bar->addWidget(toolButton(m_openFolder));
    pane->addWidget(m_warnings);
    m_chart->setMinimumHeight(em(5.5));
    pane->addWidget(m_chart, 2);
    pane->addSpacing(1);
    pane->addWidget(m_markers, 4);
    pane->addWidget(m_changes, 4);
    return pane->parentWidget();
}

void ProfilerPanel::capture(const QString& tool, QJsonObject arguments)
{
    arguments.insert("target", m_workbench.targets.current()->id);
    if (!m_name->text().trimmed().isEmpty())
        arguments.insert("scenario", m_name->text().trimmed());
    m_problem->hide();
    emit m_workbench.navigator.panelRequested("profiler");
    m_capturing = m_workbench.gateway.watch({tool, arguments}, [this](const Reply& reply) {
        m_capturing.reset();
        m_awaited = reply.result["runId"].toString();
        if (const QString problem = reply.ok() ? reply.result["errors"][0].toString() : reply.message;
            !problem.isEmpty())
            m_problem->present(Tone::Bad, problem, tr("Dismiss"));
        showRuns();
    });
    updateActions();
}

void ProfilerPanel::showRuns()
{
    const QJsonArray runs = m_runs.items("runs");
    m_model.setRecords(runs, "runId");
    if (!m_runs.failure().ok())
        m_view->setEmptyText(tr("The runs cannot be read"), m_runs.failure().message);
    else if (m_runs.isLoading())
        m_view->setEmptyText(tr("Loading…"));
    else
        m_view->setEmptyText(tr("No Profiler runs"), tr("Select an Editor, enter Play Mode, and Capture."));

    offerBaselines(runs);
    if (const QModelIndex awaited = m_model.rowWithKey(m_awaited); awaited.isValid()) {
        m_awaited.clear();
        m_view->setCurrentIndex(awaited);
    } else if (!m_view->currentIndex().isValid()) {
        m_view->setCurrentIndex(m_model.index(0, 0));
    }
    followSelection();
    updateActions();
}

void ProfilerPanel::offerBaselines(const QJsonArray& runs)
{
    const auto idAt = [&runs](int row) { return runs[row]["runId"].toString(); };
    bool isSame = m_baseline->count() == runs.size() + 1;
    for (int row = 0; isSame && row < runs.size(); ++row)
        isSame = m_baseline->itemData(row + 1) == idAt(row);
    if (isSame)
        return;
    const QSignalBlocker quiet(m_baseline);
    const QVariant chosen = m_baseline->currentData();
    m_baseline->clear();
    m_baseline->addItem(tr("No baseline"));
    for (int row = 0; row < runs.size(); ++row)
        m_baseline->addItem(tr("Against %1").arg(ProfileModel::titleOf(runs[row].toObject())), idAt(row));
    m_baseline->setCurrentIndex(std::max(0, m_baseline->findData(chosen)));
}

void ProfilerPanel::followSelection()
{
    const QString run = m_model.record(m_view->currentIndex())["runId"].toString();
    const QString baseline = m_baseline->currentData().toString();
    const auto askAnew = [](Listing& listing, const Query& query) {
        if (query != listing.query())
            listing.ask(query, Listing::kEveryPage);
    };
    askAnew(m_run, run.isEmpty()
                       ? Query()
                       : Query{"get_profile", {{"run", run}, {"include_frames", true}, {"limit", kRowsInPage}}});
    askAnew(m_comparison,
            run.isEmpty() || baseline.isEmpty()
                ? Query()
                : Query{"compare_profiles", {{"run", run}, {"baseline", baseline}, {"limit", kRowsInPage}}});
}

void ProfilerPanel::showRun()
{
    const QJsonObject frames = m_run.fact("frameSummary").toObject();
    const qint64 count = frames["count"].toInteger();
    QStringList facts;
    if (count > 0) {
        facts << tr("%Ln frame(s)", nullptr, static_cast<int>(count))
              << tr("p95 %1").arg(durationText(frames["p95Ms"].toDouble()))
              << tr("hitches: %1").arg(countText(frames["hitchCount"].toInteger()))
              << tr("%1 of garbage a frame")
                     .arg(QLocale().formattedDataSize(m_run.fact("gcAllocatedBytes").toInteger() / count, 1));
    }
    m_summary->setLine(facts.join(QStringLiteral(" · ")));
    const QStringList warnings = m_run.fact("warnings").toVariant().toStringList();
    warnings.isEmpty() ? m_warnings->hide() : m_warnings->present(Tone::Warning, warnings.join(u' '));

    double baselineMedian = 0;
    for (const QJsonValue row : m_comparison.fact("frames").toArray())
        baselineMedian = row["metric"] == "medianMs" ? row["baseline"].toDouble() : baselineMedian;
    m_chart->setRun(m_run.fact("frames").toArray(), frames);
    m_chart->setBaselineMedian(baselineMedian);
    m_chart->setVisible(count > 0);

    m_changes->setVisible(m_comparison.isAsked());
    m_markers->setVisible(!m_comparison.isAsked());
    showMarkers();
    updateActions();
}

void ProfilerPanel::showMarkers()
{
    m_choosing.cancel();
    // The table is sorted, so a part of the markers would pass for the costliest ones.
    if (markerSource().isLoading() || !markerSource().isAsked()) {
        markerTable().setRows({});
        m_count->hide();
    } else {
        m_choosing.run([markers = markerSource().items("markers"),
                        filter = m_filter->filter()] { return markersNamed(markers, filter); },
                       [this](const ChosenMarkers& chosen) {
                           markerTable().setRows(chosen.rows);
                           m_count->setText(tr("%1 of %2").arg(countText(chosen.rows.size()), countText(chosen.total)));
                           m_count->setVisible(chosen.rows.size() < chosen.total);
                           showMarkerState();
                       });
    }
    showMarkerState();
}

void ProfilerPanel::showMarkerState()
{
    const Listing& listing = markerSource();
    FigureTable& table = markerTable();
    if (!listing.failure().ok())
        table.setEmptyText(tr("The run cannot be read"), listing.failure().message);
    else if (listing.isLoading() || m_choosing.isBusy())
        table.setEmptyText(tr("Loading…"));
    else if (!listing.isAsked())
        table.setEmptyText(tr("No run is selected"), tr("Choose one on the left, or Capture."));
    else if (listing.fact("markers").toArray().isEmpty())
        table.setEmptyText(tr("No markers"), tr("Capture again while the game is playing."));
    else
        table.setEmptyText(tr("No match"), tr("Clear the filter."));
}

void ProfilerPanel::updateActions()
{
    const Target* target = m_workbench.targets.current();
    const bool canCapture = target && target->isEditor && !m_workbench.targets.obstacle() && !m_capturing;
    m_capture->setEnabled(canCapture);
    m_analyse->setEnabled(canCapture);
    m_cancel->setEnabled(m_capturing != nullptr);
    m_busy->setVisible(m_capturing != nullptr);
    m_openFolder->setEnabled(m_run.fact("artifactsRoot").isString());
}

} // namespace playscope::app
