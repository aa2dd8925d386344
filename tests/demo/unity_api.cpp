#include "tests/demo/unity_api.h"

#include <QFile>
#include <QRegularExpression>

namespace playscope::test {

std::optional<UnityApi> UnityApi::load()
{
    const QString folder = qEnvironmentVariable("PLAYSCOPE_TEST_UNITY_FACTS");
    QFile file(folder + "/api.tsv");
    if (folder.isEmpty() || !file.open(QIODevice::ReadOnly | QIODevice::Text))
        return std::nullopt;
    return parse(QString::fromUtf8(file.readAll()));
}

UnityApi UnityApi::parse(const QString& table)
{
    UnityApi api;
    for (const QString& line : table.split(u'\n')) {
        const QStringList cells = line.split(u'\t');
        if (cells.size() != 6)
            continue;
        api.m_types.insert(cells[0]);
        api.m_members[cells.first(3).join(u'\t')].append(
            {cells[3], cells[4].split(u' ', Qt::SkipEmptyParts), cells[5].split(u' ', Qt::SkipEmptyParts)});
    }
    return api;
}

QString UnityApi::normalise(QString signature)
{
    static const QRegularExpression noise(R"(\bparams |\b[A-Za-z_]\w*\.|\s)");
    return signature.remove(noise);
}

QList<UnityMember> UnityApi::find(const QString& type, const QString& kind, const QString& member) const
{
    QList<UnityMember> members = m_members.value(QStringList{type, kind, member}.join(u'\t'));
    for (UnityMember& found : members)
        found.signature = normalise(found.signature);
    return members;
}

} // namespace playscope::test
