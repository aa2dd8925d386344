#include "app/types/instances_pane.h"

#include "app/inspector/value.h"
#include "app/shell/object_actions.h"
#include "app/widgets/controls.h"
#include "app/widgets/listing_view.h"
#include "app/widgets/row_filter.h"

#include <QAction>
#include <QProgressBar>
#include <QToolButton>

namespace playscope::app {

InstancesPane::InstancesPane(const Workbench& workbench)
    : m_workbench(workbench),
      m_scan(workbench.gateway),
      m_view(new ListingView(tr("Instances"), m_scan, m_model, workbench.targets)),
      m_status(new ElidedLabel(Tone::Muted)),
      m_busy(busyBar()),
      m_cancel(addAction(iconOf("stop"), tr("&Cancel Scan"), this, &InstancesPane::cancel))
{
    QBoxLayout* bar = addBar(column());
    bar->addStrut(em(1.7));
    bar->addWidget(new RowFilter(*m_view, tr("Filter instances")), 1);
    bar->addWidget(m_busy);
    bar->addWidget(toolButton(m_cancel));
    column()->addWidget(m_view, 1);
    addBar(column())->addWidget(m_status);
    m_view->setIdleText(tr("No scan yet"), tr("Choose a type, and then Find Instances."));
    workbench.objectActions.offerAndOpenIn(*m_view);

    connect(&m_scan, &Listing::changed, this, [this] {
        m_model.setRecords(m_scan.items("instances"));
        if (m_scan.fact("active").toBool())
            m_view->setNoneText(tr("Scanning…"));
        else if (m_scan.fact("strategy") == "unity_object_query")
            m_view->setNoneText(tr("None found"), tr("The engine has no object of this type."));
        else
            m_view->setNoneText(tr("None found"), tr("A scan does not see what only a thread's stack holds."));
    });
    connect(m_view, &ListingView::stateChanged, this, &InstancesPane::showProgress);
    connect(&workbench.targets, &TargetModel::referencesExpired, this, [this] {
        m_starting.reset();
        m_scan.clear();
    });
    showProgress();
}

void InstancesPane::scan(const QString& typeReference)
{
    constexpr int kIntervalMs = 300;
    if (m_cancel->isEnabled())
        cancel();
    m_scan.clear();
    const Query start{"start_instance_scan", {{"type_reference", typeReference}}};
    m_starting = m_workbench.gateway.watch(start, [this](const Reply& reply) {
        if (reply.ok())
            m_scan.ask({"get_instance_scan", {{"scan_reference", reply.result["scan_reference"]}}, kIntervalMs});
        else
            emit announced(reply.message);
    });
}

void InstancesPane::cancel()
{
    m_workbench.gateway.call("cancel_instance_scan", m_scan.query().arguments, this, [this](const Reply& reply) {
        if (!reply.ok())
            emit announced(reply.message);
    });
}

void InstancesPane::showProgress()
{
    const bool isRunning = (m_scan.fact("active").toBool() || m_scan.isLoading()) && !m_workbench.targets.obstacle();
    m_cancel->setEnabled(isRunning && m_scan.fact("active").toBool());
    m_busy->setVisible(isRunning);
    if (!m_scan.fact("type").isString()) {
        m_status->setLine({});
        return;
    }
    QString line = tr("%1 %2 among %3 objects")
                       .arg(countText(m_scan.fact("found").toInteger()), shortTypeName(m_scan.fact("type").toString()),
                            countText(m_scan.fact("scanned_objects").toInteger()));
    if (m_scan.fact("truncated").toBool())
        line = tr("%1; it met a limit").arg(line);
    else if (!m_scan.fact("active").toBool() && !m_scan.fact("complete").toBool())
        line = tr("%1; cancelled").arg(line);
    m_status->setLine(line);
}

} // namespace playscope::app
