#pragma once

#include "gateway/calls/cancellation.h"
#include "gateway/calls/routing.h"
#include "gateway/calls/services.h"
#include "gateway/targets/progress.h"

namespace playscope::gateway {

class FrameGroup;

enum class Attempt : std::uint8_t {
    First,
    /// Its caller has sent it again, after an attempt that lost its outcome. Only the steps that never ran are run.
    Retry,
    /// The same, but only to learn the outcome: no step is run.
    Replay,
};

struct CallRequest {
    Caller caller;
    std::string tool;
    DefaultTarget defaultTarget;
    /// False only for the repeats of a live view, whose first call was audited.
    bool audited = true;
    /// May be null.
    std::shared_ptr<Cancellation> cancellation;
    /// What the person has approved already, for the call that this one is a part of.
    CapabilitySet approved;
    /// For a call of a batch.
    std::shared_ptr<FrameGroup> group;
    std::size_t positionInGroup = 0;
    /// May be null.
    OnProgress onProgress;
    /// The result is only passed on, so it may be a binary value that holds its JSON text.
    bool takesText = false;
    /// Its number in the journal, which the dispatcher sets. Empty for a call that is not journalled.
    std::string id;
    Attempt attempt = Attempt::First;
    /// Called when the agent starts one of its steps. Null for a call that is not journalled.
    std::function<void()> onStepStarted;

    /// Adds to the parameters of a `call` what lets the agent run it once. `step` is empty for a call of one step.
    void nameStep(Json& params, std::string_view step) const;
    void report(const CallProgress& progress) const
    {
        if (onProgress)
            onProgress(progress);
    }
};

/// The one way to run a tool, for every interface: validate, limit the rate, route, check permissions, audit, run.
/// `onDone` is called exactly once, perhaps before this returns.
void dispatch(const Services& services, CallRequest request, Json&& arguments, Channel::OnReply onDone);

} // namespace playscope::gateway
