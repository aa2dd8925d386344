#pragma once

#include "gateway/traces/recording.h"

namespace playscope::gateway {

/// One comparison of a call's value with a constant, such as `position.y < 0`.
struct Condition {
    enum class Operator : std::uint8_t { Equal, Unequal, LessOrEqual, GreaterOrEqual, Less, Greater, Contains };

    /// An argument, `this` or `result`; then fields.
    std::vector<std::string> path;
    Operator comparison = Operator::Equal;
    std::string text;
    /// If the constant is a number, `true` or `false`.
    std::optional<long double> number;
    bool isNull = false;

    static Result<Condition> parse(std::string_view where);
    /// False for a call that has no such value.
    bool holds(const Symbols& symbols, const StoredCall& call) const;
};

/// Which calls a trace keeps.
struct Filter {
    Nanoseconds shortest = 0;
    /// Whether it is for one object, and that object's number once the agent has given it.
    bool wantsInstance = false;
    std::uint32_t instance = 0;
    std::optional<Condition> condition;
    std::string words;

    /// From the arguments of start_method_trace.
    static Result<Filter> from(const Json& arguments);
    bool keeps(const Symbols& symbols, const StoredCall& call) const;
};

} // namespace playscope::gateway
