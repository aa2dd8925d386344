#include "app/bytes/json_outline.h"

#include "app/widgets/look.h"

#include <QScopedValueRollback>

#include <utility>

namespace playscope::app {
namespace {

/// What lies deeper is not indented further, and is one row of the tree.
constexpr int kDeepest = 64;

bool opens(QStringView token)
{
    return token == u"{" || token == u"[";
}

bool closes(QStringView token)
{
    return token == u"}" || token == u"]";
}

/// Takes the next string, word or punctuation mark from the front of `text`. Empty at the end.
QStringView takeToken(QStringView& text)
{
    const QStringView marks = u"{}[],:";
    text = text.trimmed();
    qsizetype length = std::min<qsizetype>(1, text.size());
    if (text.startsWith(u'"')) {
        while (length < text.size() && text[length] != u'"')
            length += text[length] == u'\\' ? 2 : 1;
        length = std::min(length + 1, text.size());
    } else if (length > 0 && !marks.contains(text[0])) {
        while (length < text.size() && !marks.contains(text[length]) && !text[length].isSpace())
            ++length;
    }
    const QStringView token = text.first(length);
    text = text.sliced(length);
    return token;
}

/// Reads values up to the end of their container.
std::vector<KeyedTreeModel::Entry> takeEntries(QStringView& text, bool hasKeys, int depth)
{
    std::vector<KeyedTreeModel::Entry> entries;
    for (QStringView token = takeToken(text); !token.isEmpty() && !closes(token); token = takeToken(text)) {
        if (token == u",")
            continue;
        const QString position = QString::number(entries.size());
        QString name = u'[' + position + u']';
        if (hasKeys) {
            name = (token.size() >= 2 && token.endsWith(u'"') ? token.sliced(1).chopped(1) : token).toString();
            takeToken(text);
            token = takeToken(text);
        }
        KeyedTreeModel::Entry& entry = entries.emplace_back();
        entry.key = position;
        entry.facts = {{"name", name}, {"text", token.toString()}};
        if (opens(token) && depth < kDeepest) {
            entry.children = takeEntries(text, token == u"{", depth + 1);
            entry.facts.insert("count", static_cast<qint64>(entry.children.size()));
        } else if (opens(token)) {
            entry.facts.insert("text", QStringLiteral("…"));
            for (int open = 1; open > 0 && !token.isEmpty();) {
                token = takeToken(text);
                open += static_cast<int>(opens(token)) - static_cast<int>(closes(token));
            }
        }
    }
    return entries;
}

} // namespace

QString indentedJson(const QString& json)
{
    QString indented;
    QStringView rest = json;
    QStringView previous;
    int depth = 0;
    for (QStringView token = takeToken(rest); !token.isEmpty(); previous = std::exchange(token, takeToken(rest))) {
        depth -= static_cast<int>(closes(token));
        if (opens(previous) != closes(token) || previous == u",")
            indented += u'\n' + QString(2 * std::clamp(depth, 0, kDeepest), u' ');
        else if (previous == u":")
            indented += u' ';
        indented += token;
        depth += static_cast<int>(opens(token));
    }
    return indented;
}

std::vector<KeyedTreeModel::Entry> JsonOutlineModel::entriesOf(const QString& json)
{
    QStringView rest = json;
    std::vector<Entry> values = takeEntries(rest, false, 0);
    // The members of a document's one container are the top rows.
    if (values.size() == 1 && !values.front().children.empty())
        values = std::exchange(values.front().children, {});
    return values;
}

void JsonOutlineModel::setDocument(std::vector<Entry> entries)
{
    resetTree({});
    m_entries = std::move(entries);
    addRows(nodeAt({}));
}

bool JsonOutlineModel::canFetchMore(const QModelIndex& parent) const
{
    return !m_isAdding && parent.column() == 0 && nodeAt(parent).children.empty() && hasLevel(nodeAt(parent));
}

void JsonOutlineModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        addRows(nodeAt(parent));
}

const std::vector<KeyedTreeModel::Entry>& JsonOutlineModel::entriesUnder(const Node& node) const
{
    return node.parent ? entriesUnder(*node.parent)[node.row].children : m_entries;
}

void JsonOutlineModel::addRows(Node& node)
{
    const QScopedValueRollback adding(m_isAdding, true);
    Page page;
    for (const Entry& entry : entriesUnder(node))
        page.entries.push_back({entry.key, entry.facts});
    applyPage(node, std::move(page));
}

QVariant JsonOutlineModel::cell(const QJsonObject& record, int column, int role) const
{
    const bool isContainer = column == 1 && record.contains("count");
    if (role == Qt::DisplayRole && isContainer)
        return (record["text"] == "{" ? tr("{ %1 }") : tr("[ %1 ]")).arg(record["count"].toInteger());
    if (role == Qt::DisplayRole)
        return record[column == 0 ? "name" : "text"].toString();
    return role == Qt::ForegroundRole && isContainer ? colorOf(Tone::Muted) : QVariant();
}

} // namespace playscope::app
