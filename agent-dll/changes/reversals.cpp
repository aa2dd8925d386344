#include "agent-dll/changes/reversals.h"

#include "agent-dll/text/text.h"
#include "agent-dll/values/describe_value.h"
#include "agent-dll/values/engine_value.h"
#include "agent-dll/values/held_subject.h"

namespace playscope::agent {
namespace {

class ValueReversal : public Reversal {
protected:
    ValueReversal(World& world, const Subject& subject, const Slot& before, const Slot& after)
        : m_subject(world, subject), m_before(world, before), m_after(world, after)
    {
    }

    Result<void> checkIsStill(World& world, const Slot& current) const
    {
        const Slot after = m_after.slot(world);
        if (isSameValue(world, current, after))
            return {};
        const auto shown = [&](const Slot& slot) {
            return describeValue(world, {.slot = slot}, {.withReferences = false})["display"].get<std::string>();
        };
        return fail(ErrorCode::ValueChanged,
                    concat("The value has changed since, from ", shown(after), " to ", shown(current), "."));
    }

    HeldSubject m_subject;
    HeldCell m_before;
    HeldCell m_after;
};

class WriteReversal final : public ValueReversal {
public:
    WriteReversal(World& world, const Subject& subject, std::string_view member, MemberKind kind, bool runsAccessors,
                  const Slot& before, const Slot& after)
        : ValueReversal(world, subject, before, after), m_member(member), m_kind(kind), m_runsAccessors(runsAccessors)
    {
    }

    CapabilitySet needs() const override
    {
        return m_runsAccessors ? CapabilitySet{Capability::Properties} : CapabilitySet();
    }

    Result<void> checkUnchanged(World& world, const Accessors& accessors) const override
    {
        Walk walk(world, accessors);
        PLAYSCOPE_CHECK(follow(world, walk));
        return checkIsStill(world, walk.place().slot);
    }

    Result<void> restore(World& world, const Accessors& accessors) const override
    {
        Walk walk(world, accessors);
        PLAYSCOPE_CHECK(follow(world, walk));
        PLAYSCOPE_CHECK(checkIsStill(world, walk.place().slot));
        return walk.write(m_before.slot(world));
    }

private:
    Result<void> follow(World& world, Walk& walk) const
    {
        PLAYSCOPE_TRY(subject, m_subject.get(world));
        return walk.follow(subject, m_member, m_kind);
    }

    std::string m_member;
    MemberKind m_kind;
    bool m_runsAccessors;
};

class SettingReversal final : public ValueReversal {
public:
    SettingReversal(World& world, Object* self, Binding getter, Binding setter, const Slot& before, const Slot& after)
        : ValueReversal(world, {self}, before, after), m_getter(getter), m_setter(setter)
    {
    }

    CapabilitySet needs() const override { return {}; }

    Result<void> checkUnchanged(World& world, const Accessors& /*accessors*/) const override
    {
        PLAYSCOPE_TRY(subject, m_subject.get(world));
        return checkIsStill(world, engineValue(world, m_getter, subject.root));
    }

    Result<void> restore(World& world, const Accessors& accessors) const override
    {
        PLAYSCOPE_CHECK(checkUnchanged(world, accessors));
        setEngineValue(world, m_setter, m_subject.root(), m_before.slot(world));
        return {};
    }

private:
    Binding m_getter;
    Binding m_setter;
};

} // namespace

std::unique_ptr<Reversal> reversalOfWrite(World& world, const Subject& subject, std::string_view member,
                                          MemberKind kind, bool runsAccessors, const Slot& before, const Slot& after)
{
    return std::make_unique<WriteReversal>(world, subject, member, kind, runsAccessors, before, after);
}

std::unique_ptr<Reversal> reversalOfSetting(World& world, Object* self, Binding getter, Binding setter,
                                            const Slot& before, const Slot& after)
{
    return std::make_unique<SettingReversal>(world, self, getter, setter, before, after);
}

} // namespace playscope::agent
