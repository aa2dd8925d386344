#pragma once

#include "agent-dll/link/call.h"
#include "protocol/tools/paging.h"

namespace playscope::agent {

/// Fills a page on the main thread, over as many frames as it takes. `add(index)` puts one of the `total` items into
/// the result. The page starts at the call's `offset` and has at most `limit` items.
template <typename Add>
Progress fillPage(Call& call, std::size_t total, std::size_t limit, Add add)
{
    const std::size_t first = std::min(call.count("offset"), total);
    const std::size_t end = std::min(first + limit, total);
    for (std::size_t index = first + call.itemsDone; index < end; ++index) {
        add(index);
        ++call.itemsDone;
        if (index + 1 < end && call.isOutOfTime())
            return Progress::NextFrame;
    }
    markPage(call.result, end < total ? std::optional(end) : std::nullopt);
    return Progress::Done;
}

inline std::size_t pageEndOf(const Call& call)
{
    return call.count("offset") + call.count("limit");
}

/// On the link thread: answers with a page of the `total` things that a search has found. `describe(position)` gives
/// one.
template <typename Describe>
void answerWithMatches(Call& call, std::size_t total, Describe describe)
{
    const std::size_t first = std::min(call.count("offset"), total);
    const std::size_t end = std::min(pageEndOf(call), total);
    Json& matches = call.result["matches"] = Json::array();
    for (std::size_t position = first; position < end; ++position)
        matches.push_back(describe(position));
    call.result["total_matches"] = total;
    markPage(call.result, end < total ? std::optional(end) : std::nullopt);
    call.answer({});
}

/// The result's array of this name, which an earlier step may have started.
inline Json& listIn(Call& call, const char* name)
{
    return *call.result.emplace(name, Json::array()).first;
}

} // namespace playscope::agent
