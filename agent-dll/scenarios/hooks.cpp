// A hook is a class that implements XUUnity's interface. That is matched by its name, in any assembly and namespace,
// so that a player's code can declare its own.

#include "agent-dll/changes/change_log.h"
#include "agent-dll/crash_trail.h"
#include "agent-dll/invoke/method_call.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/values/walk.h"

#include <set>

namespace playscope::agent {
namespace {

constexpr std::string_view kHookInterface = "IXUUnityLightMcpScenarioHook";
constexpr std::size_t kMaxHookTypes = 4096;
constexpr std::size_t kMaxHookPayloadUnits = std::size_t{1} << 20;
constexpr std::size_t kMaxHookTextUnits = 2048;

/// The classes that have a HookName or inherit one, and the interfaces. It loads none of them.
void listHookCandidates(const TypeIndex& index, const ReferenceCodec& codec, Json& classes, Json& interfaces)
{
    std::set<std::string_view> found;
    const auto add = [&](const AssemblyIndex& assembly, std::uint32_t type) {
        const AssemblyIndex::TypeEntry& entry = assembly.types[type];
        const std::string_view name = assembly.typeNames[type];
        if (entry.isInterface && name.substr(entry.nameStart) == kHookInterface)
            interfaces.push_back(codec.encode(tokenOfType({&assembly, type})));
        else if (!entry.isInterface && found.insert(name.substr(0, name.find_first_of("<`"))).second &&
                 !entry.isAbstract)
            classes.push_back(codec.encode(tokenOfType({&assembly, type})));
    };
    for (const IndexHit& hit : index.searchMembers("HookName", {}, MemberSort::Property, kMaxHookTypes).best)
        add(*hit.assembly, hit.assembly->members[hit.entry].type);

    for (std::size_t known = 0; known != found.size();) {
        known = found.size();
        for (const auto& assembly : index.assemblies) {
            for (std::uint32_t type = 0;
                 assembly->origin == AssemblyIndex::Origin::Game && type < assembly->types.size(); ++type) {
                const std::string_view parent = assembly->ancestries[assembly->types[type].ancestry].parent;
                if (found.contains(parent.substr(0, parent.find_first_of("<`"))))
                    add(*assembly, type);
            }
        }
    }
}

std::string hookText(World& world, Object* string, std::size_t maxUnits = kMaxHookTextUnits)
{
    return string ? toUtf8(prefixOf(world.runtime.charactersOf(string), maxUnits)) : "";
}

/// Runs the project's code, if the person's rules let it.
Result<Object*> invokeOnHook(World& world, const Call& call, Method* method, Object* hook, Object* argument = nullptr)
{
    PLAYSCOPE_CHECK(checkCall(world.runtime, world.types, method, &call.rules));
    const MethodDescription description = world.runtime.describe(method);
    const CrashTrail::Note note(world.trail, world.types.of(description.owner).fullName, description.name);
    const std::byte* arguments[] = {reinterpret_cast<const std::byte*>(&argument)};
    const Invocation invocation = world.runtime.invoke(method, hook, {arguments, description.parameters.size()});
    if (invocation.exception)
        return fail(ErrorCode::InvocationFailed,
                    concat(world.types.labelOf(method), " threw ", reportOfException(world, invocation.exception)));
    return invocation.result;
}

Method* methodTaking(World& world, const Type& type, std::string_view name, std::size_t parameters)
{
    for (Method* method : world.runtime.methodsOf(type.handle, name)) {
        if (const MethodDescription description = world.runtime.describe(method);
            description.parameters.size() == parameters && !description.isStatic && !description.usesByRef)
            return method;
    }
    return nullptr;
}

/// It belongs on the stack, where the collector sees its object.
struct Hook {
    Object* object = nullptr;
    Method* execute = nullptr;
    std::string name;
};

Result<Hook> makeHook(World& world, const Call& call, const Type& type, const Type& contract)
{
    Method* constructor = methodTaking(world, type, ".ctor", 0);
    Method* getName = methodTaking(world, contract, "get_HookName", 0);
    Method* execute = methodTaking(world, contract, "Execute", 1);
    const auto isString = [&world](Class* each) { return each && world.types.of(each).storage == Storage::String; };
    if (!constructor || !type.isReference() || type.isOpenGeneric || world.engine.isEngineObject(type))
        return fail(ErrorCode::MethodUnavailable,
                    concat(type.fullName, " must be a plain class with a constructor that takes nothing."));
    if (!getName || !execute || !isString(world.runtime.describe(getName).result) ||
        !isString(world.runtime.describe(execute).parameters.front()))
        return fail(ErrorCode::MethodUnavailable,
                    concat(contract.fullName, " must have a string HookName and Execute(string). A stripped build may "
                                              "have lost them: mark them [Preserve]."));
    Object* object = world.runtime.allocate(type.handle);
    PLAYSCOPE_CHECK(invokeOnHook(world, call, constructor, object));
    PLAYSCOPE_TRY(name, invokeOnHook(world, call, world.runtime.overrideOf(object, getName), object));
    return Hook{object, world.runtime.overrideOf(object, execute), hookText(world, name, 256)};
}

/// One hook that cannot be made does not hide the others: it is told of in `problems`.
void forEachHook(World& world, const Call& call, Json& problems,
                 const std::function<void(const Hook&, const Type&)>& visit)
{
    for (const Json& reference : call.arguments["classes"]) {
        const Result<const Type*> type = world.metadata.resolveType(reference.get_ref<const std::string&>());
        for (const Json& other : call.arguments["interfaces"]) {
            const Result<const Type*> contract = world.metadata.resolveType(other.get_ref<const std::string&>());
            if (!type || !contract || !world.runtime.isAssignable((*type)->handle, (*contract)->handle))
                continue;
            if (const Result<Hook> hook = makeHook(world, call, **type, **contract))
                visit(*hook, **type);
            else
                problems.push_back(abbreviated(hook.error().message, 300));
            break;
        }
    }
}

Result<Progress> findHooks(World& world, Call& call)
{
    PLAYSCOPE_CHECK(call.permit({}, "Make the project's scenario hooks, to ask for their names"));
    call.result = {{"hooks", Json::array()}, {"problems", Json::array()}};
    forEachHook(world, call, call.result["problems"], [&call](const Hook& hook, const Type& type) {
        call.result["hooks"].push_back({{"name", hook.name}, {"type", type.fullName}});
    });
    return Progress::Done;
}

/// As in XUUnity, a hook that returns null has succeeded.
Result<void> readHookResult(World& world, Object* returned, Json& result)
{
    result.update({{"success", true},
                   {"outcome", "hook_succeeded"},
                   {"payload_json", ""},
                   {"error_code", ""},
                   {"error_message", ""}});
    if (!returned)
        return {};
    const Members& members = world.types.membersOf(world.types.of(returned));
    const auto fieldOf = [&](std::string_view name, Storage storage) -> const std::byte* {
        const Member* member = members.findField({name});
        return member && member->type && member->type->storage == storage
                   ? world.runtime.dataOf(returned) + member->field.offset
                   : nullptr;
    };
    const std::byte* success = fieldOf("success", Storage::Boolean);
    if (!success)
        return fail(ErrorCode::InvocationFailed, "The hook ran, and what it returned has no bool field 'success'.");
    result["success"] = load<std::uint8_t>(success) != 0;
    for (const std::string_view name : {"outcome", "payload_json", "error_code", "error_message"}) {
        const std::byte* field = fieldOf(name, Storage::String);
        Object* text = field ? load<Object*>(field) : nullptr;
        const bool isPayload = name == "payload_json";
        if (isPayload && text && world.runtime.charactersOf(text).size() > kMaxHookPayloadUnits)
            return fail(ErrorCode::ResultTooLarge, "The hook ran, and its payload_json is longer than 1 MiB.");
        result[name] = hookText(world, text, isPayload ? kMaxHookPayloadUnits : kMaxHookTextUnits);
    }
    return {};
}

Result<Progress> callHook(World& world, Call& call)
{
    const std::string_view wanted = call.text("hook_name");
    const std::string_view payload = call.text("payload_json").empty() ? "{}" : call.text("payload_json");
    const std::string what = concat("the project's hook ", wanted, " with ", abbreviated(payload, 200));
    PLAYSCOPE_CHECK(call.permit({}, "Run " + what));

    Hook chosen;
    std::size_t count = 0;
    Json problems = Json::array();
    forEachHook(world, call, problems, [&](const Hook& hook, const Type&) {
        if (folded(hook.name) == folded(wanted) && ++count == 1)
            chosen = hook;
    });
    if (count > 1)
        return fail(ErrorCode::Ambiguous, concat(count, " hooks are named '", wanted, "'. Rename all but one."));
    if (count == 0)
        return fail(ErrorCode::NotFound, concat("No hook is named '", wanted, "'. list_project_hooks shows them. ",
                                                problems.empty() ? "" : problems.front().get<std::string>()));

    const Result<Object*> returned =
        invokeOnHook(world, call, chosen.execute, chosen.object, world.runtime.newString(toUtf16(payload)));
    if (returned || returned.error().code == ErrorCode::InvocationFailed) {
        world.board.noteEdit();
        world.changes->record(call, {.summary = "Ran " + what, .whyNotUndoable = "What a hook does is not known."});
    }
    PLAYSCOPE_CHECK(returned);
    call.result["hook_name"] = chosen.name;
    PLAYSCOPE_CHECK(readHookResult(world, *returned, call.result));
    return Progress::Done;
}

/// For find_hooks and call_hook.
void startHookTool(Services& services, const CallPointer& call)
{
    withTypeIndex(services, call, [&services, call] {
        Json classes = Json::array();
        Json interfaces = Json::array();
        listHookCandidates(*call->typeIndex, services.codec, classes, interfaces);
        call->arguments["classes"] = std::move(classes);
        call->arguments["interfaces"] = std::move(interfaces);
        runOnMainThread(services, call, call->tool.mutates() ? callHook : findHooks);
    });
}

constexpr Handler kHookHandlers[] = {
    {"find_hooks", patiently<startHookTool>},
    {"call_hook", patiently<startHookTool>},
};

} // namespace

std::span<const Handler> hookHandlers()
{
    return kHookHandlers;
}

} // namespace playscope::agent
