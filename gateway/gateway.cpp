#include "gateway/gateway.h"

#include "gateway/admin/requests.h"
#include "gateway/bytes/decoded_documents.h"
#include "gateway/calls/clients.h"
#include "gateway/edits/automatic_edits.h"
#include "gateway/journal/journal.h"
#include "gateway/mcp/http_endpoint.h"
#include "gateway/phones/phone_requests.h"
#include "gateway/projects/projects.h"
#include "gateway/remote/remote_access.h"
#include "gateway/scenarios/scenarios.h"
#include "gateway/screen/screenshot_tools.h"
#include "gateway/script/scripts.h"
#include "gateway/snapshots/snapshot_store.h"
#include "gateway/system/heap.h"
#include "gateway/system/log.h"
#include "gateway/system/process.h"
#include "gateway/system/stored_members.h"
#include "gateway/traces/trace_store.h"
#include "gateway/verdicts/test_run.h"
#include "protocol/state/system.h"
#include "protocol/version.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

using namespace std::chrono_literals;

constexpr std::uint16_t kDefaultPort = 18650;
constexpr auto kWatchInterval = 200ms;
constexpr auto kTrimInterval = 5s;
/// For the last answers and notices to be written.
constexpr auto kFarewellTime = 20ms;

/// Puts the parts together, and decides when the gateway ends.
class Gateway {
public:
    Gateway(Home home, const ServeOptions& options, Policy policy, TokenStore tokens, EditSets editSets,
            ApprovedCalls approvedCalls, Projects projects, AuditLog::Files audit)
        : m_home(std::move(home)),
          m_options(options),
          m_policy(std::move(policy)),
          m_tokens(std::move(tokens)),
          m_editSets(std::move(editSets)),
          m_approvedCalls(std::move(approvedCalls)),
          m_projects(std::move(projects)),
          m_approvals(m_loop),
          m_audit(m_loop, std::move(audit)),
          m_targets(m_loop, m_home.agents(), ExitLog(m_home.data() / "exits.json")),
          m_phones(m_loop, m_home, m_targets),
          m_traces(m_loop, m_policy),
          m_darkroom(m_loop),
          m_clients(&m_services, m_tokens),
          m_services{m_loop,     m_policy,    m_tokens,          m_approvals,     m_audit,
                     m_targets,  m_journal,   m_snapshots,       m_editSets,      m_traces,
                     m_darkroom, m_documents, m_lastReadTestRun, m_approvedCalls, m_clients,
                     m_projects, m_worker,    m_scripts,         m_scenarios,     m_home.root() / "output"},
          m_automaticEdits(m_services),
          m_http(m_services),
          m_timer(m_loop)
    {
    }

    Result<void> listen()
    {
        PLAYSCOPE_CHECK(listenForMcp());
        m_admin.emplace(m_services, m_http.url(), [this] { stop("it was told to"); });
        addPermissionRequests(*m_admin, m_services);
        addTokenRequests(*m_admin, m_services);
        addAuditRequests(*m_admin, m_services);
        PLAYSCOPE_TRY(remote, RemoteAccess::start(m_services, m_http, *m_admin, m_home.data()));
        m_remote = std::move(remote);
        addProjectRequests(*m_admin, m_services);
        addBundleRequests(*m_admin, m_services);
        addClientRequests(*m_admin, m_services, m_http);
        addPhoneRequests(*m_admin, m_services, m_phones);
        PLAYSCOPE_TRY(endpoint, m_admin->listen());
        PLAYSCOPE_CHECK(writeEndpoint(m_home.gatewayEndpoint(), endpoint));
        log::info(
            fmt::format("Playscope {} (process {}) serves MCP at {}", version(), currentProcessId(), m_http.url()));
        return {};
    }

    void run()
    {
        m_timer.every(kWatchInterval, [this] { watch(); });
        m_trimmer.every(kTrimInterval, returnFreeMemory);
        m_loop.run();
    }

private:
    Result<void> listenForMcp()
    {
        const StoredFile file(m_home.data() / "gateway.json", 1);
        std::uint16_t remembered = 0;
        PLAYSCOPE_CHECK(file.load([&remembered](const Json& stored) {
            requireMembers(stored, {schema::required("mcp_port", schema::integer(0, 65535))});
            remembered = stored.at("mcp_port");
        }));

        const std::uint16_t usual = remembered != 0 ? remembered : kDefaultPort;
        if (m_options.port) {
            PLAYSCOPE_CHECK(m_http.listen(*m_options.port));
        } else if (!m_http.listen(usual)) {
            PLAYSCOPE_CHECK(m_http.listen(0));
            log::warn(fmt::format("Port {} is taken, so this home uses {} from now on.", usual, m_http.port()));
        }
        if (m_http.port() != remembered) {
            if (const Result<void> saved = file.save({{"mcp_port", m_http.port()}}); !saved)
                log::warn(saved.error().message);
        }
        return {};
    }

