#pragma once

// What is never run or written, whatever the caller's capabilities, because it would harm the game or reach outside
// it. These rules prevent accidents; a game's own getter can still do anything.

#include "agent-dll/runtime/types.h"

#include <optional>

namespace playscope::agent {

/// Why this property's accessors must not run, if so. It completes a sentence that starts with the property's name.
std::optional<std::string_view> whyUnsafeToRun(const Member& property);

/// True for the private state of .NET and of the engine, such as a List's size or a NativeArray's length, where a
/// wrong value corrupts memory.
bool isUnsafeToWrite(Types& types, const Member& field);

/// False for what only clutters a listing: the engine's own plumbing, the compiler's caches of delegates, and the
/// explicit implementations of an interface's properties, which no path reaches.
bool isWorthListing(const Member& member);

/// True for an address, and for a struct such as Span that cannot leave the stack.
bool isUnsafeToHold(Types& types, const Type& type);

} // namespace playscope::agent
