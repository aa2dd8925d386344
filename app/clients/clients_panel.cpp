#include "app/clients/clients_panel.h"

#include "app/link/gateway.h"
#include "app/permissions/policy.h"
#include "app/shell/navigator.h"
#include "app/tree/sorting.h"
#include "app/widgets/controls.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/tree_view.h"

#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kRefreshMs = 400;

} // namespace

ClientsPanel::ClientsPanel(const Workbench& workbench)
    : m_gateway(workbench.gateway),
      m_policy(Policy::sharedBy(workbench)),
      m_view(new TreeView(tr("Clients"))),
      m_count(new ElidedLabel(Tone::Muted)),
      m_cutOff(addAction(QString())),
      m_stop(addAction(iconOf("stop"), tr("&Stop Its Calls"))),
      m_showCalls(addAction(iconOf("search"), tr("Show Its &Audit Entries")))
{
    m_cutOff->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_X);
    QAction* showMatrix = addAction(iconOf("table"), tr("Permission &Matrix"));
    m_view->setModel(&m_clients);
    QBoxLayout* bar = addBar(column());
    bar->addWidget(new RowFilter(*m_view, tr("Filter clients")), 1);
    bar->addWidget(m_count, 1);
    bar->addWidget(toolButton(m_showCalls));
    bar->addWidget(toolButton(m_stop));
    bar->addWidget(textButton(showMatrix));
    bar->addWidget(textButton(m_cutOff));
    column()->addWidget(m_view, 1);
    m_view->setRootIsDecorated(false);
    makeSortable(*m_view);
    m_view->setColumnShares({22, 16, 10, 7, 8});

    Navigator& navigator = workbench.navigator;
    const auto selected = [this](const char* name) {
        return m_clients.record(m_view->currentIndex()).value(QLatin1String(name));
    };
    connect(showMatrix, &QAction::triggered, &navigator, [&navigator] { emit navigator.panelRequested("matrix"); });
    connect(m_showCalls, &QAction::triggered, this,
            [&navigator, selected] { emit navigator.auditRequested(selected("name").toString()); });
    connect(m_cutOff, &QAction::triggered, this, [this] { m_policy.setCutOff(!m_policy.isCutOff()); });
    connect(m_stop, &QAction::triggered, this, [this, selected] {
        m_gateway.request("clients.stop", {{"key", selected("key")}}, this, [this](const Reply&) { refresh(); });
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &ClientsPanel::updateState);
    connect(&m_policy, &Policy::changed, this, &ClientsPanel::updateState);
    connect(&m_gateway, &Gateway::closed, this, [this] { m_clients.setEntries({}); });
    connect(&m_refreshing, &QTimer::timeout, this, &ClientsPanel::refresh);
    connect(m_view, &TreeView::rowsShown, this, [this] {
        if (!m_refreshing.isActive()) {
            m_refreshing.start(kRefreshMs);
            refresh();
        }
    });
    updateState();
}

void ClientsPanel::refresh()
{
    if (m_view->visibleRows().isEmpty())
        return m_refreshing.stop();
    if (!m_gateway.isOpen() || std::exchange(m_isAsking, true))
        return;
    m_gateway.request("clients.list", {}, this, [this](const Reply& reply) {
        m_isAsking = false;
        m_clients.setRecords(reply.result["clients"].toArray(), "key");
        // How long a call has run changes while its row does not.
        m_view->viewport()->update();
        updateState();
    });
}

void ClientsPanel::updateState()
{
    const bool isCutOff = m_policy.isCutOff();
    m_cutOff->setText(isCutOff ? tr("&Let Clients In Again") : tr("&Cut Off Every Client"));
    m_cutOff->setIcon(isCutOff ? iconOf("plug", Tone::Good) : iconOf("refused", Tone::Bad));
    m_cutOff->setEnabled(m_policy.isKnown());
    const QJsonObject selected = m_clients.record(m_view->currentIndex());
    m_stop->setEnabled(selected["running_count"].toInt() + selected["tasks"].toInt() > 0);
    m_showCalls->setEnabled(!selected.isEmpty());

    int connected = 0;
    for (int row = 0; row < m_clients.rowCount(); ++row)
        connected += ClientModel::isConnected(m_clients.record(m_clients.index(row, 0))) ? 1 : 0;
    m_count->setLine(isCutOff
                         ? tr("Every call of a client is refused.")
                         : tr("%1 connected, of %2 seen").arg(countText(connected), countText(m_clients.rowCount())));
    if (m_gateway.isOpen())
        m_view->setEmptyText(tr("No clients yet"), tr("An MCP client is listed here from its first call."));
    else
        m_view->setEmptyText(tr("No gateway"), tr("No client can connect until the gateway is running."));
}

} // namespace playscope::app
