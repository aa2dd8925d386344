#pragma once

#include "app/jobs/latest_job.h"
#include "app/link/gateway.h"
#include "app/widgets/text_filter.h"

#include <QAbstractTableModel>
#include <QHash>
#include <QJsonArray>
#include <QSortFilterProxyModel>

#include <array>

namespace playscope::app {

/// The newest stretch of a game's log, oldest first. One live view brings the latest entries; only a gap before them
/// is read by cursor, since each such call is audited.
class LogModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, FrameColumn, MessageColumn, ColumnCount };
    /// Assertions and exceptions count as errors.
    enum Level { Message, Warning, Error, LevelCount };
    static constexpr int kMostRows = 10000;

    explicit LogModel(Gateway& gateway) : m_gateway(gateway) {}

    /// Starts over. With an empty id nothing is read.
    void setTarget(const QString& id);
    /// An inactive model reads nothing. It catches up afterwards.
    void setActive(bool active);
    /// Empties the list. The game's own log stays as it is.
    void clear();

    const QJsonObject& entry(int row) const { return m_entries[row]; }
    const QList<QJsonObject>& entries() const { return m_entries; }
    static Level levelOf(const QJsonObject& entry);
    static QIcon iconOfLevel(Level level);
    int countOf(Level level) const { return m_counts[level]; }
    bool isLoaded() const { return m_loaded; }
    const Reply& failure() const { return m_failure; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void updated();
    /// With the number of entries so far that the game dropped before they were read.
    void missed(qint64 count);

private:
    void catchUp();
    void append(const QJsonArray& entries);
    void removeOldest(int count);

    Gateway& m_gateway;
    QString m_target;
    std::unique_ptr<Gateway::Watch> m_live;
    std::unique_ptr<Gateway::Watch> m_gap;
    /// The live view's last entries, which wait while a gap before them is filled.
    QJsonArray m_latest;
    QList<QJsonObject> m_entries;
    std::array<int, LevelCount> m_counts{};
    qint64 m_cursor = 0;
    qint64 m_missed = 0;
    Reply m_failure;
    bool m_loaded = false;
};

class LogFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    explicit LogFilter(LogModel& log);
    void setShown(LogModel::Level level, bool shown);
    /// It is looked for in the message and in the stack, at first on another thread. Call it again when the log has
    /// started over.
    void setText(const TextFilter& text);

signals:
    /// The text is in force.
    void filtered();

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    const LogModel& m_log;
    std::array<bool, LogModel::LevelCount> m_hidden{};
    TextFilter m_text;
    /// Whether the text is in each entry that was there when it was set, by the entry's sequence.
    QHash<qint64, bool> m_found;
    LatestJob m_searching;
};

} // namespace playscope::app
