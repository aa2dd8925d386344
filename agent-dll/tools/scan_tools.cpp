#include "agent-dll/heap/scans.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"

namespace playscope::agent {
namespace {

void addProgress(Json& result, std::string_view reference, const Scan& scan)
{
    result["scan_reference"] = reference;
    result["type"] = scan.type().fullName;
    result["strategy"] = scan.asksEngine() ? "unity_object_query" : "bounded_static_root_graph";
    result["active"] = scan.isActive();
    result["found"] = scan.found();
}

Result<Scan*> scanFor(World& world, const Call& call)
{
    PLAYSCOPE_TRY(token, world.codec.decode(call.text("scan_reference")));
    if (token.kind != Token::Kind::Scan)
        return fail(ErrorCode::ReferenceKindMismatch, "That reference is not a scan. start_instance_scan gives one.");
    return world.scans->find(token.number, call.requester);
}

Json describeFound(World& world, const Scan::Found& found)
{
    Object* object = found.object.get();
    const bool isAvailable = object && world.references.checkAlive(object);
    const bool isText = object && found.type->storage == Storage::String;
    return {{"reference", object ? Json(world.references.refer(object)) : Json()},
            {"name", isText ? toUtf8(prefixOf(world.runtime.charactersOf(object), 80))
                            : abbreviated(isAvailable ? labelOf(world, object) : found.type->shortName, 300)},
            {"type", found.type->fullName},
            {"source", found.source},
            {"available", isAvailable}};
}

struct Retention : CallState {
    Retention(World& world, Object* object)
        : wanted(world.runtime, object, Hold::Strong), walk(world, world.types.of(object).storage == Storage::String)
    {
    }

    HeldObject wanted;
    HeapWalk walk;
    /// From the object back to its root, once it has been found.
    std::vector<HeapWalk::Index> chain;
};

Json describeStep(World& world, const HeapWalk& walk, HeapWalk::Index index)
{
    Object* object = walk.objectAt(index);
    const std::string step = walk.stepTo(index);
    return {{"via", step.empty() ? "the engine" : abbreviated(step, 200)},
            {"label", abbreviated(labelOf(world, object), 200)},
            {"type", abbreviated(world.types.of(object).fullName, 200)},
            {"reference", world.references.refer(object)}};
}

void addPath(World& world, Json& result, const Retention& state)
{
    constexpr std::size_t kStepsAtEachEnd = 20;
    const std::vector<HeapWalk::Index>& chain = state.chain;
    result["root"] = state.walk.originOf(chain.back()).label ? "static" : "scene";
    for (std::size_t step = 0; step < chain.size(); ++step) {
        if (step == kStepsAtEachEnd && chain.size() > 2 * kStepsAtEachEnd)
            step = chain.size() - kStepsAtEachEnd;
        result["path"].push_back(describeStep(world, state.walk, chain[chain.size() - 1 - step]));
    }
}

Result<Progress> startInstanceScan(World& world, Call& call)
{
    PLAYSCOPE_TRY(type, typeOfSubject(world, call));
    if (type->isOpenGeneric)
        return fail(
            ErrorCode::TypeUnavailable,
            concat(type->fullName, " is generic. Pass an object of the type that you mean as 'type_reference'."));
    PLAYSCOPE_TRY(started, world.scans->start(world, *type, call.flag("include_all_loaded"), call.requester));
    addProgress(call.result, world.codec.encode({Token::Kind::Scan, started.first}), *started.second);
    return Progress::Done;
}

Result<Progress> getInstanceScan(World& world, Call& call)
{
    PLAYSCOPE_TRY(scan, scanFor(world, call));
    if (scan->failure)
        return fail(*scan->failure);
    addProgress(call.result, call.text("scan_reference"), *scan);
    call.result["complete"] = scan->isComplete();
    call.result["truncated"] = scan->isTruncated();
    call.result["scanned_objects"] = scan->scanned();
    call.result["has_more"] = false;
    Json& instances = listIn(call, "instances");
    return fillPage(call, scan->results().size(), call.count("limit"),
                    [&](std::size_t index) { instances.push_back(describeFound(world, scan->results()[index])); });
}

Result<Progress> cancelInstanceScan(World& world, Call& call)
{
    PLAYSCOPE_TRY(scan, scanFor(world, call));
    call.result = {{"cancelled", scan->isActive()}, {"found", scan->found()}};
    call.leftovers = scan->stop();
    return Progress::Done;
}

Result<Progress> findRetentionPath(World& world, Call& call)
{
    auto* state = call.state<Retention>();
    if (!state) {
        PLAYSCOPE_TRY(subject, world.references.resolve(call.subject, Liveness::Any));
        if (!subject.root)
            return fail(ErrorCode::ReferenceKindMismatch,
                        "That reference is a type or one of its statics, which live as long as the game.");
        state = &call.keep<Retention>(world, subject.root);
    }

    Object* wanted = state->wanted.get();
    HeapWalk& walk = state->walk;
    const bool hasEnded = walk.advance(call.frameDeadline(), [&](Object* object, const Type&, HeapWalk::Index index) {
        for (; object == wanted && index != HeapWalk::kNoParent; index = walk.originOf(index).parent)
            state->chain.push_back(index);
        return object != wanted;
    });
    call.noteProgress("Objects searched", walk.size());
    if (!hasEnded)
        return Progress::NextFrame;

    const bool isFound = !state->chain.empty();
    const bool isEngines = world.engine.isEngineObject(world.types.of(wanted)) && world.engine.isAlive(wanted);
    call.result = {
        {"found", isFound},
        {"path", Json::array()},
        {"steps", state->chain.size()},
        {"scanned_objects", walk.size()},
        {"complete", isFound || !walk.isPartial()},
        {"coverage",
         concat(isEngines ? "The engine itself keeps this object until it is destroyed or unloaded. " : "",
                "The search covers static fields and the engine's scripts. Thread stacks, GC handles and "
                "native roots are not covered, and an object that nothing holds lives until the next collection.")}};
    if (isFound)
        addPath(world, call.result, *state);
    call.leftovers = walk.releaseMemory();
    return Progress::Done;
}

constexpr Handler kScanHandlers[] = {
    {"start_instance_scan", onSubject<startInstanceScan>},
    {"get_instance_scan", onMainThread<getInstanceScan>},
    {"cancel_instance_scan", onMainThread<cancelInstanceScan>},
    {"find_retention_path", patiently<onSubject<findRetentionPath>>},
};

} // namespace

std::span<const Handler> scanHandlers()
{
    return kScanHandlers;
}

} // namespace playscope::agent
