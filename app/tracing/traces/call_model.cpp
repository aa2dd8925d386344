#include "app/tracing/traces/call_model.h"

#include "app/tracing/source/trace_facts.h"
#include "app/tracing/traces/call_text.h"
#include "app/widgets/look.h"

#include <QJsonArray>

namespace playscope::app {
namespace {

constexpr int kFollowIntervalMs = 16;
constexpr int kRangeIntervalMs = 200;
constexpr int kPagePauseMs = 25;
/// Read beyond each end of the window, so that scrolling finds its rows ready.
constexpr int kMargin = 40;
constexpr int kMostInPage = 500;

QString cellText(const QJsonObject& call, int column)
{
    switch (column) {
    case CallModel::TimeColumn:
        return QLocale().toString(call["seconds"].toDouble(), 'f', 3);
    case CallModel::MethodColumn:
        return call["target"].toString();
    case CallModel::ArgumentsColumn:
        return argumentsText(call);
    case CallModel::ResultColumn:
        return outcomeText(call);
    case CallModel::DurationColumn:
        return call["duration_ms"].isDouble() ? durationText(call["duration_ms"].toDouble()) : QString();
    case CallModel::RepeatsColumn:
        return call["repeat_count"].toInteger() > 1 ? u'×' + countText(call["repeat_count"].toInteger()) : QString();
    case CallModel::CallerColumn:
        return call["caller"].toString();
    default:
        return threadText(call);
    }
}

} // namespace

CallModel::CallModel(Gateway& gateway)
    : m_tail(gateway, [this](const Reply& reply) { take(reply); }),
      m_page(gateway, [this](const Reply& reply) { take(reply); }, kPagePauseMs)
{
}

void CallModel::setTrace(const QJsonObject& trace, bool shown)
{
    const bool isAnother = traceReference(trace) != traceReference(m_trace);
    m_trace = trace;
    m_shown = shown;
    if (isAnother) {
        m_tail.reset();
        m_page.reset();
        beginResetModel();
        m_cache.clear();
        m_problem.clear();
        m_first = m_end = m_top = m_rows = 0;
        endResetModel();
        emit traceReplaced();
        setFollowing(true);
        emit updated();
    }
    ask();
}

void CallModel::setHeight(int rows)
{
    m_height = std::clamp(rows, 1, kMostInPage - 2 * kMargin);
    moveWindow(m_top);
}

void CallModel::scrollTo(qint64 group)
{
    setFollowing(false);
    moveWindow(group);
}

void CallModel::setFollowing(bool following)
{
    if (std::exchange(m_following, following) == following)
        return;
    moveWindow(m_top);
    emit followingChanged(following);
}

QJsonObject CallModel::call(qint64 group) const
{
    const auto found = m_cache.find(group);
    return found == m_cache.end() ? QJsonObject() : found->second.call;
}

int CallModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rows;
}

int CallModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CallModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::TextAlignmentRole) {
        const bool isFigure = section == TimeColumn || section == DurationColumn || section == RepeatsColumn;
        return static_cast<int>((isFigure ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
    }
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time, s"),  tr("Method"),  tr("Arguments"), tr("Result"),
                       tr("Duration"), tr("Repeats"), tr("Caller"),    tr("Thread")}
        .value(section);
}

QVariant CallModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QJsonObject shown = call(m_top + index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        if (shown.isEmpty())
            return column == MethodColumn ? QStringLiteral("…") : QString();
        return cellText(shown, column);
    case Qt::TextAlignmentRole:
        return headerData(column, Qt::Horizontal, role);
    case Qt::ToolTipRole:
        return shown.isEmpty() ? QString() : plainToolTip(callDetail(shown));
    case Qt::DecorationRole:
        return column == ResultColumn && shown["outcome"] == "threw" ? iconOf("warning", Tone::Bad) : QVariant();
    case Qt::ForegroundRole:
        if (column == ResultColumn && shown["outcome"] == "threw")
            return colorOf(Tone::Bad);
        return column == TimeColumn || column >= CallerColumn ? colorOf(Tone::Muted) : QVariant();
    default:
        return {};
    }
}

void CallModel::take(const Reply& reply)
{
    m_problem = reply.message;
    if (!reply.ok()) {
        emit updated();
        return;
    }

    // Numbers are never used twice, so the range only moves on, in whatever order the replies come.
    const qint64 first = reply.result["first_group"].toInteger();
    const qint64 end = first + reply.result["displayed_groups"].toInteger();
    m_first = std::max(m_first, first);
    m_end = std::max(m_end, end);
    for (const QJsonObject& read : objectsIn(reply.result["calls"].toArray())) {
        const qint64 group = read["group"].toInteger();
        m_cache[group] = {read, group == end - 1};
    }
    moveWindow(m_top);
    trimCache();
}

void CallModel::trimCache()
{
    m_cache.erase(m_cache.begin(), m_cache.lower_bound(m_first));
    while (cachedCalls() > kMostCached) {
        const bool firstIsFarther = m_top - m_cache.begin()->first > m_cache.rbegin()->first - m_top;
        m_cache.erase(firstIsFarther ? m_cache.begin() : std::prev(m_cache.end()));
    }
}

void CallModel::moveWindow(qint64 wantedTop)
{
    const int rows = static_cast<int>(std::min<qint64>(m_height, m_end - m_first));
    m_top = m_following ? m_end - rows : std::clamp(wantedTop, m_first, m_end - rows);
    if (rows > m_rows) {
        beginInsertRows({}, m_rows, rows - 1);
        m_rows = rows;
        endInsertRows();
    } else if (rows < m_rows) {
        beginRemoveRows({}, rows, m_rows - 1);
        m_rows = rows;
        endRemoveRows();
    }
    if (rows > 0)
        emit dataChanged(index(0, 0), index(rows - 1, ColumnCount - 1));
    ask();
    emit updated();
}

void CallModel::ask()
{
    if (!m_shown || m_trace.isEmpty()) {
        m_tail.reset();
        m_page.reset();
        return;
    }

    const QString reference = traceReference(m_trace);
    // Rounded up, so that resizing the panel does not start a query for each row.
    const int tail = m_following ? (m_height + 7) / 8 * 8 : 1;
    m_tail.set(TraceQuery::over({m_trace}, {"get_method_trace",
                                            {{"trace_reference", reference}, {"tail", true}, {"limit", tail}},
                                            m_following ? kFollowIntervalMs : kRangeIntervalMs}));
    if (m_following)
        return;

    // Rows on screen come first, since a reply with large values holds fewer calls than were asked for.
    const qint64 from = std::max(m_first, m_top - kMargin);
    const qint64 to = std::min(m_end, m_top + m_rows + kMargin);
    const auto firstMissing = [this](qint64 group, qint64 end) {
        while (group < end && !isMissing(group))
            ++group;
        return group;
    };
    qint64 start = firstMissing(m_top, std::min(to, m_top + m_rows + kMargin / 2));
    if (start >= to || !isMissing(start)) {
        const qint64 nearby = std::max(from, m_top - kMargin / 2);
        if (firstMissing(nearby, m_top) == m_top)
            return;
        start = firstMissing(from, m_top);
    }
    m_page.set(
        TraceQuery{{"get_method_trace", {{"trace_reference", reference}, {"group", start}, {"limit", to - start}}},
                   QString::number(m_end)});
}

bool CallModel::isMissing(qint64 group) const
{
    const auto found = m_cache.find(group);
    return found == m_cache.end() || (found->second.mayGrow && group < m_end - 1);
}

} // namespace playscope::app
