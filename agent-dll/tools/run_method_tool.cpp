#include "agent-dll/changes/change_log.h"
#include "agent-dll/crash_trail.h"
#include "agent-dll/invoke/method_call.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/type_index/type_index.h"
#include "agent-dll/values/describe_value.h"

namespace playscope::agent {
namespace {

/// Null unless the type has such a method with no parameters.
Method* parameterless(World& world, const Type& type, std::string_view name, bool isStatic)
{
    for (Method* method : methodsWithInherited(world, type, name)) {
        const MethodDescription description = world.runtime.describe(method);
        if (description.result && description.parameters.empty() && description.isStatic == isStatic &&
            !description.isGeneric)
            return method;
    }
    return nullptr;
}

/// `self` is an object, or a box that the method may change.
Invocation invokeOn(World& world, Method* method, Object* self)
{
    if (world.types.of(world.runtime.describe(method).owner).isReference())
        return world.runtime.invoke(world.runtime.overrideOf(self, method), self, {});
    return world.runtime.invoke(method, world.runtime.dataOf(self), {});
}

/// What C#'s `await` uses. So a Task, a ValueTask, Unity's Awaitable and a UniTask are all the same here.
struct AwaitPattern {
    Method* getAwaiter = nullptr;
    Method* isCompleted = nullptr;
    Method* getResult = nullptr;

    static std::optional<AwaitPattern> of(World& world, const Type& type)
    {
        AwaitPattern pattern{parameterless(world, type, "GetAwaiter", false)};
        if (!pattern.getAwaiter)
            return std::nullopt;
        const Type& awaiter = world.types.of(world.runtime.describe(pattern.getAwaiter).result);
        pattern.isCompleted = parameterless(world, awaiter, "get_IsCompleted", false);
        pattern.getResult = parameterless(world, awaiter, "GetResult", false);
        const bool fits =
            pattern.isCompleted && pattern.getResult &&
            world.types.of(world.runtime.describe(pattern.isCompleted).result).storage == Storage::Boolean;
        return fits ? std::optional(pattern) : std::nullopt;
    }
};

/// The package's tick, and the Editor's loop below it, are the same for each entry.
std::string_view withoutOurFrames(std::string_view stack)
{
    const std::size_t ours = stack.find("Playscope.Editor.");
    return ours == std::string_view::npos ? stack : stack.substr(0, stack.rfind('\n', ours) + 1);
}

void addLogsOfRun(World& world, Call& call, std::uint64_t after)
{
    const LogBuffer::Excerpt log = world.logs.after(after);
    Json logs = Json::array();
    std::size_t bytes = replyBytes(toText(call.result)) + 1024;
    for (const auto& entry : log.entries) {
        Json json{{"type", entry->level == "log" ? "Message" : (entry->level == "warning" ? "Warning" : "Error")},
                  {"message", entry->message},
                  {"stackTrace", withoutOurFrames(entry->stack)}};
        bytes += replyBytes(toText(json) + ",");
        if (bytes > kMaxReplyBytes || !call.granted.has(Capability::Read))
            break;
        logs.push_back(std::move(json));
    }
    call.result["logs_omitted"] = log.total - after - logs.size();
    call.result["logs"] = std::move(logs);
}

struct MethodRun final : CallState {
    std::string label;
    std::uint64_t logsBefore = 0;
    Clock::time_point deadline;
    AwaitPattern pattern;
    HeldObject awaiter;
    /// Set once its outcome is in the result.
    std::optional<Clock::time_point> ended;

    Result<void> interrupt(World& world, Call& call) override
    {
        if (!ended) {
            return fail(ErrorCode::OutcomeUnknown,
                        concat("The Editor reloaded its scripts before the task of ", label,
                               " had completed, which ended it. It was not run again. Check its effect."));
        }
        addLogsOfRun(world, call, logsBefore);
        return {};
    }

