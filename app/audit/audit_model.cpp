#include "app/audit/audit_model.h"

#include "app/language/terms.h"
#include "app/link/gateway.h"
#include "app/widgets/controls.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QMap>

namespace playscope::app {
namespace {

constexpr int kPage = 500;

qint64 sequenceOf(const QJsonObject& entry)
{
    return entry["sequence"].toInteger();
}

QString timeText(const QJsonObject& entry, QStringView format)
{
    return QDateTime::fromMSecsSinceEpoch(entry["time"].toInteger()).toString(format);
}

QIcon resultIcon(const QJsonObject& entry)
{
    if (entry["decision"] == "refused")
        return iconOf("refused", Tone::Bad);
    if (entry["outcome"] == "pending")
        return iconOf("clock");
    if (AuditModel::isProblem(entry))
        return iconOf("warning", Tone::Warning);
    return entry["mutation"].toBool() ? iconOf("edit", Tone::Accent) : iconOf("check", Tone::Good);
}

} // namespace

QJsonObject AuditView::toJson() const
{
    return {{"text", text},
            {"client", client},
            {"since", since},
            {"changes", scope == Scope::Changes},
            {"problems", scope == Scope::Problems},
            {"without_browsing", scope == Scope::WithoutBrowsing}};
}

bool AuditView::shows(const QJsonObject& entry) const
{
    const bool isChange = entry["mutation"].toBool();
    if ((scope == Scope::Changes && !isChange) || (scope == Scope::Problems && !AuditModel::isProblem(entry)) ||
        (scope == Scope::WithoutBrowsing && !isChange && entry["origin"] == "workbench") ||
        (!client.isEmpty() && entry["client"] != client))
        return false;
    // As in the gateway, only ASCII letters match in either case.
    const auto holds = [part = text.toUtf8().toLower()](const QString& whole) {
        return whole.toUtf8().toLower().contains(part);
    };
    return std::ranges::any_of(
               std::array{"origin", "client", "operation", "target", "target_name", "decision", "outcome", "summary"},
               [&](const char* fact) { return holds(entry[QLatin1String(fact)].toString()); }) ||
           holds(QString::fromUtf8(QJsonDocument(entry["arguments"].toObject()).toJson(QJsonDocument::Compact)));
}

AuditModel::AuditModel(Gateway& gateway) : m_gateway(gateway)
{
    // What happened while we were away would leave a gap, so the list starts over.
    connect(&gateway, &Gateway::opened, this, &AuditModel::startOver);
    connect(&gateway, &Gateway::notice, this, [this](const QString& method, const QJsonObject& params) {
        if (method != "audit")
            return;
        QJsonArray entries;
        for (const QJsonValue each : params["entries"].toArray()) {
            // A row that is listed must learn its outcome, whatever that is.
            const QJsonObject entry = each.toObject();
            if (m_view.shows(entry) || std::ranges::binary_search(m_entries, sequenceOf(entry), {}, sequenceOf))
                entries.append(each);
        }
        merge(entries);
        if (const qint64 skipped = params["skipped"].toInteger(); skipped > 0) {
            m_skipped += skipped;
            emit incomplete(tr("%1 reads came too fast to be listed here. Change the filter to load them.")
                                .arg(countText(m_skipped)));
        }
    });
}

void AuditModel::setView(AuditView view)
{
    m_view = std::move(view);
    if (m_gateway.isOpen())
        startOver();
}

void AuditModel::startOver()
{
    ++m_generation;
    beginResetModel();
    m_entries.clear();
    m_capacity = kUsualRows;
    m_hasOlder = false;
    m_wholeFrom = 0;
    endResetModel();
    query({});
}

QString AuditModel::detail(int row) const
{
    const QJsonObject& shown = entry(row);
    // A client must not be able to forge a line of its own.
    const auto line = [&](const char* fact) { return shown[QLatin1String(fact)].toString().simplified(); };
    QStringList lines{
        tr("#%1  %2  %3")
            .arg(QString::number(sequenceOf(shown)), timeText(shown, u"yyyy-MM-dd HH:mm:ss.zzz"), line("operation")),
        tr("Client: %1 (%2)").arg(line("client"), line("origin")),
        tr("Result: %1, %2, %3 ms")
            .arg(termText(line("decision")), termText(line("outcome")),
                 QString::number(shown["duration_ms"].toDouble(), 'f', 1)),
    };
    if (!line("target").isEmpty())
        lines.insert(2, tr("Target: %1 (%2)").arg(line("target_name"), line("target")));
    if (!line("summary").isEmpty())
        lines << tr("Summary: %1").arg(line("summary"));
    const QJsonValue arguments = shown["arguments"];
    lines << tr("Arguments: %1").arg(arguments.isString() ? line("arguments") : readableJson(arguments.toObject()));
    return lines.join(u'\n');
}

bool AuditModel::isProblem(const QJsonObject& entry)
{
    return entry["decision"] == "refused" || (entry["outcome"] != "ok" && entry["outcome"] != "pending");
}

bool AuditModel::canLoadOlder() const
{
    return m_hasOlder && !m_loading && !m_entries.isEmpty() && rowCount() + kPage <= kMostRows;
}

void AuditModel::loadOlder()
{
    if (!canLoadOlder())
        return;
    m_capacity = std::min(kMostRows, m_capacity + kPage);
    query({{"before", m_wholeFrom}});
}

int AuditModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

int AuditModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant AuditModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Time"), tr("Client"), tr("Operation"), tr("Result"), tr("Summary")}.value(section);
}

