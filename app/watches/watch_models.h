#pragma once

#include "app/tree/record_model.h"

namespace playscope::app {

/// The watches of get_watch_history.
class WatchModel : public RecordModel {
    Q_OBJECT

public:
    enum Column { LabelColumn, ValueColumn, AlarmColumn, ClientColumn };

    WatchModel() : RecordModel({tr("Watch"), tr("Value"), tr("Alarm"), tr("Made by")}) {}

    void setWatches(const QJsonArray& watches);
    /// Starts over, for another game.
    void forget();
    /// A watch made here, whose first alarm is news even if it was raised before the watch was first listed.
    void noteCreated(qint64 watch);
    bool hasAlarms() const { return !m_alarmCounts.isEmpty(); }
    QModelIndex rowOf(qint64 watch) const;

    /// The comparisons of an alarm, each with its words.
    static QList<std::pair<QString, QString>> comparisons();

signals:
    void alarmRaised(const QString& message);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;

private:
    static QString conditionText(const QJsonObject& watch);

    /// How often each watch with an alarm had raised it when it was last read.
    QHash<qint64, qint64> m_alarmCounts;
    QSet<qint64> m_created;
};

/// One watch's changes, newest first.
class WatchHistoryModel : public RecordModel {
    Q_OBJECT

public:
    WatchHistoryModel() : RecordModel({tr("Time"), tr("Became")}) {}
    void setEvents(const QJsonArray& events);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;
};

} // namespace playscope::app
