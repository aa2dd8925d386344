#pragma once

// What is never run or written, whatever the caller's capabilities, because it would harm the game or reach outside
// it. These rules prevent accidents; the game's own code can still do anything.

#include "agent-dll/runtime/types.h"
#include "protocol/error.h"

namespace playscope::agent {

/// What the person has listed for this game, by `Namespace.Type.Member` or `Namespace.Type.*`: true to run it in spite
/// of the rules here, and false never to.
using MemberRules = std::map<std::string, bool, std::less<>>;

/// The one check before any method, getter or setter runs for a client. `method` is the override that would run.
/// Fails with MemberUnsafe. Otherwise gives what it takes beyond the tool's own capabilities: an accessor takes those
/// of a property, and what a capability guards as a tool it guards as a call too.
Result<CapabilitySet> checkCall(Runtime& runtime, Types& types, Method* method, const MemberRules* rules);

/// True for the private state of .NET and of the engine, such as a List's size or a NativeArray's length, where a
/// wrong value corrupts memory.
bool isUnsafeToWrite(Types& types, const Member& field);

/// False for what only clutters a listing: the engine's own plumbing, the compiler's caches of delegates, and the
/// explicit implementations of an interface's properties, which no path reaches.
bool isWorthListing(const Member& member);

/// True for an address, and for a struct such as Span that cannot leave the stack.
bool isUnsafeToHold(Types& types, const Type& type);

} // namespace playscope::agent
