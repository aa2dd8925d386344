#include "gateway/setup/config_text.h"

#include "gateway/games/files.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace playscope::gateway {
namespace {

using Tree = nlohmann::ordered_json;

constexpr std::size_t kNone = std::string_view::npos;
constexpr int kMaxDepth = 200;

/// Where a value is in the text. A JSON library would not tell, and would rewrite the whole file.
struct Span {
    /// Of a member: its name, and where that starts.
    std::string key;
    std::size_t keyStart = 0;
    std::size_t start = 0;
    std::size_t end = 0;
    /// The comma that follows it.
    std::size_t comma = kNone;
    std::vector<Span> children;
};

class Scanner {
public:
    explicit Scanner(std::string_view text) : m_text(text), m_at(text.size() - withoutBom(text).size()) {}

    /// Nothing for a text of only blanks and comments.
    Result<std::optional<Span>> document()
    {
        PLAYSCOPE_CHECK(skipBlanks());
        if (m_at == m_text.size())
            return std::nullopt;
        if (peek() != '{')
            return expected("'{'");
        Span root;
        PLAYSCOPE_CHECK(value(root, 0));
        PLAYSCOPE_CHECK(skipBlanks());
        if (m_at != m_text.size())
            return expected("the end of the file");
        return root;
    }

private:
    char peek() const { return m_at < m_text.size() ? m_text[m_at] : '\0'; }

    tl::unexpected<Error> expected(std::string_view what) const
    {
        const auto line = 1 + std::ranges::count(m_text.substr(0, m_at), '\n');
        return fail(ErrorCode::InvalidValue, fmt::format("it is not valid JSON: line {} should have {}", line, what));
    }

    Result<void> skipBlanks()
    {
        while (true) {
            m_at = std::min(m_text.find_first_not_of(" \t\r\n", m_at), m_text.size());
            if (m_text.substr(m_at, 2) == "//") {
                m_at = std::min(m_text.find_first_of("\r\n", m_at), m_text.size());
            } else if (m_text.substr(m_at, 2) != "/*") {
                return {};
            } else if (const std::size_t end = m_text.find("*/", m_at + 2); end != kNone) {
                m_at = end + 2;
            } else {
                return expected("the end of its comment");
            }
        }
    }

    /// Half a surrogate pair passes, as it does in the clients, which keep shortened texts in these files.
    Result<void> string()
    {
        for (++m_at; peek() != '"'; ++m_at) {
            if (static_cast<unsigned char>(peek()) < ' ')
                return expected("a closing quote");
            if (peek() != '\\')
                continue;
            ++m_at;
            const bool isValid = peek() == 'u' ? m_text.find_first_not_of("0123456789abcdefABCDEF", m_at + 1) > m_at + 4
                                               : std::string_view("\"\\/bfnrt").find(peek()) != kNone;
            if (!isValid)
                return expected("each backslash doubled");
        }
        ++m_at;
        return {};
    }

    Result<void> name(Span& member)
    {
        if (peek() != '"')
            return expected("a name in double quotes");
        PLAYSCOPE_CHECK(string());
        const Tree key = Tree::parse(m_text.substr(member.keyStart, m_at - member.keyStart), nullptr, false);
        member.key = key.is_string() ? key.get<std::string>() : std::string();
        PLAYSCOPE_CHECK(skipBlanks());
        if (peek() != ':')
            return expected("a colon");
        ++m_at;
        return skipBlanks();
    }

    Result<void> container(Span& span, int depth)
    {
        if (depth == kMaxDepth)
            return expected(fmt::format("no more than {} levels of nesting", kMaxDepth));
        const char closer = m_text[m_at++] == '{' ? '}' : ']';
        PLAYSCOPE_CHECK(skipBlanks());
        while (peek() != closer) {
            Span& child = span.children.emplace_back(Span{.keyStart = m_at});
            if (closer == '}')
                PLAYSCOPE_CHECK(name(child));
            PLAYSCOPE_CHECK(value(child, depth + 1));
            PLAYSCOPE_CHECK(skipBlanks());
            if (peek() == ',') {
                child.comma = m_at++;
                PLAYSCOPE_CHECK(skipBlanks());
            } else if (peek() != closer) {
                return expected(fmt::format("a comma or '{}'", closer));
            }
        }
        ++m_at;
        return {};
    }