    void watch()
    {
        m_tokens.expire();
        const Clock::time_point now = Clock::now();
        m_lastBusy = m_admin->hasClients() || m_remote->isServing() || m_http.isInUse() || m_scenarios.isRunning()
                         ? now
                         : std::max(m_lastBusy, m_http.lastRequest());
        std::error_code error;
        if (stopWasSignalled())
            stop("of a signal");
        else if (m_options.idleLimit != 0s && now - m_lastBusy > m_options.idleLimit)
            stop("nobody uses it");
        else if (!std::filesystem::exists(m_home.gatewayEndpoint(), error) && !error)
            stop("its discovery record was deleted, so no command could reach it");
    }

    void stop(std::string_view reason)
    {
        if (std::exchange(m_stopping, true))
            return;
        log::info(fmt::format("The gateway stops, because {}.", reason));
        std::error_code ignored;
        std::filesystem::remove(m_home.gatewayEndpoint(), ignored);
        m_admin->announceStop();
        m_approvals.setAttended(false);
        m_targets.close();
        m_phones.close();
        m_http.endAllWork();
        m_timer.after(kFarewellTime, [this] { m_loop.stop(); });
    }

    Home m_home;
    ServeOptions m_options;
    EventLoop m_loop;
    Policy m_policy;
    TokenStore m_tokens;
    EditSets m_editSets;
    Journal m_journal{m_loop, m_home.data() / "journal.sqlite"};
    SnapshotStore m_snapshots;
    DecodedDocuments m_documents;
    LastReadTestRun m_lastReadTestRun;
    ApprovedCalls m_approvedCalls;
    Projects m_projects;
    Approvals m_approvals;
    AuditLog m_audit;
    TargetRegistry m_targets;
    phones::Phones m_phones;
    TraceStore m_traces;
    Darkroom m_darkroom;
    Clients m_clients;
    Worker m_worker{m_loop};
    Scripts m_scripts{m_loop};
    Services m_services;
    Scenarios m_scenarios{m_services, m_home.data() / "scenario-runs"};
    AutomaticEdits m_automaticEdits;
    HttpEndpoint m_http;
    std::optional<AdminServer> m_admin;
    std::unique_ptr<RemoteAccess> m_remote;
    Timer m_timer;
    Timer m_trimmer{m_loop};
    Clock::time_point m_lastBusy = Clock::now();
    bool m_stopping = false;
};

} // namespace

Result<void> serve(const Home& home, const ServeOptions& options)
{
    prepareToServe();
    if (Result<void> locked = takeGatewayLock(home); !locked) {
        // Two commands raced to start a gateway, and both will use the winner's.
        return options.onDemand && locked.error().code == ErrorCode::Busy ? Result<void>() : locked;
    }
    const std::filesystem::path logFile = home.run() / "gateway.log";
    log::open(logFile, !options.onDemand);

    PLAYSCOPE_TRY(policy, Policy::load(home.data() / "permissions.json"));
    PLAYSCOPE_TRY(tokens, TokenStore::load(home.data() / "tokens.json"));
    PLAYSCOPE_TRY(editSets, EditSets::load(home));
    PLAYSCOPE_TRY(approvedCalls, ApprovedCalls::load(home.data() / "approved-calls.json"));
    PLAYSCOPE_TRY(projects, Projects::load(home.data() / "projects.json"));
    PLAYSCOPE_TRY(audit, AuditLog::open(home.data()));
    Gateway gateway(home, options, std::move(policy), std::move(tokens), std::move(editSets), std::move(approvedCalls),
                    std::move(projects), std::move(audit));
    PLAYSCOPE_CHECK(gateway.listen());
    if (options.onDemand)
        releaseStarter(logFile);
    gateway.run();
    return {};
}

} // namespace playscope::gateway
