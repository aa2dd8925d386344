#include "protocol/trace/batch.h"

namespace playscope::trace {

std::string encode(const Batch& batch)
{
    std::string bytes;
    bytes.reserve(2 * sizeof(std::uint32_t) + batch.news.size() + batch.frames.size() + batch.calls.size());
    for (const std::string_view part : {batch.news, batch.frames}) {
        appendBytes(bytes, static_cast<std::uint32_t>(part.size()));
        bytes += part;
    }
    bytes += batch.calls;
    return bytes;
}

std::optional<Batch> decodeBatch(std::string_view bytes)
{
    ByteReader reader(bytes);
    Batch batch;
    batch.news = reader.take(reader.take<std::uint32_t>());
    batch.frames = reader.take(reader.take<std::uint32_t>());
    batch.calls = reader.rest();
    return reader.hasFailed() ? std::nullopt : std::optional(batch);
}

} // namespace playscope::trace
