#include "gateway/bundle/bundle.h"

#include "gateway/access/approved_calls.h"
#include "gateway/bundle/player_log.h"
#include "gateway/bundle/redaction.h"
#include "gateway/games/game.h"
#include "gateway/system/text.h"
#include "gateway/traces/trace_store.h"
#include "protocol/state/home.h"
#include "protocol/state/system.h"
#include "protocol/version.h"

#include <boost/config.hpp>
#include <boost/version.hpp>
#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <openssl/crypto.h>
#include <sqlite3.h>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kAuditEntries = 2000;
constexpr std::size_t kLogBytes = 512 << 10;
constexpr std::size_t kTracesWithCalls = 20;

/// What is done to the arguments and the summary of a call: only the arguments' names stay.
void dropValuesOfCall(Json& call)
{
    Json names = Json::array();
    for (auto each = call["arguments"].begin(); call["arguments"].is_object() && each != call["arguments"].end();
         ++each)
        names.push_back(each.key());
    call["arguments"] = std::move(names);
    call.erase("summary");
}

/// Only an exception's type stays of a message.
void dropValuesOfLog(Json& log)
{
    for (Json& entry : log["entries"]) {
        const std::string message = entry.value("message", "");
        const std::string first = message.substr(0, message.find_first_of(": \n"));
        entry.erase("message");
        entry["stack"] = framesOf(entry.value("stack", ""));
        if (entry["level"] == "exception" && first.ends_with("Exception"))
            entry["exception"] = first;
    }
}

/// Collects the parts, most of which are the results of tools. It is finished when the last pointer to it goes.
class Gathering : public std::enable_shared_from_this<Gathering> {
public:
    Gathering(const Services& services, const CallRequest& request, std::string target, bool withValues, Home home,
              OnBundle onDone)
        : m_services(services),
          m_caller(request.caller),
          m_target(std::move(target)),
          m_withValues(withValues),
          m_home(std::move(home)),
          m_onDone(std::move(onDone))
    {
    }

    void start()
    {
        add("versions.json", "Versions of Playscope and its libraries",
            {{"playscope", version()},
             {"system", BOOST_PLATFORM},
             {"compiler", BOOST_COMPILER},
             {"boost", BOOST_LIB_VERSION},
             {"openssl", OpenSSL_version(OPENSSL_VERSION)},
             {"sqlite", sqlite3_libversion()}});
        // These tell of other clients.
        if (!m_caller.token)
            addSettings();
        addTargets();
        addExits();
        // Nothing here may raise a prompt of its own.
        if (m_services.policy.grantFor(m_caller, {}).allowed.has(Capability::Read)) {
            addTraces();
            addAudit();
        }
        release();
    }

private:
    struct Part {
        std::string about;
        Json content;
    };

    bool isWanted(const std::string& id, const std::string& identity) const
    {
        return (m_target.empty() || id == m_target) && m_caller.mayReach(identity) && m_isOpen(identity);
    }

    /// A string is written as it is.
    void add(const std::string& name, std::string about, Json content)
    {
        m_parts[name] = {std::move(about), std::move(content)};
    }

    /// A tool's failure is evidence too, and takes the place of its result.
    void addResult(const std::string& name, const char* about, const char* tool, Json arguments,
                   std::function<void(Json&)> edit = {})
    {
        ++m_waiting;
        dispatch(m_services, {.caller = m_caller, .tool = tool, .audited = false}, std::move(arguments),
                 [self = shared_from_this(), name, about, edit = std::move(edit)](Result<Json> outcome) {
                     if (outcome && edit)
                         edit(*outcome);
                     self->add(name, about, outcome ? std::move(*outcome) : Json{{"error", toJson(outcome.error())}});
                     self->release();
                 });
    }

