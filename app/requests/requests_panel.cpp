#include "app/requests/requests_panel.h"

#include "app/tree/sorting.h"
#include "app/widgets/controls.h"
#include "app/widgets/row_filter.h"
#include "app/widgets/tree_view.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QPlainTextEdit>
#include <QSet>
#include <QSplitter>
#include <QToolButton>

namespace playscope::app {
namespace {

constexpr int kJournalIntervalMs = 500;
constexpr int kRequestsInPage = 50;

} // namespace

RequestsPanel::RequestsPanel(const Workbench& workbench)
    : m_requests(workbench.gateway),
      m_status(workbench.gateway),
      m_view(new TreeView(tr("Requests"))),
      m_eventView(new TreeView(tr("Events of the request"))),
      m_verdict(new ElidedLabel),
      m_details(codeBox()),
      m_copyId(addAction(iconOf("copy"), tr("&Copy Request Id")))
{
    m_view->setModel(&m_model);
    m_view->setRootIsDecorated(false);
    makeSortable(*m_view);
    m_view->setColumnShares({12, 16, 33, 15, 13});
    m_eventView->setModel(&m_events);
    m_eventView->setRootIsDecorated(false);
    m_eventView->setColumnShares({36});
    m_details->setAccessibleName(tr("Arguments and result"));
    m_details->setFrameShape(QFrame::NoFrame);

    QBoxLayout* details = newPane();
    QBoxLayout* bar = addBar(details);
    bar->addWidget(m_verdict, 1);
    bar->addWidget(toolButton(m_copyId));
    details->addWidget(sideBySide({{m_eventView, 50}, {m_details, 50}}), 1);
    QBoxLayout* list = newPane();
    addBar(list)->addWidget(new RowFilter(*m_view, tr("Filter the listed requests")));
    list->addWidget(m_view, 1);
    column()->addWidget(sideBySide({{list->parentWidget(), 54}, {details->parentWidget(), 46}}), 1);

    connect(m_copyId, &QAction::triggered, this,
            [this] { QGuiApplication::clipboard()->setText(m_status.query().arguments["request_id"].toString()); });
    connect(&m_requests, &Listing::changed, this, &RequestsPanel::showList);
    connect(&m_status, &Listing::changed, this, &RequestsPanel::showStatus);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentChanged, this, &RequestsPanel::followSelection);
    connect(m_view, &TreeView::rowsShown, this, [this](const VisibleRows& rows) {
        m_requests.setActive(!rows.isEmpty());
        if (m_view->visualRect(m_model.index(m_model.rowCount() - 1, 0)).intersects(m_view->viewport()->rect()))
            m_requests.showMore();
    });
    m_requests.setActive(false);
    m_requests.ask({"list_requests", {{"limit", kRequestsInPage}}, kJournalIntervalMs});
    showList();
    showStatus();
}

void RequestsPanel::showList()
{
    // A new request moves the others down, so for a moment one can be in two pages.
    QJsonArray requests;
    QSet<QString> seen;
    for (const QJsonValue request : m_requests.items("requests")) {
        if (const QString id = request["request_id"].toString(); !seen.contains(id)) {
            seen.insert(id);
            requests.append(request);
        }
    }
    m_model.setRecords(requests, "request_id");
    if (!m_requests.failure().ok())
        m_view->setEmptyText(tr("The journal cannot be read"), m_requests.failure().message);
    else if (m_requests.isLoading())
        m_view->setEmptyText(tr("Loading…"));
    else
        m_view->setEmptyText(tr("No requests yet"),
                             tr("Changes to an Editor, and calls with a request key, show here."));
    followSelection();
}

void RequestsPanel::followSelection()
{
    const QJsonObject selected = m_model.record(m_view->currentIndex());
    if (selected == std::exchange(m_followed, selected))
        return;
    if (selected.isEmpty())
        m_status.clear();
    else
        m_status.ask({"get_request_status", {{"request_id", selected["request_id"]}, {"timeout_ms", 100}}});
}

void RequestsPanel::showStatus()
{
    m_copyId->setEnabled(m_status.isAsked());
    m_verdict->setLine(m_followed.isEmpty() ? QString() : RequestModel::verdictOf(m_followed).explanation);
    m_events.setRecords(m_status.items("events"));
    if (!m_status.isAsked())
        m_eventView->setEmptyText(tr("No request is selected"), tr("Select one to see what became of it."));
    else if (m_status.isLoading())
        m_eventView->setEmptyText(tr("Loading…"));
    else
        m_eventView->setEmptyText(tr("Its events cannot be read"), m_status.failure().message);
    QString text = m_status.fact("arguments").toString();
    for (const char* member : {"result", "error"}) {
        if (m_status.fact(member).isObject())
            text += "\n\n" + readableJson({{member, m_status.fact(member)}});
    }
    m_details->setPlainText(text);
}

} // namespace playscope::app
