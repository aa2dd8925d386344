#pragma once

#include "gateway/calls/services.h"
#include "gateway/journal/journal_entry.h"

namespace playscope::gateway {

/// Asks the target what became of a request whose outcome is not known, if that can be done now. The request then
/// counts as running until the journal has the answer. Nothing is changed in the target.
void replayIfOpen(const Services& services, const JournalEntry& entry);

} // namespace playscope::gateway
