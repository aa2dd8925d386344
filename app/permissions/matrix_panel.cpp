#include "app/permissions/matrix_panel.h"

#include "app/language/terms.h"
#include "app/link/gateway.h"
#include "app/link/wire_text.h"
#include "app/widgets/controls.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/tree_view.h"

#include <QDateTime>
#include <QHeaderView>
#include <QMenu>
#include <QTabWidget>
#include <QToolButton>

namespace playscope::app {

MatrixPanel::MatrixPanel(const Workbench& workbench)
    : m_gateway(workbench.gateway),
      m_policy(Policy::sharedBy(workbench)),
      m_matrix(m_policy, workbench.targets),
      m_tabs(new QTabWidget),
      m_matrixView(new TreeView(tr("Permissions by game and client"))),
      m_approvedView(new TreeView(tr("Approved calls"))),
      m_withdraw(addAction(iconOf("remove"), tr("&Withdraw Approval"))),
      m_withdrawAll(addAction(iconOf("sweep"), tr("Withdraw &All Approvals")))
{
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(makeMatrix(), tr("Games and Clients"));
    m_tabs->addTab(makeApprovedCalls(), QString());
    column()->addWidget(m_tabs);

    connect(&m_gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method != "approved")
            return;
        m_approvedCalls = params["calls"].toArray();
        showApproved();
    });
    m_expiry.setSingleShot(true);
    connect(&m_expiry, &QTimer::timeout, this, &MatrixPanel::showApproved);
    showApproved();
}

QWidget* MatrixPanel::makeMatrix()
{
    m_matrixView->setModel(&m_matrix);
    m_matrixView->setRootIsDecorated(false);
    m_matrixView->setSelectionBehavior(QAbstractItemView::SelectItems);
    m_matrixView->setAllColumnsShowFocus(false);
    m_matrixView->setEmptyText(tr("No gateway"), tr("Permissions show once the gateway is running."));
    m_matrixView->header()->setStretchLastSection(false);
    m_matrixView->setColumnWidth(0, em(14));
    const QFontMetrics bold(boldFont());
    for (int section = 1; section < m_matrix.columnCount(); ++section) {
        const QString name = termText(wireName(kCapabilities[section - 1]));
        m_matrixView->setColumnWidth(section, std::max(bold.horizontalAdvance(name),
                                                       fontMetrics().horizontalAdvance(MatrixModel::tr("No scope"))) +
                                                  em(0.7));
    }
    connect(m_matrixView, &QTreeView::clicked, this, &MatrixPanel::offerChoices);
    connect(m_matrixView, &QTreeView::activated, this, &MatrixPanel::offerChoices);

    auto* hint = new ElidedLabel(Tone::Muted);
    hint->setLine(tr("A call gets the stricter of its game's row and its client's. Click a cell to decide it, or a "
                     "name for presets."));
    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(new RowFilter(*m_matrixView, tr("Filter games and clients")), 1);
    bar->addWidget(hint, 3);
    pane->addWidget(m_matrixView, 1);
    return pane->parentWidget();
}

QWidget* MatrixPanel::makeApprovedCalls()
{
    m_approvedView->setModel(&m_approved);
    m_approvedView->setRootIsDecorated(false);
    m_approvedView->setColumnShares({15, 17, 9});
    m_approvedView->setEmptyText(tr("No approved calls"),
                                 tr("When a client asks, you can allow that exact call for some minutes, or always."));
    connect(m_approvedView->selectionModel(), &QItemSelectionModel::currentChanged, this, &MatrixPanel::showApproved);
    connect(m_withdraw, &QAction::triggered, this,
            [this] { withdraw(m_approved.record(m_approvedView->currentIndex()).value("id").toString()); });
    connect(m_withdrawAll, &QAction::triggered, this, [this] { withdraw("all"); });

    QBoxLayout* pane = newPane();
    QBoxLayout* bar = addBar(pane);
    bar->addWidget(new RowFilter(*m_approvedView, tr("Filter approved calls")), 1);
    bar->addWidget(textButton(m_withdraw));
    bar->addWidget(textButton(m_withdrawAll));
    pane->addWidget(m_approvedView, 1);
    return pane->parentWidget();
}

void MatrixPanel::offerChoices(const QModelIndex& cell)
{
    // A style may report one click as both a click and an activation.
    if (findChild<QMenu*>({}, Qt::FindDirectChildrenOnly))
        return;
    const PolicySubject subject = m_matrix.subjectAt(cell);
    const bool isClient = !subject.client.isEmpty();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const std::optional<Capability> capability = MatrixModel::capabilityAt(cell)) {
        const auto offer = [&](const QString& text, std::optional<Decision> decision) {
            menu->addAction(text, this,
                            [this, subject, capability, decision] { m_policy.decide(subject, *capability, decision); });
        };
        offer(isClient ? tr("As the Game Decides") : Policy::textOf(Decision::Allow), Decision::Allow);
        offer(Policy::textOf(Decision::Ask), Decision::Ask);
        offer(Policy::textOf(Decision::Deny), Decision::Deny);
        if (!subject.identity.isEmpty())
            offer(tr("Inherit the Default"), std::nullopt);
    } else {
        for (const auto& [preset, text] : Policy::presets()) {
            if (!isClient || preset != "full")
                menu->addAction(text, this, [this, subject, name = preset] { m_policy.applyPreset(subject, name); });
        }
        if (subject != PolicySubject())
            menu->addAction(isClient ? tr("As Each Game Decides") : tr("Inherit All from the Default"), this,
                            [this, subject] { m_policy.reset(subject); });
    }
    menu->popup(m_matrixView->viewport()->mapToGlobal(m_matrixView->visualRect(cell).bottomLeft()));
}

void MatrixPanel::showApproved()
{
    const qint64 now = QDateTime::currentMSecsSinceEpoch();
    QJsonArray inForce;
    m_expiry.stop();
    for (const QJsonValue call : std::as_const(m_approvedCalls)) {
        const qint64 expires = call["expires"].toInteger();
        if (expires == 0 || expires > now)
            inForce.append(call);
        if (expires > now && (!m_expiry.isActive() || expires - now < m_expiry.interval()))
            m_expiry.start(static_cast<int>(expires - now));
    }
    if (sender() != m_approvedView->selectionModel())
        m_approved.setRecords(inForce, "id");
    m_tabs->setTabText(1, inForce.isEmpty() ? tr("Approved Calls")
                                            : tr("Approved Calls (%1)").arg(countText(inForce.size())));
    m_withdraw->setEnabled(m_approvedView->currentIndex().isValid());
    m_withdrawAll->setEnabled(!inForce.isEmpty());
}

void MatrixPanel::withdraw(const QString& id)
{
    m_gateway.request("approved.withdraw", {{"id", id}}, this, [this](const Reply& reply) {
        if (!reply.ok())
            emit announced(reply.message);
    });
}

} // namespace playscope::app
