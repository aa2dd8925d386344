#include "agent-dll/text/text.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/tools/tools.h"
#include "agent-dll/values/assign_value.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/values/guard.h"
#include "agent-dll/values/item_index.h"
#include "agent-dll/values/walk.h"

namespace playscope::agent {
namespace {

/// No game code runs for a call that is going to be refused.
Accessors accessorsFor(const Call& call)
{
    return call.permit({Capability::Properties}) ? Accessors::Run : Accessors::Refuse;
}

MemberKind kindAskedFor(const Call& call)
{
    const std::string_view kind = call.text("kind");
    return kind == "field" ? MemberKind::Field : (kind == "property" ? MemberKind::Property : MemberKind::Any);
}

std::string_view kindOf(const Place& place)
{
    return !place.member ? "item" : (place.member->isProperty ? "property" : "field");
}

std::string labelOfMember(World& world, const Subject& subject, std::string_view member)
{
    return joinPaths(labelOf(world, subject.root), abbreviated(joinPaths(subject.path, member), 200));
}

/// Turns a walk's refusal of a property into the refusal of the whole call.
Error explained(const Call& call, Error error, std::string summary)
{
    if (error.missing.empty())
        return error;
    return call.permit(error.missing, std::move(summary)).error();
}

/// The object or struct that the call is about.
Result<Instance> instanceFor(World& world, const Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    Walk walk(world, accessorsFor(call));
    if (Result<void> walked = walk.follow(subject); !walked)
        return fail(explained(call, std::move(walked.error()), concat("Read ", labelOfMember(world, subject, {}))));
    return walk.instance();
}

std::vector<const Member*> listedMembers(const Members& members, std::string_view query)
{
    const std::string wanted = folded(query);
    std::vector<const Member*> listed;
    for (const Member& member : members.all) {
        if (isWorthListing(member) && (wanted.empty() || folded(member.name).find(wanted) != std::string::npos))
            listed.push_back(&member);
    }
    return listed;
}

Json describeMember(World& world, const Instance& instance, const Member& member, Accessors accessors,
                    const DescribeOptions& options)
{
    const Result<Place> place = placeOfMember(world, instance, member, accessors);
    const bool wasLeftAlone = !place && !place.error().missing.empty();
    Json json = place ? describeValue(world, *place, options)
                      : describeUnavailable(member.type, wasLeftAlone ? "Not run." : place.error().message);
    json["name"] = member.name;
    if (member.key != member.name)
        json["member"] = member.key;
    json["declaring_type"] = member.declaringType->fullName;
    json["static"] = member.isStatic;
    json["writable"] = (place || wasLeftAlone) && protectionOf(world, instance, member) == Protection::None;
    return json;
}

Json describeItem(World& world, const Instance& instance, const Collection& collection, std::size_t index,
                  std::size_t position, const DescribeOptions& options)
{
    const std::string step = indexOfItem(world, instance, collection, index, position);
    const Place place = placeOfItem(instance, collection, position, step);
    Json json = describeValue(world, place, options);
    json["index"] = index;
    if (collection.kind() == Collection::Kind::Dictionary)
        json["key"] = describeValue(world, {.slot = collection.keyAt(position), .isFromGetter = instance.isFromGetter});
    if (!step.empty() && place.protection == Protection::None && json["readable"] == true)
        json["member"] = step;
    return json;
}

/// These properties of the engine change what a search finds.
bool changesHierarchy(World& world, const Place& place)
{
    const bool isOfEngineObject =
        place.member && place.member->isProperty && world.engine.isEngineObject(*place.holder.type);
    constexpr std::string_view kNames[] = {"name", "tag", "parent", "active", "hideFlags"};
    return isOfEngineObject && std::ranges::count(kNames, place.member->name) != 0;
}

} // namespace

Result<Progress> readMember(World& world, Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    const std::string_view member = call.text("member");
    Walk walk(world, call.granted.has(Capability::Properties) ? Accessors::Run : Accessors::Refuse);
    if (Result<void> walked = walk.follow(subject, member, kindAskedFor(call)); !walked)
        return fail(explained(call, std::move(walked.error()), concat("Read ", labelOfMember(world, subject, member))));

    call.result = describeValue(world, walk.place(),
                                {.maxText = DescribeOptions::kWholeText,
                                 .textOffset = call.count("offset"),
                                 .withEnumOptions = call.flag("enum_options")});
    call.result["member"] = member;
    call.result["member_kind"] = kindOf(walk.place());
    return Progress::Done;
}

Result<Progress> inspectManagedObject(World& world, Call& call)
{
    PLAYSCOPE_TRY(instance, instanceFor(world, call));
    const bool withProperties = call.flag("include_properties");
    if (withProperties && !call.granted.has(Capability::Properties)) {
        PLAYSCOPE_CHECK(call.permit({Capability::Properties},
                                    concat("Run the getters of ", labelOfMember(world, instance.subject, {}))));
    }
    const Type& type = *instance.contents.type;
    if (call.steps == 0) {
        call.result["type"] = type.fullName;
        call.result["reference"] = world.references.refer(instance.subject.root, instance.subject.path);
        call.result["properties_executed"] = withProperties;
    }

    const std::vector<const Member*> members = listedMembers(world.types.membersOf(type), call.text("member_query"));
    const DescribeOptions options{.withEnumOptions = call.flag("enum_options")};
    const bool isEngineObject = world.engine.isEngineObject(type);
    Json& fields = listIn(call, "fields");
    Json& properties = listIn(call, "properties");
    return fillPage(call, members.size(), call.count("member_limit"), [&](std::size_t index) {
        // One getter may destroy the object, and the engine's own would then reach freed memory.
        const bool mayRun = withProperties && (!isEngineObject || world.engine.isAlive(instance.contents.owner));
        const Member& member = *members[index];
        (member.isProperty ? properties : fields)
            .push_back(describeMember(world, instance, member, mayRun ? Accessors::Run : Accessors::Refuse, options));
    });
}

Result<Progress> readArray(World& world, Call& call)
{
    PLAYSCOPE_TRY(instance, instanceFor(world, call));
    const auto collection = instance.isInline ? std::nullopt : Collection::of(world, instance.contents.owner);
    if (!collection) {
        return fail(ErrorCode::ReferenceKindMismatch,
                    concat("The reference is a ", instance.contents.type->fullName,
                           ", not an array, List, Dictionary or HashSet. Read it with inspect_managed_object."));
    }
    call.result["element_type"] = collection->elementType().fullName;
    call.result["length"] = collection->count();
    call.result["has_more"] = false;

    const DescribeOptions options{.withEnumOptions = call.flag("enum_options")};
    Json& values = listIn(call, "values");
    std::optional<std::size_t> position;
    return fillPage(call, collection->count(), call.count("limit"), [&](std::size_t index) {
        position = position ? collection->positionAfter(*position) : collection->positionOfIndex(index);
        if (*position != collection->end())
            values.push_back(describeItem(world, instance, *collection, index, *position, options));
    });
}

Result<Progress> writeMember(World& world, Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    const std::string_view member = call.text("member");
    const Json& value = call.arguments["value"];
    const std::string label = labelOfMember(world, subject, member);
    const std::string intent = concat("Set ", label, " to ", abbreviated(toText(value), 120));

    const Accessors accessors = accessorsFor(call);
    Walk walk(world, accessors);
    if (Result<void> walked = walk.follow(subject, member, kindAskedFor(call)); !walked)
        return fail(explained(call, std::move(walked.error()), intent));
    PLAYSCOPE_CHECK(checkWritable(walk.place()));

    // The new value is made whole in a copy, so a bad one leaves the game as it was.
    const Slot cell = newCell(world, *walk.place().slot.type);
    copyValue(world, cell, walk.place().slot);
    if (Result<void> assigned = assignValue(world, cell, value, accessors); !assigned)
        return fail(explained(call, std::move(assigned.error()), intent));
    PLAYSCOPE_CHECK(call.permit({}, intent));

    const bool mayRead = call.granted.has(Capability::Read);
    Json& result = call.result;
    result["member"] = member;
    result["kind"] = kindOf(walk.place());
    result["previous"] = mayRead ? describeValue(world, walk.place()) : Json::object();
    if (changesHierarchy(world, walk.place()))
        world.board.noteEdit();
    PLAYSCOPE_CHECK(walk.write(cell));

    // A setter may keep another value than it was given, or destroy its object.
    const bool isGone =
        world.engine.isEngineObject(world.types.of(subject.root)) && !world.engine.isAlive(subject.root);
    const Result<void> reread = isGone ? fail(ErrorCode::ReferenceExpired, "The write destroyed the object.")
                                       : walk.follow(subject, member, kindAskedFor(call));
    result["value"] = reread ? describeValue(world, walk.place(), {.maxText = DescribeOptions::kWholeText / 2})
                             : describeUnavailable(cell.type, reread.error().message);
    result["summary"] =
        concat(label, ": ", mayRead ? concat(result["previous"]["display"].get<std::string>(), " → ") : "",
               result["value"]["display"].get<std::string>());
    return Progress::Done;
}

} // namespace playscope::agent