QVariant AuditModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const QJsonObject& shown = entry(index.row());
    const bool isResult = index.column() == ResultColumn;
    switch (role) {
    case Qt::DisplayRole:
        return cellText(shown, index.column());
    case Qt::ToolTipRole:
        return plainToolTip(isResult ? shown["outcome"].toString() : cellText(shown, index.column()));
    case Qt::DecorationRole:
        return isResult ? resultIcon(shown) : QVariant();
    case Qt::ForegroundRole:
        if (isResult && isProblem(shown))
            return colorOf(shown["decision"] == "refused" ? Tone::Bad : Tone::Warning);
        return index.column() == TimeColumn ? colorOf(Tone::Muted) : QVariant();
    default:
        return {};
    }
}

QString AuditModel::cellText(const QJsonObject& entry, int column)
{
    switch (column) {
    case TimeColumn:
        return timeText(entry, u"HH:mm:ss");
    case ClientColumn:
        return entry[entry["client"].toString().isEmpty() ? "origin" : "client"].toString();
    case OperationColumn:
        return entry["operation"].toString();
    case ResultColumn:
        if (entry["decision"] == "refused")
            return tr("Refused");
        if (entry["outcome"] != "ok")
            return entry["outcome"] == "pending" ? tr("Running") : tr("Failed");
        if (entry["decision"] == "approved")
            return tr("Approved");
        return entry["mutation"].toBool() ? tr("Changed") : tr("OK");
    default:
        break;
    }
    // A read has no summary, and its arguments say what it looked at.
    const QJsonObject arguments = entry["arguments"].toObject();
    if (!entry["summary"].toString().isEmpty() || arguments.isEmpty())
        return entry["summary"].toString();
    QStringList words;
    for (const QJsonValue argument : arguments) {
        if (argument.isString())
            words << argument.toString();
    }
    return words.join(QStringLiteral(" · "));
}

void AuditModel::query(QJsonObject range)
{
    range.insert("limit", kPage);
    range.insert("newest", true);
    range.insert("filter", m_view.toJson());
    m_loading = true;
    m_gateway.request("audit.query", range, this, [this, generation = m_generation](const Reply& reply) {
        if (generation != m_generation)
            return;
        m_loading = false;
        if (reply.ok())
            m_hasOlder = reply.result["has_more"].toBool();
        else if (m_gateway.isOpen())
            emit incomplete(reply.message);
        const QJsonArray entries = reply.result["entries"].toArray();
        if (!entries.isEmpty())
            m_wholeFrom = sequenceOf(entries.first().toObject());
        merge(entries);
    });
    emit updated();
}

void AuditModel::merge(const QJsonArray& batch)
{
    // A batch may hold an entry twice: as it started, and as it finished.
    QMap<qint64, QJsonObject> latest;
    for (const QJsonValue each : batch)
        latest.insert(sequenceOf(each.toObject()), each.toObject());
    const QList<QJsonObject> entries = latest.values();

    for (auto next = entries.cbegin(); next != entries.cend();) {
        const auto place = std::ranges::lower_bound(m_entries, sequenceOf(*next), {}, sequenceOf);
        const int row = static_cast<int>(place - m_entries.begin());
        const qint64 following = place == m_entries.end() ? std::numeric_limits<qint64>::max() : sequenceOf(*place);
        if (following == sequenceOf(*next)) {
            // A query's reply can be older than a notice.
            if ((*next)["outcome"] != "pending")
                *place = *next;
            emit dataChanged(index(row, 0), index(row, ColumnCount - 1));
            ++next;
            continue;
        }
        auto end = next + 1;
        while (end != entries.cend() && sequenceOf(*end) < following)
            ++end;
        beginInsertRows({}, row, row + static_cast<int>(end - next) - 1);
        m_entries.insert(row, end - next, {});
        std::copy(next, end, m_entries.begin() + row);
        endInsertRows();
        next = end;
    }

    trim();
    emit updated();
}

void AuditModel::trim()
{
    int excess = rowCount() - m_capacity;
    if (excess <= 0)
        return;
    // Reads go first, so that a flood of them hides no change. Changes may fill half of the rows.
    const auto isChange = [](const QJsonObject& each) { return each["mutation"].toBool(); };
    auto spareChanges = std::ranges::count_if(m_entries, isChange) - m_capacity / 2;
    for (int row = 0; excess > 0 && row < rowCount(); ++row) {
        int count = 0;
        while (count < excess && row + count < rowCount() && (!isChange(entry(row + count)) || spareChanges-- > 0))
            ++count;
        if (count == 0)
            continue;
        m_wholeFrom = std::max(m_wholeFrom, sequenceOf(entry(row + count - 1)) + 1);
        beginRemoveRows({}, row, row + count - 1);
        m_entries.remove(row, count);
        endRemoveRows();
        excess -= count;
    }
    m_hasOlder = true;
}

} // namespace playscope::app
