#include "gateway/screen/screenshot_tools.h"

#include "gateway/projects/projects.h"
#include "gateway/screen/comparison.h"
#include "gateway/screen/image_file.h"
#include "gateway/screen/picture_source.h"
#include "gateway/system/letter_case.h"
#include "gateway/system/output_file.h"
#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <openssl/evp.h>

#include <algorithm>
#include <cmath>

namespace playscope::gateway {
namespace {

namespace fs = std::filesystem;

/// One call's picture on its way. The worker's thread has it between `run` and its callback.
struct Exposure {
    std::shared_ptr<int> ticket;
    Json arguments;
    /// The caller's output folder.
    fs::path folder;
    /// The file that the call names: to write, or to compare with.
    fs::path file;
    Picture picture;
    Picture reference;
    Json result;
};

Result<std::shared_ptr<Exposure>> beginExposure(const ToolCall& call)
{
    const Darkroom& darkroom = call.services.darkroom;
    if (darkroom.ticket.use_count() > Darkroom::kMaxAtOnce)
        return fail(ErrorCode::Busy, "Several screenshots are being taken already. Try again shortly.");
    PLAYSCOPE_TRY(folder, call.outputFolder());
    return std::make_shared<Exposure>(Exposure{darkroom.ticket, call.arguments, std::move(folder)});
}

/// Takes the picture, and finishes the call with what `develop` makes of it on the worker's thread.
OnPicture developWith(const ToolCall& call, const std::shared_ptr<Exposure>& exposure,
                      Result<void> (*develop)(Exposure&))
{
    return [call, exposure, develop](Picture picture, Json facts) {
        exposure->picture = std::move(picture);
        exposure->result = std::move(facts);
        call.services.darkroom.worker.run([exposure, develop] { return develop(*exposure); },
                                          [call, exposure](const Result<void>& done) {
                                              call.done(done.map([&] { return std::move(exposure->result); }));
                                          });
    };
}

Json inlineImage(const std::string& bytes, ImageFormat format)
{
    std::string text((bytes.size() + 2) / 3 * 4, '\0');
    EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()), reinterpret_cast<const unsigned char*>(bytes.data()),
                    static_cast<int>(bytes.size()));
    return {{"mime_type", format == ImageFormat::Png ? "image/png" : "image/jpeg"}, {"data", std::move(text)}};
}

/// A new name in the folder for pictures that nobody has named. The oldest of those make room.
Result<fs::path> unnamedImage(const fs::path& output, std::string_view ending)
{
    constexpr std::size_t kMaxKept = 500;
    constexpr std::string_view kPrefix = "screen-";
    const fs::path folder = output / "recent-screenshots";
    PLAYSCOPE_CHECK(makePrivateFolder(folder));
    std::vector<fs::path> ours;
    std::error_code error;
    for (fs::directory_iterator each(folder, error), end; !error && each != end; each.increment(error)) {
        if (each->path().filename().string().starts_with(kPrefix))
            ours.push_back(each->path());
    }
    std::ranges::sort(ours, std::greater());
    for (; ours.size() >= kMaxKept; ours.pop_back())
        fs::remove(ours.back(), error);
    return folder / fmt::format("{}{}-{}{}", kPrefix, unixMilliseconds(), randomHex(2), ending);
}

Result<std::string> saveImage(const Result<fs::path>& path, std::string_view bytes)
{
    if (!path)
        return fail(path.error());
    PLAYSCOPE_TRY(file, OutputFile::create(*path));
    file->write(bytes);
    PLAYSCOPE_CHECK(file->finish());
    return path->string();
}