    Result<void> value(Span& span, int depth)
    {
        span.start = m_at;
        if (peek() == '{' || peek() == '[') {
            PLAYSCOPE_CHECK(container(span, depth));
        } else if (peek() == '"') {
            PLAYSCOPE_CHECK(string());
        } else {
            const std::size_t end = std::min(m_text.find_first_not_of("+-.0123456789Eaeflnrstu", m_at), m_text.size());
            if (!Tree::accept(m_text.substr(m_at, end - m_at)))
                return expected("a value");
            m_at = end;
        }
        span.end = m_at;
        return {};
    }

    std::string_view m_text;
    std::size_t m_at;
};

Tree treeOf(std::string_view text, const Span& span)
{
    if (text[span.start] != '{' && text[span.start] != '[') {
        Tree scalar = Tree::parse(text.substr(span.start, span.end - span.start), nullptr, false);
        return scalar.is_discarded() ? Tree() : scalar;
    }
    Tree tree = text[span.start] == '{' ? Tree::object() : Tree::array();
    for (const Span& child : span.children)
        (tree.is_object() ? tree[child.key] : tree.emplace_back()) = treeOf(text, child);
    return tree;
}

Result<std::optional<Span>> memberOf(const std::optional<Span>& object, const char* key)
{
    if (!object)
        return std::nullopt;
    if (std::ranges::count(object->children, key, &Span::key) > 1)
        return fail(ErrorCode::InvalidValue, fmt::format("it has \"{}\" twice", key));
    const auto found = std::ranges::find(object->children, key, &Span::key);
    return found == object->children.end() ? std::nullopt : std::optional(*found);
}

struct Places {
    std::optional<Span> root;
    std::optional<Span> servers;
    std::optional<Span> entry;
};

Result<Places> placesIn(std::string_view text, const char* serversKey, const char* entryKey = kServerName)
{
    PLAYSCOPE_TRY(root, Scanner(text).document());
    PLAYSCOPE_TRY(servers, memberOf(root, serversKey));
    if (servers && text[servers->start] != '{')
        return fail(ErrorCode::InvalidValue, fmt::format("its \"{}\" is not an object", serversKey));
    PLAYSCOPE_TRY(entry, memberOf(servers, entryKey));
    return Places{std::move(root), std::move(servers), std::move(entry)};
}

/// The blanks with which the line of `position` starts.
std::string indentAt(std::string_view text, std::size_t position)
{
    const std::string_view line = text.substr(text.rfind('\n', position) + 1);
    return std::string(line.substr(0, line.find_first_not_of(" \t")));
}

/// How the file is laid out, so that what we add looks like the rest.
struct Style {
    std::string lineEnd;
    std::string step;

    Style(std::string_view text, const Span& root)
        : lineEnd(lineEndOf(text)), step(root.children.empty() ? "" : indentAt(text, root.children[0].keyStart))
    {
        if (step.empty())
            step = "  ";
    }

    std::string written(const Tree& value, const std::string& indent) const
    {
        std::string text;
        for (const char each :
             value.dump(static_cast<int>(step.size()), step[0], false, Tree::error_handler_t::replace))
            text += each == '\n' ? lineEnd + indent : std::string(1, each);
        return text;
    }
};

/// Ours goes first, so that no other member gains a comma.
std::string withMember(std::string text, const Span& object, const char* key, const Tree& value, const Style& style,
                       bool isOnOneLine = false)
{
    const std::string outer = indentAt(text, object.start);
    const std::string indent = outer + style.step;
    std::string member =
        style.lineEnd + indent + '"' + key + "\": " +
        (isOnOneLine ? value.dump(-1, ' ', false, Tree::error_handler_t::replace) : style.written(value, indent));
    if (!object.children.empty())
        member += ',';

    // Blanks or a comment after the brace stay on its line.
    std::size_t at = object.start + 1;
    const std::size_t lineEnd = std::min(text.find_first_of("\r\n", at), text.size());
    if (const std::string_view rest = trimmed(std::string_view(text).substr(at, lineEnd - at));
        rest.empty() || rest.starts_with("//"))
        at = lineEnd;
    else if (text[at] == '}')
        member += style.lineEnd + outer;
    return text.insert(at, member);
}

std::string withoutMember(std::string_view text, const Span& object, const Span& entry)
{
    std::string rest(text);
    const auto isBlank = [&](std::size_t from, std::size_t to) {
        return trimmed(text.substr(from, to - from)).empty();
    };
    if (isBlank(object.start + 1, entry.keyStart) && isBlank(entry.end, object.end - 1))
        return rest.erase(object.start + 1, object.end - object.start - 2);

    // From the back, so that the earlier positions hold.
    if (entry.comma != kNone)
        rest.erase(entry.comma, 1);
    std::size_t start = text.find_last_not_of(" \t", entry.keyStart - 1) + 1;
    if (text[start - 1] == '\n') {
        const std::size_t lineBreak = start - (text[start - 2] == '\r' ? 2 : 1);
        const std::size_t previous = text.find_last_not_of(" \t", lineBreak - 1);
        // What follows on our last line must not end up in a comment on the line before.
        if (rest[entry.end] == '\r' || rest[entry.end] == '\n' || previous == object.start)
            start = lineBreak;
    }
    rest.erase(start, entry.end - start);
    if (entry.comma == kNone && object.children.size() > 1)
        rest.erase(object.children[object.children.size() - 2].comma, 1);
    return rest;
}

std::string withValue(std::string_view text, const Places& places, const char* outer, const char* key,
                      const Tree& value)
{
    const Style style(text, *places.root);
    if (const std::optional<Span>& old = places.entry)
        return std::string(text).replace(old->start, old->end - old->start,
                                         style.written(value, indentAt(text, old->keyStart)));
    if (places.servers)
        return withMember(std::string(text), *places.servers, key, value, style);
    return withMember(std::string(text), *places.root, outer, Tree{{key, value}}, style);
}

} // namespace

