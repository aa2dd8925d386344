#include "gateway/scenarios/project_actions.h"

#include "gateway/games/files.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/output_file.h"
#include "gateway/system/text.h"
#include "gateway/system/yaml_text.h"

#include <fmt/core.h>

#include <algorithm>
#include <memory>
#include <set>

namespace playscope::gateway::scenarios {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxCatalogBytes = std::size_t{256} << 10;
constexpr int kMaxCatalogDepth = 64;
constexpr int kMaxCatalogAnchors = 1000;

tl::unexpected<Issue> actionIssue(const char* code, std::string message)
{
    return tl::unexpected(Issue{code, std::move(message)});
}

/// libyaml's time grows with the square of the nesting, and of the number of anchors.
bool isTooIntricate(std::string_view yaml)
{
    YamlParser parser(yaml);
    int depth = 0;
    int anchors = 0;
    for (yaml_token_t token; yaml_parser_scan(&parser, &token) != 0 && token.type != YAML_STREAM_END_TOKEN;) {
        const auto isAny = [type = token.type](auto... types) { return ((type == types) || ...) ? 1 : 0; };
        yaml_token_delete(&token);
        depth += isAny(YAML_BLOCK_MAPPING_START_TOKEN, YAML_BLOCK_SEQUENCE_START_TOKEN, YAML_FLOW_MAPPING_START_TOKEN,
                       YAML_FLOW_SEQUENCE_START_TOKEN);
        depth =
            std::max(0, depth - isAny(YAML_BLOCK_END_TOKEN, YAML_FLOW_MAPPING_END_TOKEN, YAML_FLOW_SEQUENCE_END_TOKEN));
        anchors += isAny(YAML_ANCHOR_TOKEN);
        if (depth > kMaxCatalogDepth || anchors > kMaxCatalogAnchors)
            return true;
    }
    return false;
}

/// Reads the nodes of a document. The first thing that has the wrong shape is kept as its `problem`.
class YamlReader {
public:
    using Members = std::vector<std::pair<std::string, const yaml_node_t*>>;

    explicit YamlReader(yaml_document_t& document) : m_document(document) {}

    std::string problem;

    /// With those that `<<` merges in, unless it has them itself.
    Members membersOf(const yaml_node_t* node, std::string_view what, int depth = 0)
    {
        Members members;
        if (isEmpty(node) || !expect(node, YAML_MAPPING_NODE, what, "a mapping"))
            return members;
        if (depth == kMaxCatalogDepth) {
            complain(node, "the merges nest too deeply, or in a circle.");
            return members;
        }
        std::set<std::string> keys;
        std::vector<const yaml_node_t*> merged;
        for (const auto* pair = node->data.mapping.pairs.start; pair != node->data.mapping.pairs.top && problem.empty();
             ++pair) {
            const std::string key = textOf(at(pair->key), "a key");
            const yaml_node_t* value = at(pair->value);
            if (key == "<<") {
                const auto others = value->type == YAML_SEQUENCE_NODE ? itemsOf(value) : std::vector{value};
                merged.insert(merged.end(), others.begin(), others.end());
            } else if (keys.insert(key).second) {
                members.emplace_back(key, value);
            } else {
                complain(at(pair->key), fmt::format("{} has {} twice.", what, key));
            }
        }
        for (const yaml_node_t* other : merged) {
            for (auto& member : membersOf(other, "what is merged", depth + 1)) {
                if (keys.insert(member.first).second)
                    members.push_back(std::move(member));
            }
        }
        return members;
    }

    void complain(const yaml_node_t* node, std::string_view cause)
    {
        if (problem.empty())
            problem = fmt::format("Line {}: {}", node->start_mark.line + 1, cause);
    }

    std::string textOf(const yaml_node_t* node, std::string_view what)
    {
        if (isEmpty(node) || !expect(node, YAML_SCALAR_NODE, what, "plain text"))
            return {};
        return shortened(scalarOf(node), 256);
    }

