#include "agent-dll/invoke/method_call.h"
#include "agent-dll/text/text.h"
#include "agent-dll/tools/handlers.h"
#include "agent-dll/tools/page.h"
#include "agent-dll/tools/subject.h"
#include "agent-dll/values/describe_value.h"

namespace playscope::agent {
namespace {

constexpr std::string_view kSortNames[] = {"field", "property", "method"};

Json describeIndexedMember(const ReferenceCodec& codec, IndexHit hit)
{
    const AssemblyIndex& assembly = *hit.assembly;
    const AssemblyIndex::MemberEntry& member = assembly.members[hit.entry];
    Json json{{"kind", kSortNames[static_cast<std::size_t>(member.sort)]},
              {"name", assembly.memberNames[hit.entry]},
              {"declaring_type", assembly.typeNames[member.type]},
              {"type_reference", codec.encode(tokenOfType({&assembly, member.type}))},
              {"static", member.isStatic}};
    if (member.sort == MemberSort::Method)
        json["method_reference"] =
            codec.encode(MetadataTable::tokenAt(Token::Kind::Method, assembly.ordinal, member.methodIndex));
    return json;
}

Json describeDeclaration(World& world, const Member& member)
{
    return {{"name", member.name},
            {"member", member.key},
            {"type", member.type ? member.type->fullName : "?"},
            {"declaring_type", member.declaringType->fullName},
            {"static", member.isStatic},
            {"public", member.isPublic},
            {"writable", protectionOf(world, {}, member) == Protection::None}};
}

Json describeParameter(World& world, const ParameterDescription& parameter, bool withEnumOptions)
{
    const Type& declared = world.types.of(parameter.type);
    const Member* inner = declared.isNullable() ? world.types.membersOf(declared).findField({"value"}) : nullptr;
    const Type& type = inner ? *inner->type : declared;
    Json json{{"name", parameter.name}, {"kind", kindOf(world, type)}};
    if (parameter.isByRef)
        json["direction"] = parameter.isOut ? "out" : "ref";
    if (parameter.hasDefault)
        json["optional"] = true;
    if (inner || type.isReference())
        json["nullable"] = true;
    for (const Member* component : componentsOf(world.types, type))
        json["component_names"].push_back(component->name);
    if (Json options = withEnumOptions && type.storage == Storage::Enum ? optionsOfEnum(world, type) : Json();
        !options.is_null())
        json["options"] = std::move(options);
    return json;
}

Json describeMethod(World& world, Method* method, bool withEnumOptions)
{
    const MethodDescription description = world.runtime.describe(method);
    Json json{{"name", description.name},
              {"method_reference", world.metadata.referMethod(method)},
              {"signature", world.types.signatureOf(method)},
              {"declaring_type", world.types.of(description.owner).fullName},
              {"return_type", description.result ? world.types.of(description.result).fullName : "?"},
              {"static", description.isStatic},
              {"public", description.isPublic},
              {"parameter_types", Json::array()},
              {"parameters", Json::array()}};
    for (const ParameterDescription& parameter : world.runtime.parametersOf(method)) {
        json["parameter_types"].push_back(world.types.of(parameter.type).fullName);
        json["parameters"].push_back(describeParameter(world, parameter, withEnumOptions));
    }
    if (description.isGeneric)
        json["generic"] = true;
    return json;
}

/// The members of a type, which take too long to gather again in each frame.
struct TypeListingState : CallState {
    TypeListingState(World& world, const Type& type, std::string_view query)
    {
        const std::string wanted = folded(query);
        for (const Member& member : world.types.membersOf(type).all) {
            if (isWorthListing(member) && holdsFolded(member.name, wanted))
                members.push_back(&member);
        }
        for (Method* method : methodsWithInherited(world, type)) {
            const MethodDescription description = world.runtime.describe(method);
            // What the game's class inherits from Unity or .NET and cannot call would bury its own methods.
            const Type& owner = world.types.of(description.owner);
            const bool isPlumbing =
                !description.isPublic && &owner != &type && (owner.isClassLibrary || isEngineAssembly(owner.assembly));
            if (!isPlumbing && holdsFolded(description.name, wanted))
                methods.push_back(method);
        }
    }

    std::vector<const Member*> members;
    std::vector<Method*> methods;
};

void startSearchTypes(Services& services, const CallPointer& call)
{
    withTypeIndex(services, call, [&services, call] {
        const TypeIndex& index = *call->typeIndex;
        const IndexHits hits = index.searchTypes(call->text("query"), call->text("image"), pageEndOf(*call));
        call->result = {{"indexed_types", index.typeCount()}, {"skipped_types", index.skippedCount()}};
        answerWithMatches(*call, hits.total, [&](std::size_t position) {
            return describeIndexedType(services.codec, hits.best[position]);
        });
    });
}

void startSearchMembers(Services& services, const CallPointer& call)
{
    withTypeIndex(services, call, [&services, call] {
        const auto* named = std::ranges::find(kSortNames, call->text("kind"));
        const auto sort =
            named == std::end(kSortNames) ? std::nullopt : std::optional(static_cast<MemberSort>(named - kSortNames));
        const IndexHits hits =
            call->typeIndex->searchMembers(call->text("query"), call->text("type_query"), sort, pageEndOf(*call));
        call->result["scanned_types"] = hits.scannedTypes;
        answerWithMatches(*call, hits.total, [&](std::size_t position) {
            return describeIndexedMember(services.codec, hits.best[position]);
        });
    });
}

Result<Progress> inspectType(World& world, Call& call)
{
    auto* listing = call.state<TypeListingState>();
    if (!listing) {
        PLAYSCOPE_TRY(type, typeOfSubject(world, call));
        listing = &call.keep<TypeListingState>(world, *type, call.text("member_query"));
        call.result = {{"type_reference", world.metadata.referType(*type)},
                       {"full_name", type->fullName},
                       {"image", type->assembly},
                       {"parents", Json::array()}};
        for (Class* parent = type->parent; parent; parent = world.types.of(parent).parent)
            call.result["parents"].push_back(world.types.of(parent).fullName);
    }

    Json& fields = listIn(call, "fields");
    Json& properties = listIn(call, "properties");
    Json& methods = listIn(call, "methods");
    const std::size_t memberCount = listing->members.size();
    return fillPage(call, memberCount + listing->methods.size(), call.count("member_limit"), [&](std::size_t index) {
        if (index >= memberCount)
            methods.push_back(describeMethod(world, listing->methods[index - memberCount], call.flag("enum_options")));
        else
            (listing->members[index]->isProperty ? properties : fields)
                .push_back(describeDeclaration(world, *listing->members[index]));
    });
}

constexpr Handler kTypeHandlers[] = {
    {"search_types", startSearchTypes},
    {"search_members", startSearchMembers},
    {"inspect_type", onSubject<inspectType>},
};

} // namespace

std::span<const Handler> typeHandlers()
{
    return kTypeHandlers;
}

} // namespace playscope::agent
