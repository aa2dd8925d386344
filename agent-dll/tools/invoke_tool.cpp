#include "agent-dll/changes/change_log.h"
#include "agent-dll/changes/undo_step.h"
#include "agent-dll/crash_trail.h"
#include "agent-dll/invoke/method_call.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"

namespace playscope::agent {
namespace {

/// A call that has been checked, and not yet made. It belongs on the stack.
struct Prepared {
    Method* method = nullptr;
    MethodDescription description;
    /// Nothing for a static method or a constructor.
    std::optional<Instance> receiver;
    ArgumentCells cells;
    std::string text;
};

Result<Method*> methodFor(World& world, const Call& call, const std::optional<Instance>& target, const Json& arguments)
{
    const std::string_view name = call.text("method");
    if (call.arguments.contains("method_reference") == !name.empty())
        return fail(ErrorCode::InvalidArguments, "Say which method with either 'method_reference' or 'method'.");
    if (name.empty())
        return world.metadata.resolveMethod(call.text("method_reference"));
    if (!target)
        return fail(ErrorCode::InvalidArguments, "Say whose method it is with 'target_reference', 'path' or 'type'.");
    return chooseOverload(world, *target->contents.type, name, !target->hasOnlyStatics(), arguments,
                          accessorsFor(call));
}

/// Finds the override that would run on `target`.
Result<void> bindReceiver(World& world, Prepared& prepared, const std::optional<Instance>& target)
{
    const Type& owner = world.types.of(prepared.description.owner);
    if (prepared.description.name == ".ctor")
        return checkConstructible(world, owner);
    if (prepared.description.isStatic)
        return {};
    if (!target || target->hasOnlyStatics())
        return fail(ErrorCode::InvalidArguments, concat(world.types.labelOf(prepared.method),
                                                        " is not static. Pass its object as 'target_reference'."));
    const Slot& contents = target->contents;
    if (!world.runtime.isAssignable(contents.type->handle, owner.handle))
        return fail(ErrorCode::TargetTypeMismatch, concat("The method is of ", owner.fullName, ", and the object is a ",
                                                          contents.type->fullName, "."));

    prepared.receiver = target;
    // What a struct inherits, or implements for an interface, runs on a boxed copy.
    if (target->isInline && &owner != contents.type) {
        Object* box = world.runtime.box(contents.type->handle, contents.address);
        prepared.receiver = Instance{contentsOf(world, box), {box}};
    }
    if (!prepared.receiver->isInline)
        prepared.method = world.runtime.overrideOf(prepared.receiver->contents.owner, prepared.method);
    prepared.description = world.runtime.describe(prepared.method);
    return {};
}

Result<Prepared> prepare(World& world, const Call& call, const std::optional<Instance>& target)
{
    const Json arguments = call.arguments.value("arguments", Json::array());
    PLAYSCOPE_TRY(method, methodFor(world, call, target, arguments));
    Prepared prepared{method, world.runtime.describe(method)};
    // A method of the class library is refused as that, whatever else is wrong with the call.
    if (prepared.description.isStatic || prepared.description.isGeneric || !target)
        PLAYSCOPE_CHECK(checkCall(world.runtime, world.types, method, &call.rules));
    PLAYSCOPE_CHECK(checkCallable(world, method));
    PLAYSCOPE_CHECK(bindReceiver(world, prepared, target));
    PLAYSCOPE_TRY(needs, checkCall(world.runtime, world.types, prepared.method, &call.rules));

    const std::string given = abbreviated(toText(arguments), 200);
    prepared.text = concat(world.types.labelOf(prepared.method), "(",
                           given.substr(1, given.size() - (given.ends_with(']') ? 2 : 1)), ")",
                           prepared.receiver ? concat(" on ", labelOf(world, target->subject)) : "");
    Result<ArgumentCells> cells = bindArguments(world, prepared.method, arguments, accessorsFor(call));
    if (!cells)
        return fail(explained(call, cells.error(), "Call " + prepared.text));
    prepared.cells = std::move(*cells);
    PLAYSCOPE_CHECK(call.permit(needs, "Call " + prepared.text));
    return prepared;
}

Invocation run(World& world, const Prepared& prepared)
{
    const Type& owner = world.types.of(prepared.description.owner);
    const CrashTrail::Note note(world.trail, owner.fullName, prepared.description.name);
    if (prepared.description.name == ".cctor")
        return {.exception = world.runtime.runStaticConstructor(owner.handle)};

    boost::container::static_vector<const std::byte*, kMaxParameters> arguments;
    for (const Slot& cell : prepared.cells)
        arguments.push_back(cell.address);
    // A string's constructor makes the string itself, and returns it.
    const bool makesObject = prepared.description.name == ".ctor" && owner.storage != Storage::String;
    const Slot self = makesObject ? contentsOf(world, world.runtime.allocate(owner.handle))
                                  : (prepared.receiver ? prepared.receiver->contents : Slot());
    Invocation invocation =
        world.runtime.invoke(prepared.method, owner.isReference() ? static_cast<void*>(self.owner) : self.address,
                             {arguments.data(), arguments.size()});
    if (makesObject)
        invocation.result = self.owner;
    return invocation;
}

Result<Progress> invokeMethod(World& world, Call& call)
{
    Walk walk(world, accessorsFor(call));
    std::optional<Instance> target;
    Object* owner = nullptr;
    if (!call.subject.empty()) {
        PLAYSCOPE_TRY(subject, subjectOf(world, call));
        if (Result<void> walked = walk.follow(subject); !walked)
            return fail(explained(call, walked.error(), concat("Call a method of ", labelOf(world, subject))));
        PLAYSCOPE_TRY(instance, walk.instance());
        target = std::move(instance);
        owner = engineOwnerOf(world, subject, walk);
    }
    PLAYSCOPE_TRY(prepared, prepare(world, call, target));

    Change change{.reference = target ? call.subject : "", .whyNotUndoable = "What a method does is not known."};
    UndoStep step(world, prepared.text);
    step.record(prepared.receiver ? owner : nullptr);
    const Invocation invocation = run(world, prepared);
    step.commitIfChanged();
    world.board.noteEdit();
    // A static struct was copied to be reached, and its method may have changed the copy.
    if (prepared.receiver && prepared.receiver->isInline && !walk.place().isFromGetter && walk.checkWrite())
        PLAYSCOPE_CHECK(walk.write(copyOf(world, walk.place().slot)));

    if (invocation.exception) {
        change.summary = concat("Called ", prepared.text, ", which threw");
        world.changes->record(call, std::move(change));
        return fail(ErrorCode::InvocationFailed, concat(world.types.labelOf(prepared.method), " threw ",
                                                        reportOfException(world, invocation.exception)));
    }

    Json& result = call.result;
    result["signature"] = world.types.signatureOf(prepared.method);
    result["side_effects_possible"] = true;
    const MethodDescription& method = prepared.description;
    result["result"] = describeReturned(world, world.types.of(method.name == ".ctor" ? method.owner : method.result),
                                        invocation.result);
    const std::vector<ParameterDescription> parameters = world.runtime.parametersOf(prepared.method);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
        if (parameters[index].isByRef)
            result["out_arguments"].emplace_back(describeProduct(
                world, prepared.cells[index], DescribeOptions::kListedText))["name"] = parameters[index].name;
    }
    change.summary = concat("Called ", prepared.text, " → ", result["result"]["display"].get<std::string>());
    world.changes->record(call, std::move(change));
    return Progress::Done;
}

constexpr Handler kInvokeHandlers[] = {{"invoke_method", patiently<onSubject<invokeMethod>>}};

} // namespace

std::span<const Handler> invokeHandlers()
{
    return kInvokeHandlers;
}

} // namespace playscope::agent
