#pragma once

#include "gateway/calls/services.h"

namespace playscope::gateway {

/// Whether `method` is one of the requests that change permissions or tokens.
bool isSettingsChange(std::string_view method);

/// Carries out such a request, once its audit entry is on disk.
void changeSettings(const Services& services, const Caller& caller, const std::string& method, const Json& params,
                    const Channel::OnReply& onDone);

} // namespace playscope::gateway
