#include "gateway/system/base64.h"

#include <openssl/evp.h>

#include <algorithm>

namespace playscope::gateway {

std::optional<std::string> decodeBase64(std::string_view text)
{
    const std::size_t padding = text.size() - std::min(text.find('='), text.size());
    if (text.size() % 4 != 0 || padding > 2 || (padding != 0 && text.back() != '='))
        return std::nullopt;
    std::string bytes(text.size() / 4 * 3, '\0');
    const int size =
        EVP_DecodeBlock(reinterpret_cast<unsigned char*>(bytes.data()),
                        reinterpret_cast<const unsigned char*>(text.data()), static_cast<int>(text.size()));
    if (size < 0 || static_cast<std::size_t>(size) != bytes.size())
        return std::nullopt;
    bytes.resize(bytes.size() - padding);
    return bytes;
}

} // namespace playscope::gateway
