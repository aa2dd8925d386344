#pragma once

namespace playscope::gateway {

/// Gives the system the pages that are free inside the heap. glibc would keep them until the process ends.
void returnFreeMemory();

} // namespace playscope::gateway