Result<void> developScreenshot(Exposure& exposure)
{
    const Json& arguments = exposure.arguments;
    Json& result = exposure.result;
    // A window arrives at its full size.
    const auto maxEdge = static_cast<int>(
        std::min(arguments["max_resolution"].get<double>(), std::max(exposure.picture.width, exposure.picture.height) *
                                                                arguments["resolution_scale"].get<double>()));
    if (maxEdge < std::max(exposure.picture.width, exposure.picture.height))
        exposure.picture = shrunk(exposure.picture, maxEdge);
    result["width"] = exposure.picture.width;
    result["height"] = exposure.picture.height;

    const ImageFormat format = arguments["format"] == "jpeg" ? ImageFormat::Jpeg : ImageFormat::Png;
    const std::string bytes = encodeImage(exposure.picture, format);
    if (bytes.empty())
        return fail(ErrorCode::InternalError, "There is not enough memory to encode the picture.");
    const auto budget = arguments["image_budget_bytes"].get<std::size_t>();
    const bool isWanted = arguments["include_image"].get<bool>();
    if (isWanted && bytes.size() <= budget) {
        result["image"] = inlineImage(bytes, format);
    } else if (isWanted && arguments["format"] == "auto") {
        if (const std::string jpeg = encodeImage(exposure.picture, ImageFormat::Jpeg); jpeg.size() <= budget)
            result["image"] = inlineImage(jpeg, ImageFormat::Jpeg);
    }
    const bool isIncluded = result.contains("image");
    result["image_included"] = isIncluded;
    if (!isIncluded)
        result["image_omitted_reason"] = isWanted ? "payload_budget" : "not_requested";
    if (isIncluded && exposure.file.empty() && !arguments["save"].get<bool>())
        return {};
    PLAYSCOPE_TRY(path, saveImage(exposure.file.empty()
                                      ? unnamedImage(exposure.folder, format == ImageFormat::Png ? ".png" : ".jpg")
                                      : exposure.file,
                                  bytes));
    result["file_path"] = path;
    return {};
}

Result<void> startScreenshot(const ToolCall& call)
{
    PLAYSCOPE_TRY(exposure, beginExposure(call));
    Json& arguments = exposure->arguments;
    if (const double scale = arguments["resolution_scale"]; scale < 0.1 || scale > 1)
        return fail(ErrorCode::InvalidArguments, "'resolution_scale' must be from 0.1 to 1.");
    // A terminal has no use for Base64.
    arguments.emplace("include_image", call.request.caller.origin != Origin::Cli);
    if (std::string name = arguments.value("file_name", ""); !name.empty()) {
        const std::string ending = lowerCase(fs::path(name).extension().string());
        if (ending == ".jpg" || ending == ".jpeg")
            arguments["format"] = "jpeg";
        else if (ending != ".png")
            name += arguments["format"] == "jpeg" ? ".jpg" : ".png";
        else if (arguments["format"] == "jpeg")
            return fail(ErrorCode::InvalidArguments, "'file_name' ends in .png, and 'format' is jpeg. Change one.");
        const Result<fs::path> path = pathInside(exposure->folder, name);
        if (!path) {
            return fail(
                ErrorCode::InvalidArguments,
                fmt::format("'file_name' must lead to a file in {}. A plain name does.", exposure->folder.string()));
        }
        exposure->file = *path;
        // A scenario gives the same name in each run.
        std::error_code ignored;
        for (int number = 2; fs::exists(exposure->file, ignored); ++number)
            exposure->file.replace_filename(
                fmt::format("{}-{}{}", path->stem().string(), number, path->extension().string()));
    }
    if (arguments.contains("window_name"))
        captureWindow(call, developWith(call, exposure, developScreenshot));
    else
        captureScreen(call, arguments["max_resolution"], developWith(call, exposure, developScreenshot));
    return {};
}

/// Between Unity's screen pixels, from the bottom left, and those of a picture of that screen.
struct ScreenScale {
    const Picture& picture;
    /// Picture pixels to a screen pixel.
    double across = 1;
    double down = 1;

    std::vector<PixelArea> areasOf(const Json& rectangles) const
    {
        const auto clamped = [](double value, int most) {
            return static_cast<int>(std::clamp<double>(value, 0, most));
        };
        std::vector<PixelArea> areas;
        for (const Json& each : rectangles) {
            const double x = each["x"];
            const double y = each["y"];
            areas.push_back(
                {clamped(std::floor(x * across), picture.width),
                 picture.height - clamped(std::ceil((y + each["height"].get<double>()) * down), picture.height),
                 clamped(std::ceil((x + each["width"].get<double>()) * across), picture.width),
                 picture.height - clamped(std::floor(y * down), picture.height)});
        }
        return areas;
    }

    Json describe(const PixelArea& area) const
    {
        return {{"x", std::round(area.left / across)},
                {"y", std::round((picture.height - area.bottom) / down)},
                {"width", std::round((area.right - area.left) / across)},
                {"height", std::round((area.bottom - area.top) / down)}};
    }
};