    void addSettings()
    {
        Json approved = m_services.approvedCalls.toJson();
        for (Json& call : approved) {
            if (!m_withValues)
                dropValuesOfCall(call["shown"]);
        }
        Json settings{{"permissions", m_services.policy.toJson()},
                      {"approved_calls", std::move(approved)},
                      {"tokens", m_services.tokens.list()},
                      {"audit_retention", toJson(m_services.audit.retention())}};
        for (const char* name : {"gateway", "remote"}) {
            const StoredFile file(m_home.data() / fmt::format("{}.json", name), std::numeric_limits<int>::max());
            if (const Result<void> read = file.load([&](const Json& stored) { settings[name] = stored; }); !read)
                settings[name] = toJson(read.error());
        }
        add("settings.json", "Permissions, the names and scopes of tokens, and remote access", std::move(settings));
    }

    void addTargets()
    {
        Json list = Json::array();
        for (const auto& target : m_services.targets.all()) {
            const TargetStatus& status = target->status();
            if (!isWanted(status.id, status.identity))
                continue;
            m_knowsTarget = true;
            list.push_back(toJson(status));
            m_games.emplace(status.identity, status.id);
            if (!target->isLinked())
                continue;
            const std::string folder = fmt::format("targets/{}/", status.id);
            const Json only{{"target", status.id}};
            addResult(folder + "status.json", "The game's versions, frame rate and memory", "runtime_status", only);
            addResult(folder + "capabilities.json", "What works in the game, and why the rest does not",
                      "get_capabilities", only);
            addResult(folder + "log.json",
                      m_withValues ? "The game's latest log entries"
                                   : "Levels and stacks of the game's latest log entries, without messages",
                      "get_logs", {{"target", status.id}, {"limit", 500}}, m_withValues ? nullptr : dropValuesOfLog);
        }
        add("targets.json", "The games that have an agent", std::move(list));
    }

    void addExits()
    {
        const Result<Json> stored = m_services.targets.exits().read();
        Json exits = Json::array();
        for (const Json& exit : stored.value_or(Json::array())) {
            if (isWanted(exit["id"], exit["identity"])) {
                m_knowsTarget = true;
                exits.push_back(exit);
                m_games.insert_or_assign(exit["identity"], exit["id"]);
            }
        }
        add("crashes.json", "Games that ended without shutting down, and what Playscope was running in them",
            stored ? std::move(exits) : Json{{"error", toJson(stored.error())}});
    }

    void addTraces()
    {
        const Json only = m_target.empty() ? Json::object() : Json{{"target", m_target}};
        addResult("traces.json", "Each trace and its counters", "list_method_traces", only, [this](Json& list) {
            Json& traces = list["traces"];
            std::erase_if(traces.get_ref<Json::array_t&>(), [this](const Json& trace) {
                const auto found = m_services.traces.find(m_caller, trace.value("trace_reference", ""));
                return !found || !m_isOpen(found->recording.identity);
            });
            m_knowsTarget |= !traces.empty();
            for (std::size_t index = 0; index < traces.size(); ++index) {
                if (!m_withValues)
                    traces[index].erase("filter");
                if (index + kTracesWithCalls < traces.size())
                    continue;
                const Json reference = traces[index]["trace_reference"];
                addResult(fmt::format("traces/{}-methods.json", index + 1), "Calls and times of a trace's methods",
                          "get_trace_statistics", {{"trace_reference", reference}, {"limit", 200}});
                if (m_withValues) {
                    addResult(fmt::format("traces/{}-calls.json", index + 1),
                              "A trace's latest calls, with their values", "get_method_trace",
                              {{"trace_reference", reference}, {"tail", true}, {"limit", 200}});
                }
            }
        });
    }

    void addAudit()
    {
        ++m_waiting;
        const AuditFilter filter{.owner = m_caller.token ? m_caller.token->id : std::string(),
                                 .target = m_target,
                                 .withoutBrowsing = true,
                                 .showsGame = m_isOpen};
        const auto take = [self = shared_from_this()](const Result<AuditPage>& page) {
            Json entries = page ? Json::array() : Json{{"error", toJson(page.error())}};
            for (const AuditEntry& entry : page.value_or(AuditPage()).entries) {
                // A call for a target that was not found has its id too.
                self->m_knowsTarget |= !entry.targetName.empty();
                entries.push_back(toJson(entry));
                // An administrative request has a dot in its name. Only an approval quotes a call.
                const bool isAboutSettings = entry.mutation && entry.operation.find('.') != std::string::npos &&
                                             entry.operation != "approval.keep";
                if (!self->m_withValues && !isAboutSettings)
                    dropValuesOfCall(entries.back());
            }
            self->add("audit.json",
                      self->m_withValues ? "The latest audit entries"
                                         : "The latest audit entries, without the values in calls",
                      std::move(entries));
            self->release();
        };
        m_services.audit.query({.limit = kAuditEntries, .newest = true, .filter = filter}, take);
    }

