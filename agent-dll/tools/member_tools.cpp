#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/values/item_index.h"
#include "protocol/state/system.h"

namespace playscope::agent {
namespace {

std::vector<const Member*> listedMembers(World& world, const Instance& instance, std::string_view query)
{
    const std::string wanted = folded(query);
    std::vector<const Member*> listed;
    for (const Member& member : world.types.membersOf(*instance.contents.type).all) {
        if (isWorthListing(member) && (member.isStatic || !instance.hasOnlyStatics()) &&
            holdsFolded(member.name, wanted))
            listed.push_back(&member);
    }
    return listed;
}

Json describeMember(World& world, const Instance& instance, const Member& member, const Accessors& accessors,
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

Result<Progress> readMember(World& world, Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    const std::string_view member = call.text("member");
    Walk walk(world, accessorsFor(call));
    if (Result<void> walked = walk.follow(subject, member, memberKindOf(call)); !walked)
        return fail(explained(call, std::move(walked.error()), concat("Read ", labelOf(world, subject, member))));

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
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(instance, instanceOf(world, call, subject));
    const bool withProperties = call.flag("include_properties");
    if (withProperties && !call.granted.has(Capability::Properties))
        PLAYSCOPE_CHECK(call.permit({Capability::Properties}, concat("Run the getters of ", labelOf(world, subject))));
    if (call.steps == 0) {
        call.result["type"] = instance.contents.type->fullName;
        call.result["type_reference"] = world.metadata.referType(*instance.contents.type);
        call.result["reference"] = world.references.refer(instance.subject);
        call.result["properties_executed"] = withProperties;
    }

    const std::vector<const Member*> members = listedMembers(world, instance, call.text("member_query"));
    const DescribeOptions options{.withEnumOptions = call.flag("enum_options")};
    Json& fields = listIn(call, "fields");
    Json& properties = listIn(call, "properties");
    return fillPage(call, members.size(), call.count("member_limit"), [&](std::size_t index) {
        // One getter may destroy the object, and the engine's own would then reach freed memory.
        const bool mayRun = withProperties && (!subject.root || world.references.checkAlive(subject.root));
        const Member& member = *members[index];
        (member.isProperty ? properties : fields)
            .push_back(describeMember(world, instance, member, {mayRun, &call.rules}, options));
    });
}

Result<Progress> readArray(World& world, Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(instance, instanceOf(world, call, subject));
    const std::optional<Collection> collection = collectionOf(world, instance);
    if (!collection) {
        return fail(
            ErrorCode::ReferenceKindMismatch,
            concat("The reference is a ", instance.contents.type->fullName,
                   ", not an array, List, Dictionary, HashSet, Queue or Stack. Read it with inspect_managed_object."));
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

Result<Progress> copyBytes(World& world, Call& call)
{
    PLAYSCOPE_TRY(subject, subjectOf(world, call));
    PLAYSCOPE_TRY(instance, instanceOf(world, call, subject));
    const std::optional<Collection> bytes = collectionOf(world, instance);
    if (!bytes || bytes->kind() > Collection::Kind::List ||
        !(bytes->elementType().is("System", "Byte") || bytes->elementType().is("System", "SByte"))) {
        return fail(ErrorCode::ReferenceKindMismatch,
                    concat("The reference is a ", instance.contents.type->fullName, ", not a byte[] or a List<byte>."));
    }
    // In one go, so that all of them are of the same moment. They become text on the link thread.
    const auto* first = reinterpret_cast<const std::uint8_t*>(bytes->valueAt(0).address);
    call.result["bytes"] = Json::binary({first, first + std::min(bytes->count(), call.count("max_bytes"))});
    call.result["total_length"] = bytes->count();
    call.afterSteps = [](Call& done) {
        const Json::binary_t& copied = done.result["bytes"].get_binary();
        done.result["hex"] = toHex({reinterpret_cast<const char*>(copied.data()), copied.size()});
        done.result.erase("bytes");
    };
    return Progress::Done;
}

constexpr Handler kMemberHandlers[] = {
    {"read_member", onSubject<readMember>},
    {"inspect_managed_object", onSubject<inspectManagedObject>},
    {"read_array", onSubject<readArray>},
    {"copy_bytes", onSubject<copyBytes>},
};

} // namespace

std::span<const Handler> memberHandlers()
{
    return kMemberHandlers;
}

} // namespace playscope::agent
