#pragma once

#include "gateway/calls/gateway_tools.h"

namespace playscope::gateway {

struct BundleFile {
    /// Its path in the archive.
    std::string name;
    /// What it holds, for the person.
    std::string about;
    std::string content;
};

/// A diagnostic bundle before it is written. What the person is shown is exactly what is saved.
struct Bundle {
    bool hasValues = false;
    std::vector<BundleFile> files;
};

using OnBundle = std::function<void(Result<std::shared_ptr<const Bundle>>)>;

/// Gathers what `request`'s caller may see, of one target or, with none, of all. A token's holder gets nothing of
/// other clients. Without `withValues`, no value, argument or log message from a game is in it.
void gatherBundle(const Services& services, const CallRequest& request, const std::string& target, bool withValues,
                  OnBundle onDone);

/// `[{name, about, bytes}]`.
Json contentsOf(const Bundle& bundle);
std::string newBundleName();
/// Writes a ZIP archive of the files and a manifest, in place of what is at `path`. Replies as the tool does.
void saveBundle(const Services& services, const std::shared_ptr<const Bundle>& bundle,
                const std::filesystem::path& path, Channel::OnReply onDone);

} // namespace playscope::gateway
