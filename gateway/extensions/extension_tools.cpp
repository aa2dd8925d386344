#include "gateway/calls/hooks.h"
#include "gateway/extensions/extensions.h"
#include "gateway/extensions/tool_arguments.h"
#include "gateway/projects/extension_files.h"
#include "gateway/projects/projects.h"
#include "gateway/script/scripts.h"
#include "gateway/system/text.h"
#include "protocol/tools/paging.h"

#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {
namespace {

constexpr const char* kAuthoringGuide =
    R"(A project's extensions lie in puerts-unity-mcp-extension/, beside Assets/. They are read again at each use, and only
once the person has trusted the project.

- A JavaScript tool is NAME.tool.json and NAME.mjs under js/runtime (any target) or js/editor (Editors only). The
  manifest has "name", and may have "description", "modulePath", "functionName", "inputSchemaJson" and "disabled".
  The module exports execute(argsJson, contextJson), which may be async, and returns JSON text or an object. It has the
  globals of js_eval, and may import other files of the folder by relative path.
- A C# tool comes from a class under Assets/ that implements PuertsUnityMcp.IUnityMcpToolProvider. Its RegisterTools
  calls context.TryRegister(new DelegateUnityMcpTool(name, description, JsonSchemas.Object(), handler)).
- A skill is a .md file under skills/ that starts with front matter between two lines '---', with "name:" and
  "description:".

list_extensions shows them all, and the place and cause of each one that is wrong. run_project_tool runs a tool.
)";

struct ProjectInUse {
    std::filesystem::path project;
    std::filesystem::path folder;
    /// Null where the project was chosen without one.
    std::shared_ptr<Target> target;
};

Result<ProjectInUse> projectOfTarget(const Services& services, const std::shared_ptr<Target>& target)
{
    PLAYSCOPE_TRY(project, services.projects.trustedProjectOf(target->status()));
    PLAYSCOPE_TRY(folder, extensionFolderOf(project));
    return ProjectInUse{project, folder, target};
}

Result<std::shared_ptr<Target>> targetMeant(const Services& services, const CallRequest& request, const Json& arguments)
{
    const TargetList targets = targetsOf(request.caller, services.targets);
    const Json chosen = arguments.contains("target") ? Json{{"target", arguments["target"]}} : Json::object();
    PLAYSCOPE_TRY(route, chooseRoute(targets, *findTool("run_project_tool"), chosen, request.defaultTarget));
    return followRoute(targets, route);
}

/// That of the call's target. Skills and files can be had with Unity closed, too: from the trusted project that the
/// call names as its target, or else that the client was started in, or else the only one.
Result<ProjectInUse> projectToRead(const ToolCall& call)
{
    const Services& services = call.services;
    const Caller& caller = call.request.caller;
    const Result<std::shared_ptr<Target>> target = targetMeant(services, call.request, call.arguments);
    std::string identity = target ? (*target)->status().identity : "";
    if (!target) {
        std::vector<std::string> fitting;
        const std::string named = call.arguments.value("target", "");
        for (const auto& [folder, trust] : services.projects.trusted()) {
            if (caller.mayReach(folder) && (named.empty() || named == "editor" || named == folder))
                fitting.push_back(folder);
        }
        for (const std::string& folder : fitting) {
            const std::string inside = (std::filesystem::path(call.request.defaultTarget.folder) / "").string();
            if (fitting.size() == 1 || inside.starts_with((std::filesystem::path(folder) / "").string()))
                identity = folder;
        }
        if (identity.empty())
            return fail(target.error().code,
                        target.error().message + " A trusted project's folder will do as 'target'.");
    }
    if (!services.policy.grantFor(caller, identity).allowed.has(Capability::Read) &&
        !call.request.approved.has(Capability::Read) && !(call.target && call.target->status().identity == identity))
        return fail(refusal({Capability::Read}).code, refusal({Capability::Read}).message);
    if (target)
        return projectOfTarget(services, *target);
    PLAYSCOPE_TRY(folder, extensionFolderOf(identity));
    return ProjectInUse{identity, folder};
}

/// Adds the tools of the target's C# providers. A failure to ask is one more problem.
void withProviders(ToolCall call, const ProjectInUse& in, Extensions extensions, std::function<void(Extensions)> then)
{
    call.target = in.target;
    const auto listed = [&scripts = call.services.scripts, identity = in.target->status().identity,
                         extensions = std::move(extensions), then = std::move(then)](const Result<Json>& ran) mutable {
        const Result<Json> listing = ran ? parseJson(ran->value("json", "[]")) : ran;
        if (!listing) {
            extensions.problems.push_back({"C# providers", shortened(listing.error().message, 500)});
            return then(std::move(extensions));
        }
        extensions.addProviders(*listing);
        std::set<std::string>& names = scripts.providerTools[identity] = {};
        for (const ProjectTool& tool : extensions.tools) {
            if (tool.module.empty())
                names.insert(tool.name);
        }
        then(std::move(extensions));
    };
    call.services.scripts.run(
        call,
        {.request = {{"kind", "providers"}},
         .project = in.project,
         .modules = in.folder,
         .ownGrant = CapabilitySet{Capability::Scripting, Capability::Read, Capability::Properties}},
        listed);
}

