#pragma once

#include "gateway/calls/services.h"
#include "gateway/edits/edit_sets.h"

namespace playscope::gateway {

/// Applies, once in each run of a game, the edit sets that the person has chosen for that. An edit whose object is
/// not there yet is tried a few more times after the start and after each scene that loads. Each attempt is audited.
class AutomaticEdits {
public:
    explicit AutomaticEdits(const Services& services);

private:
    struct Run;
    using RunPointer = std::shared_ptr<Run>;

    void review();
    void begin(const RunPointer& run);
    void attempt(const RunPointer& run);

    const Services& m_services;
    /// By target. A target has an entry from when it was first ready.
    std::map<std::string, std::vector<RunPointer>> m_runs;
};

} // namespace playscope::gateway
