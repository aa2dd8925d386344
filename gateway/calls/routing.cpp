#include "gateway/calls/routing.h"

#include "gateway/system/text.h"
#include "protocol/reference.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

/// An app on a phone that has dropped off counts, or calls that name no target would go to another game meanwhile.
bool isRunning(const Target& target)
{
    return target.isLinked() ||
           (target.status().state == TargetState::Unreachable && !target.status().identity.empty());
}

std::string whatIsRunning(const TargetList& targets)
{
    std::string list;
    std::string phones;
    for (const auto& target : targets) {
        const TargetStatus& status = target->status();
        if (isRunning(*target))
            addToList(list, fmt::format("{} ({}{}, {})", status.id, status.name,
                                        status.kind == "game" ? "" : ", " + status.kind, nameOf(status.state)));
        else if (status.state != TargetState::Exited)
            phones += fmt::format(" On the phone {}: {}", status.name, status.reason);
    }
    return list.empty() ? "No game is running. Start one with 'playscope launch -- PROGRAM'." + phones
                        : fmt::format("The targets are: {}.", list);
}

Result<void> addReferences(Route& route, const Schema& schema, const Json& value, std::string_view name)
{
    if (schema.isOpen) {
        // The arguments of a call inside this one. Its own references are checked when it is made.
        for (const Json& member : value) {
            const auto parts = member.is_string() ? splitReference(member.get_ref<const std::string&>()) : std::nullopt;
            if (parts && route.id.empty())
                route = {.id = std::string(parts->target), .hasReference = true};
        }
    } else if (schema.type == Schema::Type::Object && value.is_object()) {
        for (const Property& property : schema.properties) {
            if (const auto member = value.find(property.name); member != value.end())
                PLAYSCOPE_CHECK(addReferences(route, property.schema, *member, property.name));
        }
    } else if (schema.type == Schema::Type::Array && value.is_array()) {
        for (const Json& item : value)
            PLAYSCOPE_CHECK(addReferences(route, schema.items.front(), item, name));
    } else if (schema.isReference && value.is_string()) {
        const auto parts = splitReference(value.get_ref<const std::string&>());
        if (!parts) {
            return fail(ErrorCode::InvalidReference,
                        fmt::format("'{}' is not a reference. Pass one exactly as an earlier result gave it.", name));
        }
        if (!route.id.empty() && route.id != parts->target) {
            return fail(ErrorCode::InvalidReference,
                        fmt::format("'{}' belongs to the target {}, and this call is for {}. Use a reference from "
                                    "that target, or leave 'target' out.",
                                    name, parts->target, route.id));
        }
        route = {.id = std::string(parts->target), .hasReference = true};
    }
    return {};
}

/// Of projects inside one another, the innermost.
const TargetStatus* editorAround(const TargetList& targets, const std::filesystem::path& folder)
{
    const TargetStatus* found = nullptr;
    for (const auto& target : targets) {
        const TargetStatus& status = target->status();
        if (!target->isLinked() || !status.isEditor())
            continue;
        const std::filesystem::path project = status.identity;
        if (std::mismatch(project.begin(), project.end(), folder.begin(), folder.end()).first == project.end() &&
            (!found || found->identity.size() < status.identity.size()))
            found = &status;
    }
    return found;
}

/// For a `target` that is a path. A relative one starts in the client's folder.
Result<std::string> editorAt(const TargetList& targets, const std::string& path, const std::string& clientsFolder)
{
    const std::filesystem::path folder = (std::filesystem::path(clientsFolder) / path).lexically_normal();
    const TargetStatus* editor = editorAround(targets, folder);
    // Only a client on this machine has links followed, so that no other learns of its files.
    if (std::error_code ignored; !editor && !clientsFolder.empty())
        editor = editorAround(targets, std::filesystem::canonical(folder, ignored));
    if (editor)
        return editor->id;
    return fail(ErrorCode::TargetNotFound,
                fmt::format("No connected Editor has the project {} open. Run 'playscope editor install' on it once, "
                            "and open it in Unity. {}",
                            shortened(path, 256), whatIsRunning(targets)));
}

/// A `player` is a game or a phone. An empty kind fits all.
bool isOfKind(const TargetStatus& status, std::string_view kind)
{
    return kind.empty() || status.kind == kind || (kind == "player" && !status.isEditor());
}