    void release()
    {
        if (--m_waiting != 0)
            return;
        if (!m_target.empty() && !m_knowsTarget) {
            return m_onDone(fail(ErrorCode::TargetNotFound,
                                 fmt::format("Nothing is known of a target '{}'. Give the id of one that runs or has "
                                             "run, or name none for a bundle of all.",
                                             shortened(m_target, 64))));
        }
        const auto bundle = std::make_shared<Bundle>();
        // Only `then` owns this, so that it ends on the loop's thread.
        m_services.traces.files.run([this, bundle] { return finish(*bundle); },
                                    [self = shared_from_this(), bundle](const Result<void>& outcome) {
                                        self->m_onDone(
                                            outcome.map([&] { return std::shared_ptr<const Bundle>(bundle); }));
                                    });
    }

    /// On the worker's thread, as is all below.
    Result<void> finish(Bundle& bundle)
    {
        if (!m_caller.token)
            add("gateway.log", "The gateway's own log", tailOf(m_home.run() / "gateway.log", kLogBytes));
        for (const auto& [identity, id] : m_games)
            addFilesOfGame(identity, fmt::format("targets/{}/", id));

        const Redaction redaction(m_home.root(), {pathFromEnvironment("HOME"), pathFromEnvironment("USERPROFILE")});
        bundle.hasValues = m_withValues;
        for (const auto& [name, part] : m_parts) {
            const Json clean = redaction.ofJson(part.content);
            bundle.files.push_back({name, part.about,
                                    clean.is_string()
                                        ? clean.get<std::string>()
                                        : clean.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"});
        }
        return {};
    }

    void addFilesOfGame(const fs::path& executable, const std::string& folder)
    {
        if (executable.empty())
            return;
        if (const Game game = inspectProgram(executable); game.isUnity()) {
            add(folder + "game.json", "What the game's files say about its build",
                {{"name", game.name},
                 {"unity_version", game.unityVersion},
                 {"backend", nameOf(game.backend)},
                 {"system", nameOf(game.format.system)},
                 {"architecture", nameOf(game.format.architecture)}});
        }
        for (const fs::path& file : playerLogsOf(executable)) {
            const std::string log = tailOf(file, kLogBytes);
            if (const std::string report = crashReportIn(log); !report.empty())
                add(folder + file.stem().string() + "-crash.txt", "The engine's crash report", report);
            if (m_withValues && !log.empty())
                add(folder + file.filename().string(), "The end of the engine's own log", log);
        }
    }

    const Services& m_services;
    Caller m_caller;
    std::string m_target;
    bool m_withValues;
    Home m_home;
    OnBundle m_onDone;
    std::function<bool(const std::string&)> m_isOpen = m_services.policy.gamesOpenTo(m_caller, {Capability::Export});
    std::map<std::string, Part> m_parts;
    /// Each game's identity, and the target whose folder gets its files.
    std::map<std::string, std::string> m_games;
    /// The parts that have yet to come, and one for `start`.
    std::size_t m_waiting = 1;
    /// Some part is about `m_target`, which may have ended long ago.
    bool m_knowsTarget = false;
};

} // namespace

void gatherBundle(const Services& services, const CallRequest& request, const std::string& target, bool withValues,
                  OnBundle onDone)
{
    Result<Home> home = Home::open();
    if (!home)
        return onDone(fail(home.error()));
    const auto gathering =
        std::make_shared<Gathering>(services, request, target, withValues, std::move(*home), std::move(onDone));
    services.targets.whenSettled([gathering] { gathering->start(); });
}

} // namespace playscope::gateway