    void end(World& world, Call& call, Method* method, const Invocation& invocation)
    {
        ended = Clock::now();
        awaiter = {};
        world.board.noteEdit();
        Json& result = call.result;
        result["success"] = invocation.exception == nullptr;
        if (invocation.exception) {
            result["errorMessage"] = concat(label, " threw ", reportOfException(world, invocation.exception));
        } else {
            const Type& type = world.types.of(world.runtime.describe(method).result);
            result["result"] = describeReturned(world, type, invocation.result);
        }
        const std::string outcome =
            invocation.exception ? ", which threw" : concat(" → ", result["result"]["display"].get<std::string>());
        world.changes->record(call, {.summary = concat("Called ", label, "()", outcome),
                                     .whyNotUndoable = "What a method does is not known."});
    }
};

Result<Progress> beginMethodRun(World& world, Call& call)
{
    PLAYSCOPE_TRY(type, typeOfSubject(world, call));
    const std::string_view name = call.text("methodName");
    Method* method = name.starts_with('.') ? nullptr : parameterless(world, *type, name, true);
    if (!method) {
        return fail(ErrorCode::MemberNotFound,
                    concat(type->fullName, " has no static method '", name,
                           "' without parameters. inspect_type lists its methods, and invoke_method takes arguments."));
    }
    PLAYSCOPE_TRY(needs, checkCall(world.runtime, world.types, method, &call.rules));
    PLAYSCOPE_CHECK(checkCallable(world, method));
    const std::string label = world.types.labelOf(method);
    PLAYSCOPE_CHECK(call.permit(needs, concat("Call ", label, "()")));

    auto& run = call.keep<MethodRun>();
    run.label = label;
    run.logsBefore = world.logs.counts().entries;
    run.deadline = Clock::now() + std::chrono::milliseconds(call.count("timeout_ms"));
    call.result["awaited"] = false;

    const CrashTrail::Note note(world.trail, type->fullName, name);
    Invocation invocation = world.runtime.invoke(method, nullptr, {});
    const std::optional<AwaitPattern> pattern =
        invocation.result ? AwaitPattern::of(world, world.types.of(world.runtime.describe(method).result))
                          : std::nullopt;
    if (pattern && !invocation.exception) {
        method = pattern->getAwaiter;
        invocation = invokeOn(world, method, invocation.result);
    }
    if (!pattern || invocation.exception || !invocation.result) {
        run.end(world, call, method, invocation);
        return Progress::NextFrame;
    }
    run.pattern = *pattern;
    run.awaiter = HeldObject(world.runtime, invocation.result, Hold::Strong);
    call.result["awaited"] = true;
    return Progress::NextFrame;
}

Result<Progress> stepMethodRun(World& world, Call& call)
{
    auto* run = call.state<MethodRun>();
    if (!run)
        return beginMethodRun(world, call);
    if (run->ended) {
        // What a method sets off, such as a coroutine's first steps, often logs just after it has returned.
        if (Clock::now() - *run->ended < std::chrono::milliseconds(call.count("log_wait_ms")))
            return Progress::NextFrame;
        addLogsOfRun(world, call, run->logsBefore);
        return Progress::Done;
    }

    Object* awaiter = run->awaiter.get();
    const Invocation asked = invokeOn(world, run->pattern.isCompleted, awaiter);
    if (asked.exception) {
        run->end(world, call, run->pattern.isCompleted, asked);
    } else if (*world.runtime.dataOf(asked.result) != std::byte{0}) {
        run->end(world, call, run->pattern.getResult, invokeOn(world, run->pattern.getResult, awaiter));
    } else if (Clock::now() > run->deadline) {
        return fail(ErrorCode::OutcomeUnknown, concat("The task of ", run->label,
                                                      " has not completed within timeout_ms. "
                                                      "It was not stopped: get_logs may show how it ends."));
    }
    return Progress::NextFrame;
}

/// The index matches an assembly by any part of its name, and Assembly-CSharp is not Assembly-CSharp-Editor.
Result<IndexHit> typeInAssembly(const TypeIndex& index, std::string_view type, std::string_view assembly)
{
    TypeIndex named;
    const std::string wanted = folded(assembly);
    for (const auto& each : index.assemblies) {
        if (folded(each->name) == wanted || folded(each->name) + ".dll" == wanted)
            named.assemblies.push_back(each);
    }
    if (named.assemblies.empty()) {
        return fail(ErrorCode::TypeUnavailable, concat("No loaded assembly is named '", assembly,
                                                       "'. search_types gives the assembly of each type."));
    }
    Result<IndexHit> hit = named.findType(type);
    if (const Result<IndexHit> elsewhere = hit ? hit : index.findType(type); !hit && elsewhere)
        hit.error().message = concat("'", type, "' is in ", elsewhere->assembly->name, ", not in ", assembly, ".");
    return hit;
}

void startRunMethod(Services& services, const CallPointer& call)
{
    call->outlastsStalls = true;
    withTypeIndex(services, call, [&services, call] {
        const Result<IndexHit> type =
            typeInAssembly(*call->typeIndex, call->text("typeName"), call->text("assemblyName"));
        if (!type)
            return call->answer(fail(type.error()));
        call->subject = services.codec.encode(tokenOfType(*type));
        runOnMainThread(services, call, stepMethodRun);
    });
}

constexpr Handler kRunMethodHandlers[] = {{"run_method_in_unity", startRunMethod}};

} // namespace

std::span<const Handler> runMethodHandlers()
{
    return kRunMethodHandlers;
}

} // namespace playscope::agent
