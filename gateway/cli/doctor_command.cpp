#include "gateway/cli/commands.h"

#include "gateway/cli/output.h"
#include "gateway/doctor/doctor.h"
#include "gateway/doctor/phone_doctor.h"
#include "gateway/games/files.h"
#include "gateway/packages/manifest.h"
#include "protocol/enum_names.h"

#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

Result<std::vector<Finding>> examine(const Home& home, const std::string& place)
{
    if (place.empty()) {
        std::vector<Finding> findings = examineInstallation(home);
        std::ranges::move(phones::examinePhones(home), std::back_inserter(findings));
        return findings;
    }
    // Any program can be launched, so any can be asked about.
    if (std::error_code ignored; std::filesystem::is_regular_file(pathOfUtf8(place), ignored))
        return examineGame(home, inspectProgram(pathOfUtf8(place)));
    const Result<Game> game = inspectGame(pathOfUtf8(place));
    if (game)
        return examineGame(home, *game);
    if (const Result<std::filesystem::path> project = findProject(pathOfUtf8(place));
        project && game.error().code == ErrorCode::NotFound)
        return examineProject(home, *project);
    return fail(game.error());
}

Result<void> doctor(const Home& home, const std::string& place, Format format)
{
    constexpr auto kStatuses = enumNames<Finding::Status::Problem>("ok", "note", "problem");
    PLAYSCOPE_TRY(findings, examine(home, place));
    std::ranges::move(examineClients(home), std::back_inserter(findings));
    Json printed = Json::array();
    Table table({"STATUS", "TOPIC", "FINDING"});
    for (const Finding& finding : findings) {
        const std::string status(kStatuses.name(finding.status));
        printed.push_back({{"status", status}, {"topic", finding.topic}, {"text", finding.text}});
        table.add({status, finding.topic, finding.text});
    }
    if (format == Format::Json)
        printJson(printed);
    else
        table.print();
    return {};
}

} // namespace

void declareDoctorCommand(Command root)
{
    static std::string place;
    static Format format = Format::Text;
    root.add("doctor", "Explain what works and why not, for this installation, a game or a project",
             [](const Home& home) { return doctor(home, place, format); })
        .withJson(format)
        .option("DIR", place, "A game's folder or its executable, or a Unity project's folder")
        .notEmpty();
}

} // namespace playscope::gateway
