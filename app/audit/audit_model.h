#pragma once

#include <QAbstractTableModel>
#include <QJsonObject>
#include <QSortFilterProxyModel>

namespace playscope::app {

class Gateway;

/// The newest stretch of the audit log, oldest first.
class AuditModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { TimeColumn, ClientColumn, OperationColumn, ResultColumn, SummaryColumn, ColumnCount };
    /// Rows kept as new ones come, and the most that loading older ones can raise that to.
    static constexpr int kUsualRows = 5000;
    static constexpr int kMostRows = 20000;

    explicit AuditModel(Gateway& gateway);

    const QJsonObject& entry(int row) const { return m_entries[row]; }
    /// Everything about an entry, as plain text.
    QString detail(int row) const;
    static bool isProblem(const QJsonObject& entry);

    bool isLoading() const { return m_loading; }
    bool canLoadOlder() const;
    void loadOlder();

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// A batch of entries has been taken in, or a query has failed.
    void updated();
    /// Why the rows are not the whole story.
    void incomplete(const QString& reason);

private:
    void query(QJsonObject range);
    void merge(const QJsonArray& batch);
    void trim();
    static QString cellText(const QJsonObject& entry, int column);

    Gateway& m_gateway;
    QList<QJsonObject> m_entries;
    int m_capacity = kUsualRows;
    /// From this sequence on no row has been dropped. Before it, only changes are left.
    qint64 m_wholeFrom = 0;
    qint64 m_skipped = 0;
    bool m_hasOlder = false;
    bool m_loading = false;
};

class AuditFilter : public QSortFilterProxyModel {
    Q_OBJECT

public:
    enum class Scope { WithoutBrowsing, Everything, Changes, Problems };

    explicit AuditFilter(AuditModel& log);
    void setScope(Scope scope);
    void setText(const QString& text);
    /// The person has asked for less than the usual rows.
    bool isNarrowed() const { return !m_text.isEmpty() || m_scope == Scope::Changes || m_scope == Scope::Problems; }

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;

private:
    bool isInScope(const QJsonObject& entry) const;

    const AuditModel& m_log;
    Scope m_scope = Scope::WithoutBrowsing;
    QString m_text;
};

} // namespace playscope::app
