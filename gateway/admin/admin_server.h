#pragma once

#include "gateway/admin/audit_feed.h"
#include "gateway/calls/services.h"

namespace playscope::gateway {

/// Serves the workbench, the command line and `playscope stdio`. docs/links.md has the requests and notices.
class AdminServer {
public:
    /// `onStop` is called when the person asks the gateway to stop.
    AdminServer(const Services& services, std::string mcpUrl, std::function<void()> onStop);
    ~AdminServer();

    Result<Endpoint> listen();
    bool hasClients() const { return !m_sessions.empty(); }
    /// Tells every client that the person stopped the gateway, and takes no new ones.
    void announceStop();

private:
    struct Session;
    using SessionPtr = std::shared_ptr<Session>;
    struct Request;

    void admit(std::shared_ptr<LineSocket> socket);
    void leave(const SessionPtr& session);
    void handle(Request& request);
    void broadcast(std::string_view notice, const Json& params);
    void updateAttendance();

    void hello(Request& request);
    void call(Request& request);
    void startLive(Request& request);
    void stopLive(Request& request);
    void subscribe(Request& request);
    void answerApproval(Request& request);
    void listTargets(Request& request);
    void getPermissions(Request& request);
    void changeSettings(Request& request);
    void listTokens(Request& request);
    void queryAudit(Request& request);
    void stopGateway(Request& request);

    const Services& m_services;
    std::string m_mcpUrl;
    std::function<void()> m_onStop;
    AuditFeed m_auditFeed;
    std::vector<SessionPtr> m_sessions;
    std::unique_ptr<LinkListener> m_listener;
};

} // namespace playscope::gateway