/// One list after another, from `offset`, for as long as they fit in a reply.
Json pageOfExtensions(const Json& arguments, const ProjectInUse& in, const Extensions& extensions)
{
    const std::string kind = arguments.at("kind");
    const bool isEditorsOnlyHidden = in.target && !in.target->status().isEditor();
    Json result{{"project", in.project.filename().string()},
                {"tools", Json::array()},
                {"skills", Json::array()},
                {"problems", Json::array()}};
    const std::size_t offset = arguments.at("offset");
    std::size_t position = 0;
    std::size_t bytes = 1024;
    std::optional<std::size_t> next;
    const auto add = [&](const char* list, Json item) {
        if (position++ < offset || next)
            return;
        bytes += replyBytes(toText(item) + ",");
        if (position > offset + 1 && (bytes > kMaxReplyBytes || position - offset > arguments.at("limit")))
            next = position - 1;
        else
            result[list].push_back(std::move(item));
    };

    for (const ProjectTool& tool : extensions.tools) {
        const bool isInScope = arguments.at("scope") == "all" || arguments.at("scope") == tool.scope;
        if ((kind == "all" || kind == "tools") && isInScope && !(isEditorsOnlyHidden && tool.scope == "editor"))
            add("tools", {{"name", tool.name},
                          {"description", tool.description},
                          {"scope", tool.scope},
                          {"language", tool.module.empty() ? "csharp" : "javascript"},
                          {"place", tool.place},
                          {"inputSchema", tool.inputSchema}});
    }
    for (const Skill& skill : extensions.skills) {
        if (kind == "all" || kind == "skills")
            add("skills", {{"name", skill.name}, {"description", skill.description}, {"filePath", skill.path}});
    }
    if (kind == "files") {
        result["files"] = Json::array();
        std::string under =
            (std::filesystem::path(arguments.value("subdir", ".")) / "").lexically_normal().generic_string();
        under = under == "." || under == "./" ? "" : under;
        for (const std::string& path : extensions.files) {
            if (path.starts_with(under) &&
                (arguments.at("recursive") || path.find('/', under.size()) == std::string::npos))
                add("files", {{"relativePath", path}});
        }
    }
    result["count"] = position;
    for (const Extensions::Problem& problem : extensions.problems) {
        if (kind != "files")
            add("problems", {{"place", problem.place}, {"cause", problem.cause}});
    }
    markPage(result, next);
    return result;
}

void listExtensions(const ToolCall& call)
{
    const Result<ProjectInUse> in = projectToRead(call);
    if (!in)
        return call.done(fail(in.error()));
    const auto finish = [call, in = *in](const Extensions& extensions) {
        call.done(pageOfExtensions(call.arguments, in, extensions));
    };
    const Json& kind = call.arguments.at("kind");
    if (in->target && (kind == "all" || kind == "tools"))
        withProviders(call, *in, Extensions::read(in->folder), finish);
    else
        finish(Extensions::read(in->folder));
}

/// Puts as much of `text`, from the call's offset, into `holder["content"]` as fits in a reply.
Json withContent(const ToolCall& call, Json result, const char* holder, std::string_view text)
{
    const auto startsCharacter = [&text](std::size_t at) { return at >= text.size() || (text[at] & 0xC0) != 0x80; };
    std::size_t start = std::min(call.arguments.at("offset").get<std::size_t>(), text.size());
    while (!startsCharacter(start))
        --start;
    for (std::size_t size = kMaxReplyBytes / 2;; size -= size / 8) {
        std::size_t end = std::min(start + size, text.size());
        while (!startsCharacter(end))
            --end;
        (holder ? result[holder] : result)["content"] = text.substr(start, end - start);
        markPage(result, end < text.size() ? std::optional(end) : std::nullopt);
        if (replyBytes(toText(result)) <= kMaxReplyBytes || size < 64)
            return result;
    }
}

Result<Json> readExtension(const ToolCall& call)
{
    const std::string name = call.arguments.value("name", "");
    const std::string path = call.arguments.value("path", "");
    if (name.empty() && path.empty())
        return withContent(call, {{"success", true}}, nullptr, kAuthoringGuide);
    PLAYSCOPE_TRY(in, projectToRead(call));
    if (name.empty()) {
        PLAYSCOPE_TRY(text, readExtensionText(in.folder, path));
        return withContent(call, {{"success", true}, {"relativePath", path}}, nullptr, text);
    }
    const Extensions extensions = Extensions::read(in.folder);
    const auto skill = std::ranges::find_if(extensions.skills, [&name](const Skill& each) {
        return each.name == name || each.path == name || each.path == "skills/" + name;
    });
    if (skill == extensions.skills.end())
        return fail(ErrorCode::NotFound, fmt::format("The project has no skill '{}'. list_extensions shows its skills, "
                                                     "and why a file was left out.",
                                                     shortened(name, 128)));
    return withContent(
        call,
        {{"success", true},
         {"skill", {{"name", skill->name}, {"description", skill->description}, {"filePath", skill->path}}}},
        "skill", skill->content);
}

