#include "app/snapshots/snapshots_panel.h"

#include "app/shell/navigator.h"
#include "app/shell/object_actions.h"
#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/row_filter.h"

#include <QAction>
#include <QComboBox>
#include <QTime>
#include <QToolButton>

namespace playscope::app {

SnapshotsPanel::SnapshotsPanel(const Workbench& workbench)
    : m_workbench(workbench),
      m_differences(workbench.gateway),
      m_view(new ListingView(tr("Differences"), m_differences, m_model, workbench.targets)),
      m_before(new QComboBox),
      m_after(new QComboBox),
      m_status(new ElidedLabel(Tone::Muted)),
      m_compare(addAction(iconOf("snapshot"), tr("&Compare"), this, &SnapshotsPanel::compare))
{
    m_before->setAccessibleName(tr("Earlier snapshot"));
    m_after->setAccessibleName(tr("Later snapshot"));
    for (QComboBox* chooser : {m_before, m_after})
        chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QBoxLayout* bar = addBar(column());
    bar->addWidget(m_before, 3);
    bar->addWidget(plainLabel(tr("against"), Tone::Muted));
    bar->addWidget(m_after, 2);
    bar->addWidget(textButton(m_compare));
    QBoxLayout* filterBar = addBar(column());
    filterBar->addWidget(new RowFilter(*m_view, tr("Filter differences")), 1);
    filterBar->addWidget(m_status, 1);
    column()->addWidget(m_view, 1);
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_view, &QWidget::customContextMenuRequested, this, [this](const QPoint& point) {
        const QJsonObject before = m_snapshots.value(m_before->currentData().toLongLong());
        m_workbench.objectActions.popUp(m_view->viewport()->mapToGlobal(point), before["reference"].toString(),
                                        {m_compare});
    });
    m_view->setColumnShares({38, 31});
    m_view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_view->setNoneText(tr("No differences"), tr("Let the game run or change something, and Compare again."));

    for (QComboBox* chooser : {m_before, m_after})
        connect(chooser, &QComboBox::activated, &m_differences, &Listing::clear);
    connect(&m_differences, &Listing::changed, this,
            [this] { m_model.setRecords(m_differences.items("differences")); });
    connect(m_view, &ListingView::stateChanged, this, &SnapshotsPanel::updateState);
    connect(&workbench.navigator, &Navigator::snapshotRequested, this, &SnapshotsPanel::takeFirst);
    connect(&workbench.targets, &TargetModel::currentChanged, this, &SnapshotsPanel::startOver);
    startOver();
}

void SnapshotsPanel::take(const QString& reference, const std::function<void(qint64)>& next)
{
    m_taking = m_workbench.gateway.watch(
        {"take_snapshot", {{"reference", reference}}}, [this, reference, next](const Reply& reply) {
            m_taking.reset();
            if (reply.ok()) {
                const qint64 number = reply.result["snapshot"].toInteger();
                m_snapshots.insert(number, reply.result)->insert("reference", reference);
                for (QComboBox* chooser : {m_before, m_after})
                    chooser->addItem(tr("#%1  %2  %3")
                                         .arg(QString::number(number), QTime::currentTime().toString(u"HH:mm:ss"),
                                              reply.result["label"].toString().simplified()),
                                     number);
                next(number);
            } else {
                emit announced(reply.message);
            }
            updateState();
        });
    updateState();
}

void SnapshotsPanel::takeFirst(const QString& reference)
{
    emit m_workbench.navigator.panelRequested("snapshots");
    take(reference, [this](qint64 number) {
        m_before->setCurrentIndex(m_before->findData(number));
        m_after->setCurrentIndex(0);
        m_differences.clear();
        m_view->setIdleText(tr("Ready to compare"), tr("Let the game run or change something, and then Compare."));
    });
}

void SnapshotsPanel::compare()
{
    const qint64 before = m_before->currentData().toLongLong();
    const auto against = [this, before, target = m_workbench.targets.current()->id](qint64 after) {
        m_differences.ask({"diff_snapshots", {{"target", target}, {"before", before}, {"after", after}}});
    };
    // Now is a snapshot too, so that every page of the differences is of the same moment.
    if (m_after->currentIndex() == 0)
        take(m_snapshots.value(before).value("reference").toString(), against);
    else
        against(m_after->currentData().toLongLong());
}

void SnapshotsPanel::startOver()
{
    m_taking.reset();
    m_snapshots.clear();
    m_before->clear();
    m_after->clear();
    m_after->addItem(tr("Now"));
    m_differences.clear();
    m_view->setIdleText(tr("No snapshots"), tr("Choose Take Snapshot on any object."));
}

void SnapshotsPanel::updateState()
{
    m_compare->setEnabled(m_before->count() > 0 && !m_taking && !m_workbench.targets.obstacle());
    const QJsonObject before = m_snapshots.value(m_before->currentData().toLongLong());
    QString status;
    if (m_taking) {
        status = tr("Taking a snapshot…");
    } else if (m_differences.fact("total").isDouble()) {
        status = tr("%1 of %2 values differ")
                     .arg(countText(m_differences.fact("total").toInteger()),
                          countText(m_differences.fact("compared").toInteger()));
    } else if (!before.isEmpty()) {
        status = tr("%Ln value(s)", nullptr, before["values"].toInt());
    }
    const bool isPartial = m_differences.fact("partial").toBool(before["truncated"].toBool());
    m_status->setLine(isPartial && !m_taking ? tr("%1; a snapshot met its limit, so there may be more").arg(status)
                                             : status);
}

} // namespace playscope::app
