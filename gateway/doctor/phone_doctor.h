#pragma once

#include "gateway/doctor/doctor.h"

namespace playscope::gateway::phones {

/// The adb server, usbmuxd, their devices, and the package's native libraries. It connects to no app.
std::vector<Finding> examinePhones(const Home& home);

} // namespace playscope::gateway::phones
