#include "app/tracing/captures/compare_dialog.h"

#include "app/tracing/widgets/figure_table.h"
#include "app/tracing/widgets/scope_chooser.h"
#include "app/widgets/controls.h"
#include "app/widgets/row_filter.h"

#include <QAction>
#include <QBoxLayout>
#include <QJsonArray>
#include <QPushButton>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 1000;
constexpr int kMostMethods = 5000;

QList<FigureColumn> comparisonColumns()
{
    using Unit = FigureColumn::Unit;
    return {{CompareDialog::tr("Method"), {"method"}, Unit::Method},
            {CompareDialog::tr("Self before"), {"before", "self_ms"}, Unit::Duration},
            {CompareDialog::tr("Self after"), {"after", "self_ms"}, Unit::Duration},
            {CompareDialog::tr("Δ self"), {"change", "self_ms"}, Unit::DurationChange},
            {CompareDialog::tr("Δ total"), {"change", "total_ms"}, Unit::DurationChange},
            {CompareDialog::tr("Δ mean"), {"change", "mean_ms"}, Unit::DurationChange},
            {CompareDialog::tr("Δ p99"), {"change", "p99_ms"}, Unit::DurationChange},
            {CompareDialog::tr("Calls before"), {"before", "calls"}, Unit::Count},
            {CompareDialog::tr("Calls after"), {"after", "calls"}, Unit::Count},
            {CompareDialog::tr("Δ calls"), {"change", "calls"}, Unit::CountChange}};
}

QString sideName(const TraceScope& scope)
{
    return scope.trace.isEmpty() ? scope.origin : scope.trace;
}

} // namespace

CompareDialog::CompareDialog(TraceSource& source, QAction* openCapture, QWidget* parent)
    : QDialog(parent),
      m_source(source),
      m_query(source.gateway(), [this](const Reply& reply) { take(reply); }),
      m_before(new ScopeChooser(source, tr("Before"), ScopeChooser::Offers::CapturesAndTraces)),
      m_after(new ScopeChooser(source, tr("After"), ScopeChooser::Offers::CapturesAndTraces)),
      m_table(new FigureTable(tr("Comparison"), "signature", comparisonColumns(), -1)),
      m_summary(new ElidedLabel(Tone::Muted))
{
    setWindowTitle(tr("Compare"));
    setAttribute(Qt::WA_DeleteOnClose);
    resize(em(68), em(28));

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    QBoxLayout* sides = addBar(column);
    for (ScopeChooser* side : {m_before, m_after}) {
        side->setPlaceholderText(tr("Choose a capture or a trace"));
        sides->addWidget(plainLabel(side->accessibleName()));
        sides->addWidget(side, 1);
        connect(side, &QComboBox::activated, this, &CompareDialog::compare);
    }
    auto* open = new QPushButton(tr("&Open Captures…"));
    open->setAutoDefault(false);
    sides->addWidget(open);
    QBoxLayout* bar = addBar(column);
    bar->addWidget(new RowFilter(*m_table, tr("Filter methods")), 1);
    bar->addWidget(m_summary, 2);
    column->addWidget(m_table, 1);

    connect(open, &QPushButton::clicked, openCapture, &QAction::trigger);
    connect(&source, &TraceSource::changed, this, &CompareDialog::compare);
    connect(&source, &TraceSource::captureOpened, this, [this](const QString& id) {
        // The one just opened is what the person wants to see; the one that it displaces becomes the baseline.
        if (m_after->currentIndex() >= 0 && m_after->chosen().origin != id)
            m_before->choose(m_after->chosen());
        m_after->choose({id, {}});
    });
    source.setViewed(this, true);
    chooseSides();
    compare();
}

CompareDialog::~CompareDialog()
{
    m_source.setViewed(this, false);
}

void CompareDialog::chooseSides()
{
    // The two newest captures; failing that, the newest traces of games.
    QList<TraceScope> traces;
    QList<TraceScope> captures;
    for (const TraceOrigin& origin : m_source.origins()) {
        if (origin.isCapture()) {
            captures.append({origin.id, {}});
            continue;
        }
        for (const QJsonObject& trace : origin.traces)
            traces.append({origin.id, traceReference(trace)});
    }
    if (captures.size() == 1 && !traces.isEmpty())
        captures << traces.last();
    const QList<TraceScope>& sides = captures.isEmpty() ? traces : captures;
    m_before->choose(sides.value(sides.size() - 2));
    m_after->choose(sides.value(sides.size() - 1));
}

void CompareDialog::compare()
{
    if (m_before->currentIndex() < 0 || m_after->currentIndex() < 0) {
        m_query.reset();
        m_table->setRows({});
        m_table->setEmptyText(tr("Nothing to compare yet"), tr("Open two captures, or choose a trace for each side."));
        m_summary->setLine({});
        return;
    }
    const TraceScope before = m_before->chosen();
    const TraceScope after = m_after->chosen();
    m_query.set(TraceQuery::over(m_source.tracesIn(before) + m_source.tracesIn(after),
                                 {"compare_captures",
                                  {{"before", sideName(before)}, {"after", sideName(after)}, {"limit", kMostMethods}},
                                  kIntervalMs}));
}

void CompareDialog::take(const Reply& reply)
{
    const QJsonObject& result = reply.result;
    m_table->setRows(objectsIn(result["methods"].toArray()));
    m_table->setEmptyText(reply.ok() ? tr("Neither side has a call") : tr("They cannot be compared"), reply.message);
    m_summary->setLine(!reply.ok() ? QString()
                                   : tr("%1 of %2 methods. Recorded for %3 before and %4 after; totals and counts grow "
                                        "with that time, and means do not.")
                                         .arg(countText(m_table->model()->rowCount()),
                                              countText(result["total_methods"].toInteger()),
                                              durationText(1000 * result["before_seconds"].toDouble()),
                                              durationText(1000 * result["after_seconds"].toDouble())));
}

} // namespace playscope::app
