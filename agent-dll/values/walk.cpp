#include "agent-dll/values/walk.h"

#include "agent-dll/text/text.h"
#include "agent-dll/values/item_index.h"

#include <algorithm>

namespace playscope::agent {
namespace {

bool isOfKind(const Member& member, MemberKind kind)
{
    return kind == MemberKind::Any || member.isProperty == (kind == MemberKind::Property);
}

const Member* findMember(const Members& members, std::string_view key, MemberKind kind)
{
    if (const Member* member = members.find(key); member && isOfKind(*member, kind))
        return member;
    const auto found =
        std::ranges::find_if(members.all, [&](const Member& each) { return each.name == key && isOfKind(each, kind); });
    return found == members.all.end() ? nullptr : &*found;
}

tl::unexpected<Error> notFound(const Type& type, const Members& members, std::string_view key, MemberKind kind)
{
    constexpr std::size_t kMaxSuggestions = 5;
    const std::string wanted = folded(key);
    std::string similar;
    std::size_t suggestions = 0;
    for (const Member& member : members.all) {
        if (suggestions < kMaxSuggestions && folded(member.name).find(wanted) != std::string::npos)
            similar +=
                concat(suggestions++ == 0 ? " Similar: " : ", ", member.key, member.isProperty ? " (property)" : "");
    }
    const std::string_view noun =
        kind == MemberKind::Any ? "field or property" : (kind == MemberKind::Field ? "field" : "property");
    return fail(ErrorCode::MemberNotFound,
                concat(type.fullName, " has no ", noun, " '", abbreviated(key, 100), "'.", similar,
                       similar.empty() ? "" : ".", " List its members with inspect_managed_object."));
}

} // namespace

Result<void> Walk::follow(const Subject& subject, std::string_view member, MemberKind kind)
{
    m_root = subject.root;
    m_places.clear();
    const std::string path = joinPaths(subject.path, member);
    PLAYSCOPE_TRY(steps, parseMemberPath(path));
    for (const PathStep& each : steps) {
        PLAYSCOPE_TRY(from, instance());
        PLAYSCOPE_TRY(next, step(from, each, &each == &steps.back() ? kind : MemberKind::Any));
        m_places.push_back(std::move(next));
    }
    return {};
}

Result<Instance> Walk::instance() const
{
    if (m_places.empty())
        return instanceOf(m_world, m_root);
    if (const Member* member = place().member; member && member->isProperty && !member->getter)
        return fail(ErrorCode::ObjectReadFailed, concat("The property '", member->name, "' has no getter."));
    return enter(m_world, place());
}

Result<Place> Walk::step(const Instance& from, PathStep step, MemberKind kind) const
{
    if (step.isIndex())
        return findItem(m_world, from, step.text);
    const Members& members = m_world.types.membersOf(*from.contents.type);
    const Member* member = findMember(members, step.text, kind);
    if (!member)
        return notFound(*from.contents.type, members, step.text, kind);
    return placeOfMember(m_world, from, *member, m_accessors);
}

Result<void> Walk::write(const Slot& value)
{
    PLAYSCOPE_CHECK(checkWritable(place()));
    copyValue(m_world, place().slot, value);
    for (auto each = m_places.rbegin(); each != m_places.rend(); ++each) {
        PLAYSCOPE_CHECK(storeBack(m_world, *each));
        if (!each->isHolderInline)
            break;
    }
    return {};
}

} // namespace playscope::agent
