#include "agent-dll/values/member_path.h"

#include "agent-dll/text/text.h"

namespace playscope::agent {
namespace {

/// The length of the bracketed index at the start of `text`, or zero if it is not closed.
std::size_t indexLength(std::string_view text)
{
    int depth = 0;
    bool inString = false;
    for (std::size_t position = 0; position < text.size(); ++position) {
        const char character = text[position];
        if (inString && character == '\\')
            ++position;
        else if (character == '"')
            inString = !inString;
        else if (!inString && character == '[')
            ++depth;
        else if (!inString && character == ']' && --depth == 0)
            return position + 1;
    }
    return 0;
}

/// A name that the compiler made, such as `<Game.IUnit.Health>k__BackingField`, has dots inside its angle brackets.
std::size_t nameLength(std::string_view text)
{
    int depth = 0;
    for (std::size_t position = 0; position < text.size(); ++position) {
        const char character = text[position];
        depth += static_cast<int>(character == '<') - static_cast<int>(character == '>');
        if (depth <= 0 && (character == '.' || character == '['))
            return position;
    }
    return text.size();
}

} // namespace

Result<std::vector<PathStep>> parseMemberPath(std::string_view text)
{
    std::vector<PathStep> steps;
    for (std::string_view rest = text; !rest.empty();) {
        const bool isIndex = rest.starts_with('[');
        const bool isSeparated = isIndex || steps.empty() || rest.starts_with('.');
        if (!isIndex && !steps.empty() && isSeparated)
            rest.remove_prefix(1);
        const std::size_t length = isIndex ? indexLength(rest) : nameLength(rest);
        if (length == 0 || !isSeparated) {
            return fail(ErrorCode::InvalidArguments,
                        concat("The member path '", abbreviated(text, 200), "' is malformed at character ",
                               text.size() - rest.size() + 1, R"(. It looks like items[3].count or prices["sword"].)"));
        }
        if (steps.size() == kMaxPathSteps) {
            return fail(ErrorCode::InvalidArguments, concat("A member path has at most ", kMaxPathSteps,
                                                            " steps. Go on from the reference of a value on the way."));
        }
        steps.push_back({rest.substr(0, length)});
        rest.remove_prefix(length);
    }
    return steps;
}

std::string joinPaths(std::string_view path, std::string_view more)
{
    return concat(path, path.empty() || more.empty() || more.starts_with('[') ? "" : ".", more);
}

} // namespace playscope::agent