void runTool(const ToolCall& call, const ProjectInUse& in, const ProjectTool& tool)
{
    Json arguments = call.arguments.value("arguments", Json::object());
    if (const Result<void> checked = checkProjectArguments(tool.inputSchema, arguments); !checked) {
        return call.done(fail(ErrorCode::InvalidArguments,
                              fmt::format("The project's tool {} was not run. {} list_extensions gives its schema.",
                                          tool.name, checked.error().message)));
    }
    const TargetStatus& status = in.target->status();
    Json context{{"endpointKind", tool.scope == "editor" ? "editor" : "player"},
                 {"endpointId", status.id},
                 {"endpointName", status.name},
                 {"toolName", tool.name},
                 {"modulePath", (in.folder / tool.module).generic_string()},
                 {"projectRoot", in.project.generic_string()},
                 {"stateRoot", (in.project / ".puerts-unity-mcp").generic_string()},
                 {"extensionRoot", in.folder.generic_string()}};
    call.services.scripts.run(
        call,
        {.request = {{"kind", tool.module.empty() ? "provider" : "module"},
                     {"path", tool.module},
                     {"name", tool.module.empty() ? tool.name : tool.function},
                     {"arguments", std::move(arguments)},
                     {"context", std::move(context)}},
         .timeout = std::chrono::milliseconds(call.arguments.at("timeout_ms").get<std::int64_t>()),
         .project = in.project,
         .modules = in.folder},
        [done = call.done, name = tool.name](Result<Json> ran) {
            Result<Json> result = ran ? scriptResult(std::move(*ran), "result") : std::move(ran);
            if (result) {
                result->emplace("result", Json::object());
                (*result)["summary"] = fmt::format("Ran the project's tool {}", name);
            } else {
                result.error().message.insert(0, fmt::format("The project's tool {} failed. ", name));
            }
            done(std::move(result));
        });
}

void runProjectTool(const ToolCall& call)
{
    const Result<ProjectInUse> in = projectOfTarget(call.services, call.target);
    if (!in)
        return call.done(fail(in.error()));
    const std::string name = call.arguments.at("name");
    const std::string scope = call.target->status().isEditor() ? call.arguments.at("scope") : "runtime";
    Extensions onDisk = Extensions::read(in->folder);
    if (const ProjectTool* tool = onDisk.findTool(name, scope))
        return runTool(call, *in, *tool);

    withProviders(call, *in, std::move(onDisk), [call, in = *in, name, scope](const Extensions& extensions) {
        if (call.request.cancellation->isRequested())
            return call.done(fail(ErrorCode::Cancelled, "The call was cancelled before it ran. Nothing was changed."));
        if (const ProjectTool* tool = extensions.findTool(name, scope))
            return runTool(call, in, *tool);
        std::string message =
            extensions.findTool(name, "all")
                ? fmt::format("The project's tool '{}' is not for the scope '{}'.", name, scope)
                : fmt::format("The project has no tool '{}'. list_extensions shows those that it has.", name);
        for (const Extensions::Problem& problem :
             std::span(extensions.problems).first(std::min<std::size_t>(5, extensions.problems.size())))
            message += fmt::format("\n  {}: {}", problem.place, problem.cause);
        call.done(fail(ErrorCode::NotFound, std::move(message)));
    });
}

constexpr ToolHandler kExtensionHandlers[] = {
    {"list_extensions", listExtensions},
    {"read_extension", [](const ToolCall& call) { call.done(readExtension(call)); }},
    {"run_project_tool", runProjectTool},
};

} // namespace

std::span<const ToolHandler> extensionHandlers()
{
    return kExtensionHandlers;
}

void hooks::redirectToProjectTool(const Services& services, CallRequest& request, Json& arguments)
{
    if (services.projects.trusted().empty() || findTool(request.tool) ||
        !(arguments.is_object() || arguments.is_null()) ||
        (arguments.contains("target") && !arguments["target"].is_string()))
        return;
    const auto target = targetMeant(services, request, arguments);
    const Result<ProjectInUse> in = target ? projectOfTarget(services, *target) : fail(target.error());
    if (!in || (!services.scripts.providerTools[in->target->status().identity].contains(request.tool) &&
                !Extensions::read(in->folder).findTool(request.tool, "all")))
        return;
    Json outer{{"name", std::exchange(request.tool, "run_project_tool")}};
    for (const char* own : {"target", "request_key"}) {
        if (arguments.contains(own)) {
            outer[own] = std::move(arguments[own]);
            arguments.erase(own);
        }
    }
    outer["arguments"] = arguments.is_null() ? Json::object() : std::move(arguments);
    arguments = std::move(outer);
}

} // namespace playscope::gateway