Result<void> developComparison(Exposure& exposure)
{
    const Picture& actual = exposure.picture;
    const Picture& reference = exposure.reference;
    const Json screen = exposure.result["screen"];
    if (actual.width != reference.width || actual.height != reference.height) {
        return fail(
            ErrorCode::InvalidArguments,
            fmt::format("The reference is {} by {}, and the screen, {} by {}, does not scale down to that. Give "
                        "the game the reference's resolution, or make a new reference.",
                        reference.width, reference.height, screen["width"].get<int>(), screen["height"].get<int>()));
    }
    const Json& arguments = exposure.arguments;
    const ScreenScale scale{actual, actual.width / screen["width"].get<double>(),
                            actual.height / screen["height"].get<double>()};
    const PictureDifference difference =
        comparePictures(reference, actual,
                        {arguments["tolerance"].get<int>(), scale.areasOf(arguments.value("regions", Json::array())),
                         scale.areasOf(arguments.value("ignore", Json::array()))});
    if (difference.compared == 0)
        return fail(ErrorCode::InvalidArguments, "'regions' and 'ignore' leave no pixel of the screen to compare.");

    const double ratio = static_cast<double>(difference.different) / static_cast<double>(difference.compared);
    const bool matches = ratio <= arguments["max_different_ratio"].get<double>();
    Json& result = exposure.result;
    result = {
        {"matches", matches},
        {"success", matches},
        {"summary", fmt::format("The screen {} {}: {} of {} pixels differ.", matches ? "matches" : "does not match",
                                exposure.file.filename().string(), difference.different, difference.compared)},
        {"screen", screen},
        {"compared_pixels", difference.compared},
        {"different_pixels", difference.different},
        {"different_ratio", ratio},
        {"max_difference", difference.greatest}};
    if (difference.different != 0)
        result["different_area"] = scale.describe(difference.area);
    if (matches)
        return {};
    const std::string marked = encodeImage(difference.picture, ImageFormat::Png);
    PLAYSCOPE_TRY(differencePath, saveImage(unnamedImage(exposure.folder, "-difference.png"), marked));
    PLAYSCOPE_TRY(actualPath, saveImage(unnamedImage(exposure.folder, ".png"), encodeImage(actual, ImageFormat::Png)));
    result["difference_path"] = differencePath;
    result["actual_path"] = actualPath;
    if (arguments["include_image"].get<bool>())
        result["image"] = inlineImage(encodeImage(shrunk(difference.picture, 960), ImageFormat::Png), ImageFormat::Png);
    return {};
}

/// A relative path is in the output folder or, if it is not there, in the target's project.
Result<fs::path> findReference(const ToolCall& call, const fs::path& folder)
{
    const auto& name = call.arguments["reference_path"].get_ref<const std::string&>();
    const std::optional<fs::path> project = call.services.projects.projectOf(call.target->status());
    Result<fs::path> path = pathInside(folder, name);
    if (std::error_code ignored; project && !(path && fs::exists(*path, ignored))) {
        if (Result<fs::path> inProject = pathInside(*project, name))
            return inProject;
    }
    if (!path) {
        return fail(ErrorCode::InvalidArguments,
                    fmt::format("'reference_path' must lead to a file in {}{}. Copy the image there.", folder.string(),
                                project ? " or in the project" : ""));
    }
    return path;
}

Result<void> startComparison(const ToolCall& call)
{
    if (const double ratio = call.arguments["max_different_ratio"]; ratio < 0 || ratio > 1)
        return fail(ErrorCode::InvalidArguments, "'max_different_ratio' must be from 0 to 1: 0.01 is one percent.");
    PLAYSCOPE_TRY(exposure, beginExposure(call));
    PLAYSCOPE_TRY(file, findReference(call, exposure->folder));
    exposure->file = file;
    call.services.darkroom.worker.run(
        [exposure] {
            return readImage(exposure->file).map([&](Picture read) { exposure->reference = std::move(read); });
        },
        [call, exposure](const Result<void>& read) {
            if (!read)
                return call.done(fail(read.error()));
            captureScreen(call, std::max(exposure->reference.width, exposure->reference.height),
                          developWith(call, exposure, developComparison));
        });
    return {};
}

template <Result<void> (*Start)(const ToolCall&)>
void startOrFail(const ToolCall& call)
{
    if (const Result<void> started = Start(call); !started)
        call.done(fail(started.error()));
}

constexpr ToolHandler kScreenshotHandlers[] = {{"screenshot", startOrFail<startScreenshot>},
                                               {"compare_screenshot", startOrFail<startComparison>}};

} // namespace

std::span<const ToolHandler> screenshotHandlers()
{
    return kScreenshotHandlers;
}

} // namespace playscope::gateway
