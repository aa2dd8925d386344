#pragma once

#include "protocol/json.h"

#include <nlohmann/json.hpp>

#include <deque>

namespace playscope::gateway {

/// The latest decoded byte arrays that need several pages, so that all pages of one are of the same moment.
class DecodedDocuments {
public:
    struct Document {
        /// Who asked, and for what.
        std::string key;
        /// The result, but for the page.
        Json facts;
        std::string text;
    };

    const Document* find(std::string_view key) const
    {
        const auto found = std::ranges::find(m_documents, key, &Document::key);
        return found == m_documents.end() ? nullptr : &*found;
    }

    void forget(std::string_view key)
    {
        std::erase_if(m_documents, [key](const Document& each) { return each.key == key; });
    }

    void keep(Document document)
    {
        if (m_documents.size() == kMaxCount)
            m_documents.pop_front();
        m_documents.push_back(std::move(document));
    }

    static constexpr std::size_t kMaxCount = 8;

private:
    std::deque<Document> m_documents;
};

} // namespace playscope::gateway
