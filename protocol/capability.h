#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace playscope {

/// What a call may do to a target. None implies another.
enum class Capability : std::uint8_t {
    Read,
    Discovery,
    Properties,
    Writes,
    Tracing,
    Invocation,
    Destructive,
    Screen,
    Input,
    Scripting,
    Editor,
    Export,
};

inline constexpr std::array kCapabilities{
    Capability::Read,    Capability::Discovery,  Capability::Properties,  Capability::Writes,
    Capability::Tracing, Capability::Invocation, Capability::Destructive, Capability::Screen,
    Capability::Input,   Capability::Scripting,  Capability::Editor,      Capability::Export,
};

std::string_view nameOf(Capability capability);
std::optional<Capability> parseCapability(std::string_view name);

class CapabilitySet {
public:
    constexpr CapabilitySet() = default;
    constexpr CapabilitySet(std::initializer_list<Capability> capabilities)
    {
        for (const Capability capability : capabilities)
            add(capability);
    }

    static constexpr CapabilitySet all() { return fromBits(~0U); }
    /// The form in which a set crosses the link. Unknown bits are dropped.
    static constexpr CapabilitySet fromBits(std::uint32_t bits)
    {
        CapabilitySet set;
        set.m_bits = bits & ((1U << kCapabilities.size()) - 1);
        return set;
    }
    constexpr std::uint32_t bits() const { return m_bits; }

    constexpr void add(Capability capability) { m_bits |= bit(capability); }
    constexpr bool has(Capability capability) const { return (m_bits & bit(capability)) != 0; }
    constexpr bool empty() const { return m_bits == 0; }
    std::vector<Capability> list() const;

    constexpr CapabilitySet operator|(CapabilitySet other) const { return fromBits(m_bits | other.m_bits); }
    constexpr CapabilitySet operator&(CapabilitySet other) const { return fromBits(m_bits & other.m_bits); }
    constexpr CapabilitySet operator-(CapabilitySet other) const { return fromBits(m_bits & ~other.m_bits); }
    constexpr bool operator==(const CapabilitySet&) const = default;

private:
    static constexpr std::uint32_t bit(Capability capability) { return 1U << static_cast<unsigned>(capability); }

    std::uint32_t m_bits = 0;
};

/// What the person has decided for one capability.
enum class Decision : std::uint8_t { Allow, Ask, Deny };

std::string_view nameOf(Decision decision);
std::optional<Decision> parseDecision(std::string_view name);

} // namespace playscope