Result<Route> onlyTarget(const TargetList& targets, std::string_view kind, std::int64_t pid)
{
    std::vector<const TargetStatus*> fitting;
    for (const auto& target : targets) {
        const TargetStatus& status = target->status();
        if (isRunning(*target) && (pid == 0 ? isOfKind(status, kind) : status.pid == pid))
            fitting.push_back(&status);
    }
    if (fitting.empty() && pid == 0 && kind == "editor") {
        return fail(ErrorCode::TargetRequired, "No Unity Editor is connected. Run 'playscope editor install PROJECT' "
                                               "once, and open that project in Unity.");
    }
    // A program that the agent cannot work in is no rival to a game. Alone, it is chosen, and says what is wrong.
    if (fitting.size() > 1)
        std::erase_if(fitting, [](const TargetStatus* each) { return each->state == TargetState::Unsupported; });
    if (fitting.size() == 1)
        return Route{.id = fitting.front()->id};
    if (pid != 0)
        return fail(ErrorCode::TargetNotFound,
                    fmt::format("Process {} is not a target. {}", pid, whatIsRunning(targets)));
    return fail(ErrorCode::TargetRequired,
                (fitting.empty() ? "" : "Several targets are running, so pass 'target'. ") + whatIsRunning(targets));
}

} // namespace

TargetList targetsOf(const Caller& caller, const TargetRegistry& registry)
{
    TargetList targets = registry.all();
    std::erase_if(targets, [&caller](const auto& each) { return !caller.mayReach(each->status().identity); });
    return targets;
}

std::shared_ptr<Target> findTarget(const TargetList& targets, std::string_view id)
{
    const auto found = std::ranges::find_if(targets, [id](const auto& each) { return each->status().id == id; });
    return found == targets.end() ? nullptr : *found;
}

bool namesPath(std::string_view target)
{
    return target.find_first_of("./\\") != std::string_view::npos;
}

Result<Route> chooseRoute(const TargetList& targets, const ToolDeclaration& tool, const Json& arguments,
                          const DefaultTarget& fallback)
{
    Route route{.id = arguments.value("target", "")};
    std::string kind = tool.needsEditor ? "editor" : "";
    // Where there is no other, or the client has chosen, Play Mode stands for a player.
    const auto isPlayer = [](const auto& each) { return isRunning(*each) && !each->status().isEditor(); };
    if (route.id == "player" && (!fallback.id.empty() || fallback.pid != 0 || std::ranges::none_of(targets, isPlayer)))
        route.id.clear();
    const bool namesKind = route.id == "editor" || route.id == "game" || route.id == "phone" || route.id == "player";
    if (namesKind) {
        kind = std::exchange(route.id, {});
    } else if (namesPath(route.id)) {
        PLAYSCOPE_TRY(editor, editorAt(targets, route.id, fallback.folder));
        route.id = std::move(editor);
    }
    PLAYSCOPE_CHECK(addReferences(route, tool.input, arguments, {}));
    if (!route.id.empty())
        return route;

    if (!fallback.id.empty() || fallback.pid != 0) {
        Result<Route> own = fallback.id.empty() ? onlyTarget(targets, {}, fallback.pid) : Route{.id = fallback.id};
        const std::shared_ptr<Target> target = own ? findTarget(targets, own->id) : nullptr;
        if (!namesKind || (target && target->status().kind == kind))
            return own;
    }
    if (const TargetStatus* editor = editorAround(targets, fallback.folder); editor && (!namesKind || kind == "editor"))
        return Route{.id = editor->id};
    return onlyTarget(targets, kind, 0);
}

Result<std::shared_ptr<Target>> followRoute(const TargetList& targets, const Route& route)
{
    std::shared_ptr<Target> target = findTarget(targets, route.id);
    // A phone that is unreachable may come back, with its references.
    if (route.hasReference && (!target || target->status().state == TargetState::Exited)) {
        return fail(ErrorCode::ReferenceExpired,
                    fmt::format("The reference is from the target {}, which has gone. Find the object again. {}",
                                route.id, whatIsRunning(targets)));
    }
    if (!target)
        return fail(ErrorCode::TargetNotFound,
                    fmt::format("There is no target {}. {}", route.id, whatIsRunning(targets)));
    return target;
}

} // namespace playscope::gateway