Result<std::optional<ServerEntry>> JsonConfig::entryIn(std::string_view text) const
{
    PLAYSCOPE_TRY(places, placesIn(text, m_servers));
    if (!places.entry)
        return std::nullopt;
    ServerEntry entry;
    Tree tree = treeOf(text, *places.entry);
    if (!tree.is_object())
        return entry;
    const auto textOf = [](const Tree& value) { return value.is_string() ? value.get<std::string>() : std::string(); };
    entry.command = textOf(tree["command"]);
    for (const Tree& argument : tree["args"])
        entry.arguments.push_back(textOf(argument));
    if (tree["env"].is_object())
        entry.home = textOf(tree["env"][kHomeVariable]);
    return entry;
}

Result<std::string> JsonConfig::withEntry(std::string_view text, const ServerEntry& entry) const
{
    PLAYSCOPE_TRY(places, placesIn(text, m_servers));
    if (!places.root) {
        const bool endsLine = withoutBom(text).empty() || text.ends_with('\n');
        return withEntry(std::string(text) + (endsLine ? "" : lineEndOf(text)) + "{}" + lineEndOf(text), entry);
    }

    Tree tree = places.entry ? treeOf(text, *places.entry) : Tree();
    if (!tree.contains("command"))
        tree = m_namesType ? Tree{{"type", "stdio"}} : Tree::object();
    tree["command"] = entry.command;
    tree["args"] = entry.arguments;
    if (tree.contains("env") && !tree["env"].is_object())
        tree.erase("env");
    if (!entry.home.empty())
        tree["env"][kHomeVariable] = entry.home;
    else if (tree.contains("env"))
        tree["env"].erase(kHomeVariable);

    return withValue(text, places, m_servers, kServerName, tree);
}

Result<std::string> JsonConfig::withoutEntry(std::string_view text) const
{
    PLAYSCOPE_TRY(places, placesIn(text, m_servers));
    return places.entry ? withoutMember(text, *places.servers, *places.entry) : std::string(text);
}

Result<std::string> withInnerText(std::string_view text, const char* outer, const char* key, std::string_view value)
{
    PLAYSCOPE_TRY(places, placesIn(text, outer, key));
    if (!places.root)
        return fail(ErrorCode::InvalidValue, "it is empty");
    if (!places.servers)
        return withMember(std::string(text), *places.root, outer, Tree{{key, value}}, Style(text, *places.root), true);
    return withValue(text, places, outer, key, value);
}

Result<std::string> withoutInnerMember(std::string_view text, const char* outer, const char* key)
{
    PLAYSCOPE_TRY(places, placesIn(text, outer, key));
    if (!places.entry)
        return std::string(text);
    // A member that is added to an object which was there gets a line of its own, so this one came with its member.
    const Span& holder = *places.servers;
    if (places.entry->keyStart == holder.start + 1 && places.entry->end == holder.end - 1)
        return withoutMember(text, *places.root, holder);
    return withoutMember(text, holder, *places.entry);
}

} // namespace playscope::gateway
