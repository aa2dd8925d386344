#pragma once

#include "app/tracing/source/live_query.h"

#include <QAbstractTableModel>

namespace playscope::app {

/// A trace's calls, of which only the ones on screen are rows: Qt's views keep state for each row, which for millions
/// would stall the window. Positions are group numbers (docs/tracing.md).
class CallModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column {
        TimeColumn,
        MethodColumn,
        ArgumentsColumn,
        ResultColumn,
        DurationColumn,
        RepeatsColumn,
        CallerColumn,
        ThreadColumn,
        ColumnCount
    };
    static constexpr int kMostCached = 2000;

    explicit CallModel(Gateway& gateway);

    /// `trace` is its state, or empty for none. Nothing is read while it is not `shown`.
    void setTrace(const QJsonObject& trace, bool shown);
    /// How many rows fit on screen.
    void setHeight(int rows);
    int height() const { return m_height; }

    /// The retained groups are from `firstGroup` up to, but not including, `endGroup`.
    qint64 firstGroup() const { return m_first; }
    qint64 endGroup() const { return m_end; }
    /// The group in the first row.
    qint64 topGroup() const { return m_top; }
    void scrollTo(qint64 group);
    bool isFollowing() const { return m_following; }
    void setFollowing(bool following);

    /// Empty until it has been read.
    QJsonObject call(qint64 group) const;
    qsizetype cachedCalls() const { return std::ssize(m_cache); }
    /// Why the last read failed; empty if it did not.
    QString problem() const { return m_problem; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// The range, the position or the calls have changed.
    void updated();
    void traceReplaced();
    void followingChanged(bool following);

private:
    struct Cached {
        QJsonObject call;
        /// It was the newest group when it was read, so it may have gained repeats since.
        bool mayGrow = false;
    };

    void take(const Reply& reply);
    void trimCache();
    void moveWindow(qint64 wantedTop);
    void ask();
    bool isMissing(qint64 group) const;

    QJsonObject m_trace;
    bool m_shown = false;
    bool m_following = true;
    int m_height = 1;
    qint64 m_first = 0;
    qint64 m_end = 0;
    qint64 m_top = 0;
    int m_rows = 0;
    std::map<qint64, Cached> m_cache;
    QString m_problem;
    LiveQuery m_tail;
    LiveQuery m_page;
};

} // namespace playscope::app