    /// One text counts as a list of it.
    std::vector<std::string> listOf(const yaml_node_t* node, std::string_view what)
    {
        std::vector<std::string> list;
        if (isEmpty(node))
            return list;
        if (node->type == YAML_SCALAR_NODE)
            return {textOf(node, what)};
        if (expect(node, YAML_SEQUENCE_NODE, what, "a list")) {
            for (const yaml_node_t* item : itemsOf(node))
                list.push_back(textOf(item, what));
        }
        return list;
    }

private:
    static std::string_view scalarOf(const yaml_node_t* node)
    {
        return {reinterpret_cast<const char*>(node->data.scalar.value), node->data.scalar.length};
    }

    static bool isEmpty(const yaml_node_t* node)
    {
        return !node || (node->type == YAML_SCALAR_NODE &&
                         (scalarOf(node).empty() || scalarOf(node) == "~" || scalarOf(node) == "null"));
    }

    const yaml_node_t* at(int index)
    {
        const yaml_node_t* node = yaml_document_get_node(&m_document, index);
        // No file has more nodes than bytes, but an alias reads them again.
        if (++m_nodesRead > kMaxCatalogBytes)
            complain(node, "the aliases repeat too much of the file.");
        return node;
    }

    std::vector<const yaml_node_t*> itemsOf(const yaml_node_t* list)
    {
        std::vector<const yaml_node_t*> items;
        for (const auto* item = list->data.sequence.items.start;
             item != list->data.sequence.items.top && problem.empty(); ++item)
            items.push_back(at(*item));
        return items;
    }

    bool expect(const yaml_node_t* node, yaml_node_type_t type, std::string_view what, std::string_view shape)
    {
        if (node->type != type)
            complain(node, fmt::format("{} must be {}.", what, shape));
        return node->type == type;
    }

    yaml_document_t& m_document;
    std::size_t m_nodesRead = 0;
};

ProjectAction readCatalogEntry(YamlReader& reader, const std::string& id, const yaml_node_t* node)
{
    ProjectAction action{.id = id};
    for (const auto& [key, value] : reader.membersOf(node, "an action")) {
        if (key == "hookName") {
            action.hook = reader.textOf(value, key);
        } else if (key == "aliases") {
            action.aliases = reader.listOf(value, key);
        } else if (key == "mutates") {
            action.mutates = reader.listOf(value, key);
        } else if (lowerCase(key) == "mutates" || lowerCase(key) == "mutate") {
            // Passed over, it would let the action run without consent.
            reader.complain(value, fmt::format("write {} as mutates.", key));
        } else if (lowerCase(key) == "hookname") {
            reader.complain(value, fmt::format("write {} as hookName.", key));
        } else if (key == "payload" && value->type == YAML_MAPPING_NODE) {
            for (const auto& [name, part] : reader.membersOf(value, key))
                action.payload[name] = part->type == YAML_SCALAR_NODE ? reader.textOf(part, name) : "";
        }
    }
    return action;
}

} // namespace

OrIssue<std::vector<ProjectAction>> parseActions(std::string_view yaml)
{
    if (isTooIntricate(yaml)) {
        return actionIssue(
            "project_actions_yaml_invalid",
            fmt::format("It may nest {} levels deep, and have {} anchors.", kMaxCatalogDepth, kMaxCatalogAnchors));
    }
    YamlParser parser(yaml);
    yaml_document_t document;
    if (yaml_parser_load(&parser, &document) == 0) {
        if (parser.error == YAML_READER_ERROR)
            return actionIssue("project_actions_yaml_invalid", "It is not UTF-8 text. Save it as UTF-8.");
        return actionIssue("project_actions_yaml_invalid",
                           fmt::format("Line {}, column {}: {}.", parser.problem_mark.line + 1,
                                       parser.problem_mark.column + 1, parser.problem ? parser.problem : "not YAML"));
    }
    const std::unique_ptr<yaml_document_t, decltype(&yaml_document_delete)> owner(&document, yaml_document_delete);

    YamlReader reader(document);
    std::string defaultHook;
    std::vector<ProjectAction> actions;
    for (const auto& [key, value] : reader.membersOf(yaml_document_get_root_node(&document), "the catalog")) {
        if (key == "hookName") {
            defaultHook = reader.textOf(value, key);
        } else if (key == "actions") {
            for (const auto& [id, entry] : reader.membersOf(value, key))
                actions.push_back(readCatalogEntry(reader, id, entry));
        }
    }
    if (yaml_document_t next; yaml_parser_load(&parser, &next) != 0) {
        if (const yaml_node_t* root = yaml_document_get_root_node(&next); root && root->type != YAML_SCALAR_NODE)
            reader.complain(root, "a second document starts. Put all the actions before the line '---'.");
        yaml_document_delete(&next);
    }
    if (!reader.problem.empty())
        return actionIssue("project_actions_yaml_invalid", reader.problem);
    if (actions.empty())
        return actionIssue("project_action_catalog_empty", "It declares nothing under 'actions'.");
    for (ProjectAction& action : actions) {
        if (action.hook.empty())
            action.hook = defaultHook;
    }
    return actions;
}

