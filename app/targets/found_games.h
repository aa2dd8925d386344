#pragma once

#include "app/tree/record_model.h"
#include "app/widgets/text_filter.h"

#include <QDeadlineTimer>
#include <QStringList>

namespace playscope::app {

class CommandRunner;
class TargetModel;

/// The item roles of a found game: its row of `playscope targets --json`, the text of its button, and the few words
/// after its name.
inline constexpr int kGameRole = Qt::UserRole + 20;
inline constexpr int kButtonRole = Qt::UserRole + 21;
inline constexpr int kPlaceRole = Qt::UserRole + 22;

/// The games that have no agent: first those that run, then the installed ones.
class FoundGames : public RecordModel {
    Q_OBJECT

public:
    FoundGames(CommandRunner& commands, TargetModel& targets);

    /// Call it often while the list is on screen, and with false when it leaves. Nothing is scanned otherwise.
    void setWatched(bool watched);
    void refresh();
    bool isLoaded() const { return m_running.isLoaded && m_installed.isLoaded; }
    /// Before the filter.
    qsizetype total() const { return m_running.rows.size() + m_installed.rows.size(); }
    void setFilter(const TextFilter& filter);
    /// A busy game's button is disabled.
    void setBusy(const QString& id, bool busy);

    /// Of a step such as `attach`.
    static QString buttonText(const QString& step);

signals:
    void updated();
    /// A library or folder cannot be read. It is sent once for each new text.
    void problemFound(const QString& text);

protected:
    QVariant cell(const QJsonObject& record, int column, int role) const override;

private:
    struct Scan {
        QString part;
        QJsonArray rows;
        QString problem;
        bool isLoaded = false;
        bool isUnderway = false;
        /// Something changed while it was underway.
        bool isStale = false;
    };

    void scan(Scan& scan);
    void rebuild();

    CommandRunner& m_commands;
    TargetModel& m_targets;
    Scan m_running{"running"};
    Scan m_installed{"installed"};
    QDeadlineTimer m_nextLook;
    TextFilter m_filter;
    QStringList m_busy;
    bool m_isWatched = false;
};

} // namespace playscope::app
