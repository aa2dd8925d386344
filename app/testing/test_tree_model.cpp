#include "app/testing/test_tree_model.h"

#include "app/testing/run_follower.h"
#include "app/tracing/source/trace_facts.h"
#include "app/widgets/look.h"

#include <QSet>

#include <algorithm>
#include <utility>

namespace playscope::app {
namespace {

using TestEntry = KeyedTreeModel::Entry;

/// From the least to the most pressing. A test that has not run has the empty one.
int rankOfStatus(const QJsonValue& status)
{
    static const QStringList kOrder{"skipped", "passed", "", "interrupted", "inconclusive", "failed", "running"};
    return static_cast<int>(kOrder.indexOf(status.toString()));
}

bool needsAttention(const QJsonObject& test)
{
    return test["status"] == "failed" || test["status"] == "inconclusive";
}

TestEntry& groupNamed(std::vector<TestEntry>& groups, const QString& name)
{
    // A fixture's tests come together, so this is nearly always the last.
    const auto found = std::ranges::find(groups.rbegin(), groups.rend(), name, &TestEntry::key);
    return found != groups.rend() ? *found : groups.emplace_back(TestEntry{name, {{"label", name}}});
}

void sumUpTests(TestEntry& group)
{
    if (group.children.empty())
        return;
    QJsonValue status = "skipped";
    double duration = 0;
    int tests = 0;
    int failures = 0;
    bool isEarlier = true;
    for (TestEntry& child : group.children) {
        sumUpTests(child);
        const QJsonObject& facts = child.facts;
        if (rankOfStatus(facts["status"]) > rankOfStatus(status))
            status = facts["status"].toString();
        duration += facts["duration_ms"].toDouble();
        tests += facts["tests"].toInt(facts["is_suite"].toBool() ? 0 : 1);
        failures += facts["failures"].toInt(facts["status"] == "failed" ? 1 : 0);
        isEarlier = isEarlier && facts["is_earlier"].toBool();
    }
    group.facts = {{"label", group.key}, {"status", status},     {"duration_ms", duration},
                   {"tests", tests},     {"failures", failures}, {"is_earlier", isEarlier}};
}

} // namespace

TestTreeModel::TestTreeModel() : RecordModel({tr("Test"), tr("Result"), tr("Time")}, {TimeColumn}) {}

TestTreeModel::Outline TestTreeModel::outlineOf(const QJsonArray& tests, const QHash<QString, QJsonObject>& results,
                                                const QJsonObject& run, const Choice& choice, Memory& memory)
{
    Outline outline;
    QSet<QString> listed;
    const Memory before = std::exchange(memory, {});
    const auto add = [&](QJsonObject test) {
        const QString name = test.value("name").toString();
        const QString key = keyOfTest(test);
        if (test.value("test_mode") != choice.mode || listed.contains(key))
            return;
        listed.insert(key);
        ++outline.count;
        if (const auto result = results.find(key); result != results.end()) {
            test = *result;
            test.insert("is_earlier", test.value("run_id") != run["run_id"]);
        }
        if (run["running_test"] == name)
            test.insert("status", run["test_verdict"] == "in_progress" ? "running" : "interrupted");
        if (needsAttention(test))
            outline.failed << name;
        if ((!choice.filter.matches(key) && !choice.filter.matches(name)) ||
            (choice.onlyFailed && !needsAttention(test)))
            return;
        ++outline.shown;
        const bool isSuite = test.value("is_suite").toBool();
        const QString fixture = isSuite ? name : test.value("fixture").toString();
        test.insert("label", isSuite ? tr("(tear-down)") : name.mid(fixture.isEmpty() ? 0 : fixture.size() + 1));
        if (const QJsonObject earlier = before.value(key); earlier == test)
            test = earlier;
        memory.insert(key, test);
        groupNamed(groupNamed(outline.assemblies, test.value("assembly").toString()).children, fixture)
            .children.push_back({name, test});
    };
    for (const QJsonValue test : tests)
        add(test.toObject());
    // The list may be older than the run, and never has a fixture's own failure.
    QStringList keys = results.keys();
    keys.sort();
    for (const QString& key : keys) {
        if (results[key]["run_id"] == run["run_id"])
            add(results[key]);
    }
    std::ranges::for_each(outline.assemblies, sumUpTests);
    return outline;
}

void TestTreeModel::show(Outline outline)
{
    m_failed = outline.failed;
    m_count = outline.count;
    m_shown = outline.shown;
    setEntries(std::move(outline.assemblies));
}

QJsonObject TestTreeModel::filterFor(const QModelIndexList& rows) const
{
    // A filter with thousands of names is slow, and its length has a limit.
    const bool areWholeAssemblies =
        m_shown == m_count && std::ranges::none_of(rows, [](const QModelIndex& row) { return row.parent().isValid(); });
    QStringList names;
    for (const QModelIndex& row : rows)
        names << (areWholeAssemblies ? QStringList{record(row)["label"].toString()} : testsAt(row));
    names.removeDuplicates();
    return {{areWholeAssemblies ? "assemblyNames" : "testNames", QJsonArray::fromStringList(names)}};
}

QStringList TestTreeModel::testsAt(const QModelIndex& index) const
{
    if (const QJsonObject facts = record(index); facts.contains("name"))
        return {facts["name"].toString()};
    QStringList names;
    for (int row = 0; row < rowCount(index); ++row)
        names << testsAt(this->index(row, 0, index));
    return names;
}

QString TestTreeModel::statusText(const QString& status)
{
    const QHash<QString, QString> texts{{"passed", tr("Passed")},    {"failed", tr("Failed")},
                                        {"skipped", tr("Skipped")},  {"inconclusive", tr("Inconclusive")},
                                        {"running", tr("Running…")}, {"interrupted", tr("No result")}};
    return texts.value(status);
}

QVariant TestTreeModel::cell(const QJsonObject& record, int column, int role) const
{
    if (role == kSortRole && column != NameColumn)
        return column == TimeColumn ? record["duration_ms"].toDouble() : -rankOfStatus(record["status"]);
    const QString status = record["status"].toString();
    const bool isEarlier = record["is_earlier"].toBool();
    const bool isDoubtful = status == u"inconclusive" || status == u"interrupted";
    Tone tone = status == u"passed" ? Tone::Good : status == u"failed" ? Tone::Bad : Tone::Muted;
    if (isDoubtful || status == u"running")
        tone = isDoubtful ? Tone::Warning : Tone::Accent;

    if (role == Qt::DisplayRole && column == NameColumn)
        return record["label"].toString().simplified();
    if (role == kNoteRole && column == NameColumn && record.contains("tests"))
        return countText(record["tests"].toInt());
    if (role == Qt::DisplayRole && column == ResultColumn) {
        const int failures = record["failures"].toInt();
        return status == u"failed" && failures > 0 ? tr("%1 failed").arg(countText(failures)) : statusText(status);
    }
    if (role == Qt::DisplayRole && column == TimeColumn && record["duration_ms"].toDouble() > 0)
        return durationText(record["duration_ms"].toDouble());
    if (role == kNoteRole && column == ResultColumn && isEarlier)
        return tr("earlier");
    if (role == Qt::ForegroundRole && column != NameColumn)
        return colorOf(isEarlier || column == TimeColumn ? Tone::Muted : tone);
    if (role == Qt::ToolTipRole && column == ResultColumn && isEarlier)
        return tr("From an earlier run");
    if (role == Qt::DecorationRole && column == NameColumn) {
        static const QHash<QString, QString> kIcons{{"passed", "check"},         {"failed", "close"},
                                                    {"inconclusive", "warning"}, {"interrupted", "warning"},
                                                    {"running", "play"},         {"skipped", "refused"}};
        return iconOf(kIcons.value(status, "clock"), isEarlier ? Tone::Muted : tone);
    }
    return {};
}

} // namespace playscope::app