OrIssue<ActionCatalog> loadActions(const fs::path& project, const std::string& path)
{
    constexpr const char* kName = "project_actions.yaml";
    const fs::path ofXuunity = fs::path("Operations") / "XUUnityLightUnityMcp" / kName;
    std::vector<fs::path> places{project / kName,
                                 project.parent_path() / "AIOutput" / "Projects" / project.filename() / ofXuunity,
                                 project / "AIOutput" / ofXuunity, project / "Assets" / "AIOutput" / ofXuunity};
    if (!path.empty()) {
        const Result<fs::path> inside = pathInside(project, path);
        if (!inside)
            return actionIssue("invalid_catalog_path", fmt::format("The catalog must be in {}.", project.string()));
        places = {*inside};
    }
    std::error_code ignored;
    const auto file = std::ranges::find_if(places, [&](const fs::path& each) { return fs::exists(each, ignored); });
    if (file == places.end())
        return actionIssue("project_action_catalog_not_found", fmt::format("There is no {}.", places.front().string()));

    const std::string text = readBytes(*file, kMaxCatalogBytes + 1);
    OrIssue<std::vector<ProjectAction>> actions =
        text.size() > kMaxCatalogBytes ? actionIssue("project_actions_yaml_invalid", "It is larger than 256 KiB.")
                                       : parseActions(text);
    if (!actions)
        return tl::unexpected(Issue{actions.error().code, file->string() + ": " + actions.error().message});
    return ActionCatalog{*file, std::move(*actions)};
}

OrIssue<HookCall> resolveAction(const fs::path& project, const Json& arguments)
{
    OrIssue<ActionCatalog> catalog = loadActions(project, arguments.value("catalog_path", ""));
    if (!catalog)
        return tl::unexpected(catalog.error());
    const std::string id = arguments.at("action_id");
    std::erase_if(catalog->actions, [&id](const ProjectAction& each) {
        return each.id != id && std::ranges::count(each.aliases, id) == 0;
    });
    if (catalog->actions.size() != 1) {
        return actionIssue("unknown_project_action",
                           fmt::format("{} declares {} action '{}'. list_project_actions shows what it has.",
                                       catalog->file.string(), catalog->actions.empty() ? "no" : "more than one", id));
    }
    const ProjectAction& action = catalog->actions.front();
    if (!action.mutates.empty() && !arguments.value("allow_mutating", false)) {
        return actionIssue("project_action_mutation_approval_required",
                           fmt::format("The action {} changes {}. If that is meant, set allowMutating to true.",
                                       action.id, action.mutates.front()));
    }
    if (action.hook.empty())
        return actionIssue("project_action_hook_missing", fmt::format("The action {} has no hookName.", action.id));
    Json payload = arguments.value("payload", Json::object());
    if (const Json own = payload.value("action", Json("")); own != Json("") && own != action.id)
        return actionIssue("project_action_payload_reserved_key",
                           "The payload's 'action' is the action's id. Leave it out.");
    payload["action"] = action.id;
    return HookCall{action.hook, toText(payload)};
}

Error errorOf(const Issue& issue)
{
    const bool isAbsent = issue.code == "unknown_project_action" || issue.code == "project_action_catalog_not_found";
    return {parseErrorCode(issue.code).value_or(isAbsent ? ErrorCode::NotFound : ErrorCode::InvalidArguments),
            issue.message};
}

} // namespace playscope::gateway::scenarios
