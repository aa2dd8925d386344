#pragma once

#include "agent-dll/values/place.h"
#include "protocol/json.h"

#include <boost/container/static_vector.hpp>

namespace playscope::agent {

inline constexpr std::size_t kMaxParameters = 32;

/// A cell for each parameter. It belongs on the stack.
using ArgumentCells = boost::container::static_vector<Slot, kMaxParameters>;

/// A type's methods with those that it inherits, from the most derived class up, without the ones that are overridden
/// or hidden. With no name, all of them.
std::vector<Method*> methodsWithInherited(World& world, const Type& type, std::string_view name = {});

/// Why no arguments could make this method run, if so.
Result<void> checkCallable(World& world, Method* method);

Result<void> checkConstructible(World& world, const Type& type);

/// Gives a new cell the parameter's default, if it has one.
void storeDefault(World& world, const Slot& cell, const ParameterDescription& parameter);

/// Turns a client's arguments into the method's. Those that are left out take their defaults, and an `out` parameter
/// needs none. It has no effect on the game.
Result<ArgumentCells> bindArguments(World& world, Method* method, const Json& arguments, const Accessors& accessors);

/// The one method of this name that the arguments fit. `name` may also be a whole signature, as inspect_type gives it.
Result<Method*> chooseOverload(World& world, const Type& type, std::string_view name, bool hasInstance,
                               const Json& arguments, const Accessors& accessors);

/// What a call has left in `cell`, as a value object.
/// A struct is boxed, so that it gets a reference. Nothing in the game may hold the value, so it is kept for a while.
Json describeProduct(World& world, const Slot& cell, std::size_t maxText);
/// What a method of this return type gave, as a value object.
Json describeReturned(World& world, const Type& type, Object* result);

/// The exception's type, message and managed stack, and those of the exceptions inside it.
std::string reportOfException(World& world, Object* exception);

} // namespace playscope::agent
