#include "gateway/cli/commands.h"

#include "gateway/cli/gateway_link.h"
#include "gateway/cli/output.h"
#include "gateway/cli/package_commands.h"
#include "gateway/games/files.h"
#include "gateway/packages/manifest.h"
#include "gateway/phones/player_package.h"
#include "gateway/system/letter_case.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <iostream>

namespace playscope::gateway {
namespace {

struct PhoneOptions {
    std::string target;
    std::vector<std::string> code;
    std::string address;
    std::string pairing;
    std::string project;
    std::string wifi;
    std::string release;
    std::string platform;
    std::string app;
    std::string package;
    std::string output;
    bool isDevelopment = false;
    Format format = Format::Text;
};

Result<void> showPhones(const Home& home, Format format)
{
    PLAYSCOPE_TRY(all, CommandLink(home).link.await("phone.list", Json::object()));
    if (all.contains("problem"))
        printNote(all["problem"].get<std::string>());
    if (format == Format::Json) {
        printJson(all);
        return {};
    }
    if (all.at("devices").empty()) {
        printNote("No phone was found. Plug one in, or add its Wi-Fi address with 'playscope phone add URL'.");
        for (const Json& server : all.at("servers"))
            printNote(server.at("text").get<std::string>());
    } else {
        Table table({"CARRIER", "SERIAL", "TARGET", "NAME", "STATE", "NEXT"});
        for (const Json& device : all["devices"]) {
            if (device.at("targets").empty())
                table.add({device.at("carrier"), device.at("serial"), "", device.at("name"), "connecting", ""});
            for (const Json& target : device["targets"]) {
                table.add({device.at("carrier"), device.at("serial"), target.at("id"), target.at("name"),
                           target.at("state"), target.at("reason")});
            }
        }
        table.print();
    }
    if (!all.at("pairings").empty()) {
        printLine("");
        Table table({"PAIRING", "APP", "DEVICE", "SINCE"});
        for (const Json& each : all["pairings"])
            table.add({each.at("id"), each.at("identity"), each.at("device"), timeText(each.at("time"))});
        table.print();
    }
    return {};
}

Result<void> pairPhone(const Home& home, const PhoneOptions& given)
{
    CommandLink command(home);
    const auto tryCode = [&](const std::string& code) -> Result<void> {
        PLAYSCOPE_TRY(paired, command.link.await("phone.pair", {{"target", given.target}, {"code", code}}));
        printLine(fmt::format("Paired with {} on {}.", paired.value("identity", ""), paired.value("device", "")));
        return {};
    };
    if (!given.code.empty()) {
        std::string code;
        for (const std::string& group : given.code)
            code += group;
        return tryCode(code);
    }

    PLAYSCOPE_TRY(shown, command.link.await("phone.code", {{"target", given.target}}));
    printNote(fmt::format("{} shows a code for the next {} seconds. Type it here, and press Enter:",
                          shown.value("device", ""), shown.value("seconds", 0)));
    Result<void> outcome = fail(ErrorCode::PairingFailed, "No code was typed, so nothing is paired yet. While the "
                                                          "phone shows it, run 'playscope phone pair CODE'.");
    for (std::string line; !outcome && std::getline(std::cin, line) && !trimmed(line).empty();) {
        outcome = tryCode(line);
        if (!outcome) {
            printNote(outcome.error().message + " Type the code again, or an empty line to stop:");
            outcome.error().message = "Nothing was paired.";
        }
    }
    return outcome;
}

Result<void> forgetPhone(const Home& home, const std::string& id)
{
    PLAYSCOPE_TRY(done, CommandLink(home).link.await("phone.forget", {{"id", id}}));
    printLine(done.at("phone_forgot") ? "This computer and the app have forgotten each other."
                                      : "This computer has forgotten the app. The app could not be told, so it would "
                                        "still let this computer in, until its data is cleared.");
    return {};
}

Result<void> changePhoneAddress(const Home& home, const std::string& address, bool adds)
{
    PLAYSCOPE_TRY(done, CommandLink(home).link.await(adds ? "phone.add" : "phone.remove", {{"address", address}}));
    printLine(adds
                  ? fmt::format("Added {}. 'playscope phone list' shows what answers there.", done.value("address", ""))
                  : fmt::format("Removed {}.", done.value("address", "")));
    return {};
}

Result<void> takeSwitch(bool& value, const char* option, const std::string& given)
{
    const std::string word = lowerCase(given);
    if (!word.empty() && word != "on" && word != "off")
        return fail(ErrorCode::InvalidArguments, fmt::format("{} takes on or off, and not '{}'.", option, given));
    value = word.empty() ? value : word == "on";
    return {};
}

Result<void> configurePlayer(const PhoneOptions& given)
{
    PLAYSCOPE_TRY(project, findProject(pathOfUtf8(given.project)));
    PLAYSCOPE_TRY(choices, phones::readChoices(project));
    PLAYSCOPE_CHECK(takeSwitch(choices.wifi, "--wifi", given.wifi));
    PLAYSCOPE_CHECK(takeSwitch(choices.release, "--release", given.release));
    if (!given.wifi.empty() || !given.release.empty())
        PLAYSCOPE_CHECK(phones::writeChoices(project, choices));
    printLine(choices.wifi ? "Wi-Fi is on: the project's next builds listen on the phone's network too."
                           : "Wi-Fi is off: the project's next builds can be reached over USB only.");
    printLine(choices.release ? "Release builds get the agent too. Turn that off before you publish one."
                              : "Only development builds get the agent.");
    return {};
}

Result<void> preparePlayerBuild(const Home& home, const PhoneOptions& given)
{
    if (given.platform != "android" && given.platform != "ios")
        return fail(ErrorCode::InvalidArguments, "--platform takes android or ios.");
    PLAYSCOPE_TRY(project, findProject(pathOfUtf8(given.project)));
    PLAYSCOPE_TRY(choices, phones::readChoices(project));
    if (!given.isDevelopment && !choices.release) {
        printLine("excluded");
        return {};
    }
    PLAYSCOPE_CHECK(phones::checkNativeLibrary(pathOfUtf8(given.package), given.platform));
    PLAYSCOPE_CHECK(phones::writeBuildSettings(home, pathOfUtf8(given.output), given.platform, given.app, choices));
    if (!given.isDevelopment) {
        printNote(fmt::format("This release build has Playscope's agent in it, as {} says. Do not publish it.",
                              utf8Of(phones::choicesFile(project))));
    }
    printLine("included");
    return {};
}

void declarePlayerCommands(Command group, PhoneOptions& given)
{
    constexpr const char* kProject = "The Unity project's folder";
    addPackageCommands(group, phones::kPlayerPackage,
                       "The package needs the agent for Android or iOS, which is not shipped: build it as "
                       "docs/phones.md says. Then make a development build, start it, and plug the phone in.");
    const Command configure = group.add("configure", "Show or change which builds get the agent, and how it listens",
                                        [&given](const Home&) { return configurePlayer(given); });
    configure.option("PROJECT", given.project, kProject).notEmpty().required();
    configure.option("--wifi", given.wifi, "Listen on the phone's network too")
        .valueName("on|off")
        .suggesting({"on", "off"})
        .notEmpty();
    configure.option("--release", given.release, "Put the agent into release builds too")
        .valueName("on|off")
        .suggesting({"on", "off"})
        .notEmpty();

    const Command prepare = group.add("prepare", "Write one build's settings; the package runs this during a build",
                                      [&given](const Home& home) { return preparePlayerBuild(home, given); });
    prepare.option("PROJECT", given.project, kProject).notEmpty().required();
    prepare.option("--platform", given.platform, "android or ios").required();
    prepare.option("--app", given.app, "The application identifier").required();
    prepare.option("--package", given.package, "The package's folder").notEmpty().required();
    prepare.option("--output", given.output, "The file to write").notEmpty().required();
    prepare.flag("--development", given.isDevelopment, "It is a development build");
}

} // namespace

void declarePhoneCommands(Command root)
{
    static PhoneOptions given;
    const Command group = root.addGroup("phone", "Put the agent into a project's builds for phones, and reach them");
    group
        .add("list", "List the phones, their apps and the pairings",
             [](const Home& home) { return showPhones(home, given.format); })
        .withJson(given.format);

    const Command pair = group.add("pair", "Pair with an app that another computer built, by a code on its screen",
                                   [](const Home& home) { return pairPhone(home, given); });
    pair.option("CODE", given.code, "The code that the phone shows; without it, the phone is asked to show one");
    pair.target(given.target, "The app, if several are waiting");
    group.add("forget", "End a pairing", [](const Home& home) { return forgetPhone(home, given.pairing); })
        .option("PAIRING", given.pairing, "As 'phone list' shows it")
        .notEmpty()
        .required();

    const Command add = group.add("add", "Reach a phone over Wi-Fi from now on",
                                  [](const Home& home) { return changePhoneAddress(home, given.address, true); });
    const Command removal = group.add("remove", "Forget a Wi-Fi address",
                                      [](const Home& home) { return changePhoneAddress(home, given.address, false); });
    for (const Command& command : {add, removal})
        command.option("URL", given.address, "Such as 192.168.1.20 or tls://192.168.1.20:18660").notEmpty().required();
    declarePlayerCommands(group, given);
}

} // namespace playscope::gateway
