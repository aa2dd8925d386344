#include "app/approval/approval_queue.h"

#include "app/link/gateway.h"

namespace playscope::app {

ApprovalQueue::ApprovalQueue(Gateway& gateway) : m_gateway(gateway)
{
    connect(&gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method == "approval.closed")
            remove(params["approval"]);
        if (method != "approval")
            return;
        m_requests.append({params, QDeadlineTimer(params["expires_in_ms"].toInteger())});
        if (m_requests.size() == 1)
            emit frontChanged();
        emit countChanged();
    });
    // The next gateway may give the same numbers to other requests.
    connect(&gateway, &Gateway::closed, this, [this] {
        m_requests.clear();
        emit frontChanged();
        emit countChanged();
    });
}

void ApprovalQueue::answer(bool allow, QJsonObject lasting)
{
    if (m_requests.isEmpty())
        return;
    const QJsonValue approval = m_requests.first().facts.value("approval");
    lasting.insert("approval", approval);
    lasting.insert("allow", allow);
    m_gateway.request("approval.answer", lasting, this, [this, allow](const Reply& reply) {
        if (allow && !reply.ok())
            emit failed(reply.message);
    });
    remove(approval);
}

void ApprovalQueue::remove(const QJsonValue& approval)
{
    const auto isIt = [&](const Request& request) { return request.facts["approval"] == approval; };
    const bool wasFront = !m_requests.isEmpty() && isIt(m_requests.first());
    m_requests.removeIf(isIt);
    if (wasFront)
        emit frontChanged();
    emit countChanged();
}

} // namespace playscope::app
