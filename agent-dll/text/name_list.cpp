#include "agent-dll/text/name_list.h"

#include "agent-dll/text/text.h"

namespace playscope::agent {

void NameList::Block::endName()
{
    text += '\0';
    ends.push_back(static_cast<std::uint32_t>(text.size()));
}

void NameList::reserve(std::size_t names, std::size_t bytes)
{
    m_plain.ends.reserve(names);
    m_plain.text.reserve(bytes);
}

void NameList::add(std::string_view name)
{
    m_plain.text += name;
    m_plain.endName();
}

void NameList::finish()
{
    m_folded.text.reserve(m_plain.text.size());
    m_folded.ends.reserve(size());
    for (std::size_t index = 0; index < size(); ++index) {
        appendFolded(m_folded.text, (*this)[index]);
        m_folded.endName();
    }
}

} // namespace playscope::agent
