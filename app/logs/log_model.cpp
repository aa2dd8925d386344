#include "app/logs/log_model.h"

#include "app/tree/record_model.h"
#include "app/widgets/look.h"

#include <utility>

namespace playscope::app {
namespace {

constexpr int kIntervalMs = 200;
constexpr int kPage = 500;

bool logEntryHolds(const QJsonObject& entry, const TextFilter& text)
{
    return text.isEmpty() || text.matches(entry["message"].toString()) || text.matches(entry["stack"].toString());
}

} // namespace

void LogModel::setTarget(const QString& id)
{
    setActive(false);
    m_target = id;
    m_cursor = 0;
    m_missed = 0;
    m_failure = {};
    m_loaded = false;
    clear();
}

void LogModel::setActive(bool active)
{
    if (!active || m_target.isEmpty()) {
        m_live.reset();
        m_gap.reset();
    } else if (!m_live) {
        m_live = m_gateway.watch({"get_logs", {{"target", m_target}}, kIntervalMs}, [this](const Reply& reply) {
            m_failure = {.code = reply.code, .message = reply.message};
            if (reply.ok())
                m_latest = reply.result["entries"].toArray();
            if (reply.ok() && !m_gap)
                catchUp();
            emit updated();
        });
    }
}

void LogModel::clear()
{
    removeOldest(rowCount());
    emit updated();
}

void LogModel::catchUp()
{
    if (m_latest.isEmpty() || m_latest.at(0)["sequence"].toInteger() <= m_cursor + 1) {
        append(m_latest);
        m_loaded = true;
        return;
    }
    const Query gap{"get_logs", {{"target", m_target}, {"cursor", m_cursor}, {"limit", kPage}}};
    m_gap = m_gateway.watch(gap, [this](const Reply& reply) {
        m_gap.reset();
        m_failure = {.code = reply.code, .message = reply.message};
        const qint64 before = m_cursor;
        append(reply.result["entries"].toArray());
        m_cursor = std::max(m_cursor, reply.result["next_cursor"].toInteger());
        if (const qint64 lost = reply.result["missed"].toInteger(); lost > 0)
            emit missed(m_missed += lost);
        if (m_cursor > before)
            catchUp();
        emit updated();
    });
}

void LogModel::append(const QJsonArray& entries)
{
    QList<QJsonObject> added;
    for (const QJsonValue each : entries) {
        if (const qint64 sequence = each["sequence"].toInteger(); sequence > m_cursor) {
            m_cursor = sequence;
            added << each.toObject();
        }
    }
    if (added.isEmpty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(added.size()) - 1);
    for (const QJsonObject& each : std::as_const(added))
        ++m_counts[levelOf(each)];
    m_entries << added;
    endInsertRows();
    removeOldest(rowCount() - kMostRows);
}

void LogModel::removeOldest(int count)
{
    if (count <= 0)
        return;
    beginRemoveRows({}, 0, count - 1);
    for (int row = 0; row < count; ++row)
        --m_counts[levelOf(entry(row))];
    m_entries.remove(0, count);
    endRemoveRows();
}

LogModel::Level LogModel::levelOf(const QJsonObject& entry)
{
    return entry["level"] == "log" ? Message : (entry["level"] == "warning" ? Warning : Error);
}

QIcon LogModel::iconOfLevel(Level level)
{
    return level == Message ? iconOf("info")
                            : (level == Warning ? iconOf("warning", Tone::Warning) : iconOf("refused", Tone::Bad));
}

int LogModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int LogModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::TextAlignmentRole && section == FrameColumn)
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Frame"), tr("Message")}.value(section);
}

QVariant LogModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QJsonObject& shown = entry(index.row());
    const bool isMessage = index.column() == MessageColumn;
    switch (role) {
    case Qt::DisplayRole:
        if (isMessage)
            return shown["message"].toString().section(u'\n', 0, 0);
        return index.column() == TimeColumn ? clockText(shown, true) : QString::number(shown["frame"].toInteger());
    case Qt::DecorationRole:
        return isMessage ? iconOfLevel(levelOf(shown)) : QVariant();
    case Qt::ForegroundRole:
        if (!isMessage)
            return colorOf(Tone::Muted);
        return levelOf(shown) == Error ? colorOf(Tone::Bad) : QVariant();
    case Qt::TextAlignmentRole:
        return index.column() == FrameColumn ? static_cast<int>(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    case Qt::ToolTipRole:
        return plainToolTip(shown["message"].toString());
    case kNoteRole:
        return isMessage && !shown["main_thread"].toBool() ? tr("other thread") : QString();
    default:
        return {};
    }
}

LogFilter::LogFilter(LogModel& log) : m_log(log)
{
    setSourceModel(&log);
}

void LogFilter::setShown(LogModel::Level level, bool shown)
{
    m_hidden[level] = !shown;
    invalidate();
}

void LogFilter::setText(const TextFilter& text)
{
    m_searching.cancel();
    m_found.clear();
    const auto search = [text, entries = text.isEmpty() ? QList<QJsonObject>() : m_log.entries()] {
        QHash<qint64, bool> found;
        for (const QJsonObject& entry : entries)
            found.insert(entry["sequence"].toInteger(), logEntryHolds(entry, text));
        return found;
    };
    m_searching.run(search, [this, text](QHash<qint64, bool> found) {
        m_text = text;
        m_found = std::move(found);
        invalidate();
        emit filtered();
    });
}

bool LogFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const
{
    const QJsonObject& entry = m_log.entry(row);
    if (m_hidden[LogModel::levelOf(entry)])
        return false;
    const auto found = m_found.find(entry["sequence"].toInteger());
    return found == m_found.end() ? logEntryHolds(entry, m_text) : *found;
}

} // namespace playscope::app
