#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace playscope::agent {

/// A Knuth-Morris-Pratt automaton. A child goes on from its parent's state, so each name is read once, however deep
/// the hierarchy, and no path is ever built.
class PathMatcher {
public:
    using State = std::uint16_t;

    explicit PathMatcher(std::string_view pattern)
        : m_next(pattern.size() + 1), m_found(static_cast<State>(pattern.size()))
    {
        State fallback = 0;
        for (State state = 0; state < m_found; ++state) {
            const auto byte = static_cast<unsigned char>(pattern[state]);
            m_next[state] = m_next[fallback];
            fallback = m_next[fallback][byte];
            m_next[state][byte] = static_cast<State>(state + 1);
        }
        m_next[m_found].fill(m_found);
    }

    State advance(State state, std::string_view text) const
    {
        for (const unsigned char byte : text)
            state = m_next[state][byte];
        return state;
    }

    bool isFound(State state) const { return state == m_found; }

private:
    std::vector<std::array<State, 256>> m_next;
    State m_found;
};

} // namespace playscope::agent
