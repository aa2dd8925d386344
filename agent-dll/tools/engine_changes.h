#pragma once

// What the tools that change GameObjects and components have in common. Main thread only.

#include "agent-dll/link/call.h"
#include "agent-dll/world.h"

namespace playscope::agent {

/// One of the engine's values, which the agent gets and sets through its own bindings.
struct Setting {
    std::string_view noun;
    Binding getter;
    Binding setter;
    /// The engine may give a vector back in another form, such as -90 degrees as 270.
    bool isOfTransform = false;
};

/// Sets it to the call's `argument`, on a GameObject or a component, and checks that Unity kept the value.
Result<Progress> changeSetting(World& world, Call& call, Object* object, const Setting& setting, const char* argument);

/// The first step of destroying a GameObject or a component. Each later one is `confirmDestroyed`.
Result<Progress> beginDestroying(World& world, Call& call, Object* object);
Result<Progress> confirmDestroyed(World& world, Call& call);

} // namespace playscope::agent
