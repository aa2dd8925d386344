#include "app/targets/found_games.h"

#include "app/link/command_runner.h"
#include "app/targets/target_model.h"
#include "app/widgets/look.h"

namespace playscope::app {
namespace {

constexpr std::chrono::seconds kLookInterval{3};

QString titleOf(const QJsonValue& name)
{
    static const QHash<QString, QString> kTitles{{"mono", "Mono"},   {"il2cpp", "IL2CPP"},   {"coreclr", "CoreCLR"},
                                                 {"linux", "Linux"}, {"windows", "Windows"}, {"macos", "macOS"}};
    return kTitles.value(name.toString());
}

QString engineOf(const QJsonObject& game)
{
    QStringList parts{game["unity_version"].toString(), titleOf(game["backend"]), game["architecture"].toString()};
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace

FoundGames::FoundGames(CommandRunner& commands, TargetModel& targets)
    : RecordModel({tr("Game")}), m_commands(commands), m_targets(targets)
{
    connect(&targets, &TargetModel::listed, this, &FoundGames::rebuild);
}

void FoundGames::setWatched(bool watched)
{
    const bool wasWatched = std::exchange(m_isWatched, watched);
    if (watched && !wasWatched)
        refresh();
    else if (watched && !m_running.isUnderway && m_nextLook.hasExpired())
        scan(m_running);
}

void FoundGames::refresh()
{
    scan(m_running);
    scan(m_installed);
}

void FoundGames::scan(Scan& scan)
{
    scan.isStale = std::exchange(scan.isUnderway, true);
    if (scan.isStale)
        return;
    m_commands.run({"targets", "--json", "--only", scan.part}, this, [this, &scan](const CommandOutcome& outcome) {
        scan.isUnderway = false;
        scan.isLoaded = true;
        scan.rows = outcome.array();
        m_nextLook.setRemainingTime(kLookInterval);
        if (scan.isStale)
            this->scan(scan);
        rebuild();
        if (std::exchange(scan.problem, outcome.errors) != outcome.errors && !outcome.errors.isEmpty())
            emit problemFound(outcome.errors);
    });
}

void FoundGames::setFilter(const TextFilter& filter)
{
    m_filter = filter;
    rebuild();
}

void FoundGames::setBusy(const QString& id, bool busy)
{
    m_busy.removeAll(id);
    if (busy)
        m_busy << id;
    rebuild();
}

void FoundGames::rebuild()
{
    // The gateway tells of a new agent before the next scan does.
    for (qsizetype row = m_running.rows.size() - 1; row >= 0; --row) {
        if (std::ranges::count(m_targets.targets(), m_running.rows.at(row)[u"pid"].toInteger(), &Target::pid) > 0)
            m_running.rows.removeAt(row);
    }
    QJsonArray shown;
    for (const Scan* part : {&m_running, &m_installed}) {
        for (const QJsonValue each : part->rows) {
            QJsonObject game = each.toObject();
            if (m_busy.contains(each["id"].toString()))
                game["busy"] = true;
            if (m_filter.matches(each["name"].toString() + u' ' + engineOf(game)))
                shown.append(game);
        }
    }
    setRecords(shown, "id");
    emit updated();
}

QString FoundGames::buttonText(const QString& step)
{
    static const QHash<QString, QString> kTexts{{"attach", tr("Attach")},
                                                {"launch", tr("Launch")},
                                                {"install", tr("Install")},
                                                {"uninstall", tr("Uninstall")},
                                                {"doctor", tr("Why?")},
                                                {"steam_launch_option", tr("Copy Option")},
                                                {"editor_install", tr("Add Package")},
                                                {"refused", tr("Why Not?")}};
    return kTexts.value(step);
}

QVariant FoundGames::cell(const QJsonObject& record, int /*column*/, int role) const
{
    const QString next = record["steps"][0].toString();
    const bool isRunning = record["state"] == "running";
    const QString place = isRunning ? (record["kind"] == "editor" ? tr("Editor") : tr("running"))
                                    : (record.contains("steam_app") ? tr("Steam") : QString());
    switch (role) {
    case Qt::DisplayRole:
        return record["name"].toString();
    case Qt::DecorationRole:
        if (next == "refused" || next == "doctor")
            return next == "refused" ? iconOf("refused") : iconOf("warning", Tone::Warning);
        return isRunning ? iconOf("plug", Tone::Accent) : iconOf(next == "uninstall" ? "check" : "assets");
    case kNoteRole:
        return engineOf(record);
    case kPlaceRole:
        return place;
    case kButtonRole:
        return record.contains("busy") ? tr("Working…") : buttonText(next);
    case kGameRole:
        return record;
    case Qt::AccessibleDescriptionRole:
        return tr("%1 %2. Enter: %3").arg(place, engineOf(record), buttonText(next));
    case Qt::ToolTipRole: {
        QStringList lines{record["name"].toString(),
                          engineOf(record),
                          titleOf(record["system"]),
                          record["identity"].toString(),
                          isRunning ? tr("pid %1, with no agent").arg(record["pid"].toInteger()) : QString(),
                          record["reason"].toString()};
        lines.removeAll(QString());
        return lines.join(u'\n');
    }
    default:
        return {};
    }
}

} // namespace playscope::app
