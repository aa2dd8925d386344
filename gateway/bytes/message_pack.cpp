#include "gateway/bytes/message_pack.h"

#include "gateway/bytes/byte_formats.h"
#include "protocol/json.h"
#include "protocol/state/system.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <cmath>

// It defines bool for old C compilers, so it comes last.
extern "C" {
#include <mpack.h>
}
#undef bool

namespace playscope::gateway {
namespace {

/// Writes JSON text as it reads, so that keys keep their order and a claimed length allocates nothing.
class Reader {
public:
    explicit Reader(std::string_view bytes) : m_rest(bytes) {}

    std::optional<PackedDocument> read()
    {
        std::string json = value(0);
        const bool isContainer = json.starts_with('{') || json.starts_with('[');
        if (m_isInvalid || !isContainer || (m_problem.empty() && !m_rest.empty()))
            return std::nullopt;
        return PackedDocument{std::move(json), std::move(m_problem)};
    }

private:
    bool hasStopped() const { return m_isInvalid || !m_problem.empty(); }

    std::string stop(std::string problem)
    {
        m_problem = std::move(problem);
        return "null";
    }

    std::string endsEarly() { return stop("The data ends in the middle of a value."); }

    std::string value(std::size_t depth)
    {
        if (++m_nodes > kMaxDocumentNodes)
            return stop(fmt::format("It has more than {} values.", kMaxDocumentNodes));
        if (m_rest.empty())
            return endsEarly();

        mpack_tokbuf_t state;
        mpack_tokbuf_init(&state);
        mpack_token_t token{.type = MPACK_TOKEN_NIL};
        const char* position = m_rest.data();
        std::size_t left = m_rest.size();
        const int status = mpack_read(&state, &position, &left, &token);
        m_rest = {position, left};
        m_isInvalid = status == MPACK_ERROR;
        if (status != MPACK_OK)
            return endsEarly();

        switch (token.type) {
        case MPACK_TOKEN_BOOLEAN:
            return mpack_unpack_boolean(token) ? "true" : "false";
        case MPACK_TOKEN_UINT:
            return std::to_string(mpack_unpack_uint(token));
        case MPACK_TOKEN_SINT:
            return std::to_string(mpack_unpack_sint(token));
        case MPACK_TOKEN_FLOAT:
            return number(mpack_unpack_float(token), token.length == sizeof(float));
        case MPACK_TOKEN_STR:
        case MPACK_TOKEN_BIN:
        case MPACK_TOKEN_EXT:
            return payload(token);
        case MPACK_TOKEN_ARRAY:
        case MPACK_TOKEN_MAP:
            return container(token, depth);
        default:
            return "null";
        }
    }

    static std::string number(double value, bool isSingle)
    {
        if (!std::isfinite(value))
            return std::isnan(value) ? R"("NaN")" : (value > 0 ? R"("Infinity")" : R"("-Infinity")");
        return isSingle ? fmt::format("{}", static_cast<float>(value)) : fmt::format("{}", value);
    }

    std::string payload(const mpack_token_t& token)
    {
        if (token.length > m_rest.size())
            return endsEarly();
        const std::string_view bytes = m_rest.substr(0, token.length);
        m_rest.remove_prefix(token.length);
        if (token.type == MPACK_TOKEN_STR)
            return toText(bytes);
        if (token.type == MPACK_TOKEN_BIN)
            return fmt::format(R"({{"$bin":"{}"}})", toHex(bytes));
        return fmt::format(R"({{"$ext":{},"hex":"{}"}})", static_cast<std::int8_t>(token.data.ext_type), toHex(bytes));
    }

    std::string container(const mpack_token_t& token, std::size_t depth)
    {
        if (depth == kMaxDocumentDepth)
            return stop(fmt::format("It nests more than {} levels deep.", kMaxDocumentDepth));
        const bool isMap = token.type == MPACK_TOKEN_MAP;
        std::string json = isMap ? "{" : "[";
        for (mpack_uint32_t index = 0; index < token.length && !hasStopped(); ++index) {
            std::string item = value(depth + 1);
            if (isMap && !hasStopped()) {
                // JSON's keys are strings, and MessagePack's can be anything. Quoting a container would double its
                // escapes at each level.
                const bool isNested = item.starts_with('{') || item.starts_with('[');
                item = (item.starts_with('"') ? item : toText(isNested ? fmt::format("(key {})", index) : item)) + ":";
                item += value(depth + 1);
            } else if (hasStopped() && (isMap || item == "null")) {
                break;
            }
            json.append(index == 0 ? "" : ",").append(item);
        }
        return json + (isMap ? "}" : "]");
    }

    std::string_view m_rest;
    std::size_t m_nodes = 0;
    std::string m_problem;
    bool m_isInvalid = false;
};

} // namespace

std::optional<PackedDocument> decodeMessagePack(std::string_view bytes)
{
    return Reader(bytes).read();
}

} // namespace playscope::gateway
