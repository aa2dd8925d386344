#include "gateway/bundle/bundle.h"

#include "gateway/system/local_time.h"
#include "gateway/system/output_file.h"
#include "gateway/traces/trace_store.h"
#include "protocol/state/system.h"
#include "protocol/version.h"

#include <fmt/chrono.h>
#include <minizip/zip.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace playscope::gateway {
namespace {

constexpr int kFormatVersion = 1;

/// Lets minizip write to a stream, so that the file is made by the same code as every other of ours.
zlib_filefunc_def accessTo(std::ostringstream& stream)
{
    static constexpr auto of = [](void* opaque) -> std::ostream& { return *static_cast<std::ostringstream*>(opaque); };
    return {.zopen_file = [](void* opaque, const char*, int) { return opaque; },
            .zwrite_file = [](void* opaque, void*, const void* bytes, uLong size) -> uLong {
                return of(opaque).write(static_cast<const char*>(bytes), static_cast<std::streamsize>(size)) ? size : 0;
            },
            .ztell_file = [](void* opaque, void*) { return static_cast<long>(of(opaque).tellp()); },
            .zseek_file = [](void* opaque, void*, uLong offset, int origin) -> long {
                constexpr std::ios::seekdir kOrigins[] = {std::ios::beg, std::ios::cur, std::ios::end};
                return of(opaque).seekp(static_cast<std::streamoff>(offset), kOrigins[origin]) ? 0 : -1;
            },
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = &stream};
}

bool addFile(zipFile zip, const std::string& name, const std::string& content)
{
    const std::tm now = localTime();
    zip_fileinfo info{};
    info.tmz_date.tm_year = now.tm_year;
    info.tmz_date.tm_mon = now.tm_mon;
    info.tmz_date.tm_mday = now.tm_mday;
    info.tmz_date.tm_hour = now.tm_hour;
    info.tmz_date.tm_min = now.tm_min;
    return zipOpenNewFileInZip(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED,
                               Z_DEFAULT_COMPRESSION) == ZIP_OK &&
           zipWriteInFileInZip(zip, content.data(), static_cast<unsigned>(content.size())) == ZIP_OK &&
           zipCloseFileInZip(zip) == ZIP_OK;
}

void saveForClient(const ToolCall& call, const std::shared_ptr<const Bundle>& bundle)
{
    const Result<std::filesystem::path> folder = call.outputFolder();
    if (!folder)
        return call.done(fail(folder.error()));
    saveBundle(call.services, bundle, *folder / newBundleName(), call.done);
}

} // namespace

Json contentsOf(const Bundle& bundle)
{
    Json files = Json::array();
    for (const BundleFile& file : bundle.files)
        files.push_back({{"name", file.name}, {"about", file.about}, {"bytes", file.content.size()}});
    return files;
}

std::string newBundleName()
{
    return fmt::format("playscope-bundle-{:%Y%m%d-%H%M%S}-{}.zip", localTime(), randomHex(2));
}

void saveBundle(const Services& services, const std::shared_ptr<const Bundle>& bundle,
                const std::filesystem::path& path, Channel::OnReply onDone)
{
    const auto bytes = std::make_shared<std::size_t>();
    const auto write = [bundle, path, bytes]() -> Result<void> {
        const Json manifest{{"version", kFormatVersion},
                            {"playscope", version()},
                            {"created", unixMilliseconds()},
                            {"has_game_values", bundle->hasValues},
                            {"files", contentsOf(*bundle)}};
        std::ostringstream archive;
        zlib_filefunc_def access = accessTo(archive);
        zipFile zip = zipOpen2("", APPEND_STATUS_CREATE, nullptr, &access);
        bool isWhole = addFile(zip, "manifest.json", manifest.dump(2) + "\n");
        for (const BundleFile& file : bundle->files)
            isWhole = isWhole && addFile(zip, file.name, file.content);
        if (zipClose(zip, nullptr) != ZIP_OK || !isWhole)
            return fail(ErrorCode::ExportFailed,
                        "The bundle could not be compressed. Free some memory, and try again.");

        PLAYSCOPE_TRY(file, OutputFile::replace(path));
        file->write(archive.view());
        return file->finish().map([&bytes](std::size_t size) { *bytes = size; });
    };
    services.traces.files.run(write, [bundle, path, bytes, onDone = std::move(onDone)](const Result<void>& outcome) {
        onDone(outcome.map([&] {
            return Json{{"path", path.string()},
                        {"bytes", *bytes},
                        {"files", contentsOf(*bundle)},
                        {"summary", fmt::format("Wrote {}, {} values from games.", path.string(),
                                                bundle->hasValues ? "with" : "without")}};
        }));
    });
}

namespace {

void exportDiagnosticBundle(const ToolCall& call)
{
    gatherBundle(call.services, call.request, call.arguments.value("target", ""), false,
                 [call](const Result<std::shared_ptr<const Bundle>>& bundle) {
                     if (bundle)
                         saveForClient(call, *bundle);
                     else
                         call.done(fail(bundle.error()));
                 });
}

constexpr ToolHandler kBundleHandlers[] = {{"export_diagnostic_bundle", exportDiagnosticBundle}};

} // namespace

std::span<const ToolHandler> bundleHandlers()
{
    return kBundleHandlers;
}

} // namespace playscope::gateway
