#include "gateway/projects/projects.h"

#include "gateway/system/stored_members.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <chrono>

namespace playscope::gateway {

Projects::Projects(const std::filesystem::path& file) : m_file(file, 1) {}

Result<Projects> Projects::load(const std::filesystem::path& file)
{
    Projects projects(file);
    PLAYSCOPE_CHECK(projects.m_file.load([&projects](const Json& stored) {
        using namespace schema;
        requireMembers(stored, {required("projects", openObject())});
        for (const auto& [folder, trust] : stored["projects"].get_ref<const Json::object_t&>()) {
            requireMembers(trust, {required("since", storedNumber()), required("games", arrayOf(text()))},
                           "projects." + folder);
            projects.m_trusted[folder] = {trust.at("since"), trust.at("games").get<std::set<std::string>>()};
        }
    }));
    return projects;
}

std::optional<std::filesystem::path> Projects::projectOf(const TargetStatus& target) const
{
    if (target.isEditor())
        return target.identity;
    for (const auto& [folder, trust] : m_trusted) {
        if (trust.games.contains(target.identity))
            return folder;
    }
    return std::nullopt;
}

Result<std::filesystem::path> Projects::trustedProjectOf(const TargetStatus& target) const
{
    std::optional<std::filesystem::path> folder = projectOf(target);
    if (!folder) {
        return fail(ErrorCode::ProjectNotTrusted,
                    fmt::format("{} has no trusted project. Ask your user to give it one, in the workbench's "
                                "Extensions panel or with 'playscope project trust FOLDER --target {}'.",
                                target.name, target.id));
    }
    PLAYSCOPE_CHECK(checkTrusted(*folder));
    return std::move(*folder);
}

Result<void> Projects::checkTrusted(const std::filesystem::path& folder) const
{
    if (m_trusted.contains(folder.string()))
        return {};
    return fail(ErrorCode::ProjectNotTrusted,
                fmt::format("The person has not trusted the project {}, so its own tools, skills and hooks are not "
                            "used. Ask your user to trust it, in the workbench's Extensions panel or with 'playscope "
                            "project trust FOLDER'.",
                            folder.filename().string()));
}

Result<void> Projects::trust(const std::string& folder, const std::string& game)
{
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    ByFolder changed = m_trusted;
    changed.try_emplace(folder, Trust{std::chrono::duration_cast<std::chrono::milliseconds>(now).count(), {}});
    if (!game.empty()) {
        for (auto& [other, trust] : changed)
            trust.games.erase(game);
        changed[folder].games.insert(game);
    }
    PLAYSCOPE_CHECK(store(changed));
    m_trusted = std::move(changed);
    return {};
}

Result<void> Projects::revoke(const std::string& folder)
{
    m_trusted.erase(folder);
    if (const Result<void> stored = store(m_trusted); !stored)
        return fail(stored.error().code,
                    "Trust is revoked, but only until the gateway stops. " + stored.error().message);
    return {};
}

Result<void> Projects::store(const ByFolder& projects) const
{
    Json stored = Json::object();
    for (const auto& [folder, trust] : projects)
        stored[folder] = {{"since", trust.since}, {"games", trust.games}};
    return m_file.save({{"projects", std::move(stored)}});
}

} // namespace playscope::gateway
