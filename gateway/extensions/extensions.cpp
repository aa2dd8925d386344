#include "gateway/extensions/extensions.h"

#include "gateway/games/files.h"
#include "gateway/projects/extension_files.h"
#include "gateway/system/edited_json.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/text.h"
#include "gateway/system/yaml_text.h"
#include "protocol/scalar.h"
#include "protocol/tools/aliases.h"

#include <fmt/core.h>

#include <algorithm>

namespace playscope::gateway {
namespace {

constexpr std::size_t kMaxDescriptionBytes = 2000;
constexpr std::size_t kMaxSchemaBytes = 16'000;

tl::unexpected<Error> badExtension(std::string cause)
{
    return fail(ErrorCode::InvalidArguments, std::move(cause));
}

std::string_view takeLine(std::string_view& text)
{
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(std::min<std::size_t>(text.size(), text.starts_with("\r\n") ? 2 : 1));
    return line;
}

/// Empty for a file outside the folders of tools.
std::string_view scopeOfPath(const std::string& lowerPath)
{
    if (lowerPath.starts_with("js/editor/") || lowerPath.starts_with("editor/editor-tools/"))
        return "editor";
    return lowerPath.starts_with("js/runtime/") || lowerPath.starts_with("runtime/runtime-tools/") ? "runtime" : "";
}

/// As text or as JSON. Empty text and null take any arguments.
Result<Json> schemaFrom(const Json& given, const char* key)
{
    if (given.is_null() || given == Json(""))
        return Json{{"type", "object"}, {"additionalProperties", true}};
    Result<Json> schema = given.is_string() ? parseJson(given.get_ref<const std::string&>(), 32) : given;
    if (!schema)
        return badExtension(fmt::format("'{}' does not hold JSON. {}", key, schema.error().message));
    if (!schema->is_object() || toText(*schema).size() > kMaxSchemaBytes)
        return badExtension(fmt::format("'{}' must be a JSON object of at most {} bytes.", key, kMaxSchemaBytes));
    return schema;
}

} // namespace

Result<ProjectTool> parseManifest(const std::string& path, std::string_view text)
{
    constexpr const char* kKeys[] = {"name",        "description", "modulePath", "functionName", "inputSchemaJson",
                                     "inputSchema", "disabled"};
    PLAYSCOPE_TRY(manifest, parseEditedJson(text, 40));
    if (!manifest.is_object())
        return badExtension("A manifest is a JSON object with a 'name'.");
    for (const auto& [key, value] : manifest.items()) {
        for (const char* known : kKeys) {
            if (key != known && (snakeCase(key) == snakeCase(known) || lowerCase(trimmed(key)) == lowerCase(known)))
                return badExtension(fmt::format("Write '{}' as '{}'.", key, known));
        }
    }
    const Json disabled = manifest.value("disabled", Json());
    if (!disabled.is_null() && !disabled.is_boolean())
        return badExtension("'disabled' must be true or false, without quotes.");
    if (disabled == true)
        return ProjectTool();
    const auto textAt = [&manifest](const char* key) -> Result<std::string> {
        const Json value = manifest.value(key, Json());
        if (!value.is_null() && !value.is_string())
            return badExtension(fmt::format("'{}' must be a string.", key));
        return value.is_null() ? "" : std::string(trimmed(value.get_ref<const std::string&>()));
    };
    PLAYSCOPE_TRY(name, textAt("name"));
    PLAYSCOPE_TRY(description, textAt("description"));
    PLAYSCOPE_TRY(module, textAt("modulePath"));
    PLAYSCOPE_TRY(function, textAt("functionName"));
    if (name.empty())
        return badExtension("It has no 'name'.");
    const char* schemaKey = manifest.contains("inputSchemaJson") ? "inputSchemaJson" : "inputSchema";
    PLAYSCOPE_TRY(schema, schemaFrom(manifest.value(schemaKey, Json()), schemaKey));

    std::ranges::replace(module, '\\', '/');
    if (module.empty()) {
        module = path.substr(path.rfind('/') + 1);
        for (const std::string_view ending : {".json", ".tool"})
            module.resize(module.size() - (lowerCase(module).ends_with(ending) ? ending.size() : 0));
        module += ".mjs";
    }
    return ProjectTool{.name = name,
                       .description = description,
                       .scope = std::string(scopeOfPath(lowerCase(path))),
                       .place = path,
                       .module =
                           (std::filesystem::path(path).parent_path() / module).lexically_normal().generic_string(),
                       .function = function.empty() ? "execute" : function,
                       .inputSchema = std::move(schema)};
}

Result<Skill> parseSkill(std::string_view text)
{
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
    if (trimmed(takeLine(text)) != "---")
        return badExtension("It does not start with a line '---' and front matter, so it is not a skill.");
    Skill skill;
    std::string* value = nullptr;
    // Of the open key that is not ours. What is nested under it is not ours either.
    std::size_t otherIndent = std::string_view::npos;
    for (std::string_view line; trimmed(line = takeLine(text)) != "---";) {
        if (text.empty())
            return badExtension("Its front matter does not end with a line '---'.");
        const std::string_view bare = trimmed(line);
        // YAML goes on with a value in the indented lines below it.
        if (value == &skill.description && (bare.empty() || line.front() == ' ' || line.front() == '\t') &&
            !lowerCase(bare).starts_with("name:")) {
            value->append(value->empty() || bare.empty() ? "" : " ").append(bare);
            continue;
        }
        const std::size_t indent = line.find_first_not_of(" \t");
        if (bare.empty() || indent > otherIndent)
            continue;
        const std::size_t colon = bare.find(':');
        const std::string key = lowerCase(trimmed(bare.substr(0, colon)));
        value = key == "name" ? &skill.name : (key == "description" ? &skill.description : nullptr);
        otherIndent = value || bare.starts_with('#') ? std::string_view::npos : indent;
        if (!value || colon == std::string_view::npos || !value->empty()) {
            value = nullptr;
            continue;
        }
        const std::string_view scalar = trimmed(bare.substr(colon + 1));
        *value = scalar.find_first_not_of(">|+-") == std::string_view::npos ? "" : scalar;
    }
    skill.name = yamlScalar(skill.name);
    // People write a plain description as prose, in which a # is no comment.
    if (skill.description.starts_with('"') || skill.description.starts_with('\''))
        skill.description = yamlScalar(skill.description);
    if (skill.name.empty() || skill.name.size() > 128)
        return badExtension("Its front matter needs a 'name:' of at most 128 bytes.");
    skill.description = shortened(skill.description, kMaxDescriptionBytes);
    skill.content = text.substr(std::min(text.size(), text.find_first_not_of("\r\n")));
    return skill;
}

Result<void> Extensions::addTool(ProjectTool tool)
{
    constexpr std::string_view kAllowed = "abcdefghijklmnopqrstuvwxyz0123456789_.-";
    const std::string lower = lowerCase(tool.name);
    if (lower.empty() || lower.size() > 64 || lower.find_first_not_of(kAllowed) != std::string::npos)
        return badExtension(fmt::format("The name '{}' must be 1 to 64 letters, digits, dots, dashes or underscores.",
                                        shortened(tool.name, 80)));
    if (playscope::findTool(lower) ||
        std::ranges::any_of(toolAliases(), [&lower](const ToolAlias& each) { return lowerCase(each.name) == lower; }))
        return badExtension(
            fmt::format("'{}' is the name of one of Playscope's own tools. Choose another.", tool.name));
    if (const ProjectTool* other = findTool(tool.name, tool.scope))
        return badExtension(fmt::format("The name '{}' is taken by {}.", tool.name, other->place));
    tool.description = shortened(tool.description, kMaxDescriptionBytes);
    tools.push_back(std::move(tool));
    return {};
}

Result<void> Extensions::addFile(const std::filesystem::path& folder, const std::string& path)
{
    const std::string lower = lowerCase(path);
    if (lower.starts_with("skills/") && (lower.ends_with(".md") || lower.ends_with(".txt"))) {
        PLAYSCOPE_TRY(text, readExtensionText(folder, path));
        PLAYSCOPE_TRY(skill, parseSkill(text));
        if (const auto other = std::ranges::find(skills, skill.name, &Skill::name); other != skills.end())
            return badExtension(fmt::format("The name '{}' is taken by {}.", skill.name, other->path));
        skill.path = path;
        skills.push_back(std::move(skill));
        return {};
    }

    const bool isNamedManifest = lower.ends_with(".tool") || lower.ends_with(".tool.json");
    if (scopeOfPath(lower).empty() && isNamedManifest)
        return badExtension("A manifest belongs under js/editor or js/runtime.");
    if (std::error_code ignored; std::filesystem::is_directory(folder / path, ignored))
        return badExtension("A link to a folder is not followed.");
    if (scopeOfPath(lower).empty() || (!isNamedManifest && !lower.ends_with(".json")))
        return {};
    PLAYSCOPE_TRY(text, readExtensionText(folder, path));
    if (!isNamedManifest && lowerCase(text).find("\"modulepath\"") == std::string::npos)
        return {};
    PLAYSCOPE_TRY(tool, parseManifest(path, text));
    if (tool.name.empty())
        return {};
    PLAYSCOPE_TRY(module, resolveExtensionFile(folder, tool.module));
    tool.module = module.lexically_relative(folder).generic_string();
    return addTool(std::move(tool));
}

Extensions Extensions::read(const std::filesystem::path& folder)
{
    Extensions extensions;
    ExtensionFiles listed = listExtensionFiles(folder);
    if (listed.isCut)
        extensions.problems.push_back(
            {kExtensionFolderName,
             fmt::format("Only {} of its files and folders were looked at.", kMaxExtensionFiles)});
    for (const std::string& path : listed.paths) {
        if (const Result<void> added = extensions.addFile(folder, path); !added)
            extensions.problems.push_back({path, added.error().message});
    }
    extensions.files = std::move(listed.paths);
    return extensions;
}

void Extensions::addProviders(const Json& listing)
{
    if (!listing.is_array())
        return;
    for (const Json& entry : listing) {
        const auto textAt = [&entry](const char* key) { return entry.contains(key) ? displayOf(entry[key]) : ""; };
        Result<Json> schema = entry.contains("problem") ? badExtension(textAt("problem"))
                                                        : schemaFrom(textAt("inputSchemaJson"), "InputSchemaJson");
        const Result<void> added = schema ? addTool({.name = textAt("name"),
                                                     .description = textAt("description"),
                                                     .scope = textAt("scope") == "editor" ? "editor" : "runtime",
                                                     .place = textAt("provider"),
                                                     .inputSchema = std::move(*schema)})
                                          : fail(schema.error());
        if (!added)
            problems.push_back({textAt("provider"), shortened(added.error().message, 500)});
    }
}

const ProjectTool* Extensions::findTool(std::string_view name, std::string_view scope) const
{
    for (const std::string_view wanted : {"editor", "runtime"}) {
        const auto found = std::ranges::find_if(
            tools, [&](const ProjectTool& each) { return each.name == name && each.scope == wanted; });
        if (found != tools.end() && (scope == wanted || scope == "all"))
            return &*found;
    }
    return nullptr;
}

} // namespace playscope::gateway
