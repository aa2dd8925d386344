#include "app/shell/settings.h"

#include "app/link/wire_text.h"
#include "protocol/state/system.h"

#include <QFile>
#include <QJsonDocument>

namespace playscope::app {
namespace {

constexpr int kVersion = 1;

} // namespace

QJsonValue Settings::value(const QString& name) const
{
    return read().value(name);
}

bool Settings::store(const QJsonObject& members)
{
    QJsonObject all = read();
    if (all.isEmpty() && !setAside())
        return false;
    for (auto member = members.begin(); member != members.end(); ++member)
        all.insert(member.key(), member.value());
    all.insert("version", kVersion);
    const Result<void> written = writePrivateFile(m_file, QJsonDocument(all).toJson().toStdString(), false);
    if (!written)
        emit failed(tr("The workbench's settings were not saved. %1").arg(toQString(written.error().message)));
    return written.has_value();
}

void Settings::setAsideIfUnreadable()
{
    if (read().isEmpty())
        setAside();
}

bool Settings::setAside()
{
    const QString path = pathText(m_file);
    if (!QFile::exists(path))
        return true;
    QString aside = path + ".unread";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + ".unread" + QString::number(number);
    const bool isMoved = QFile::rename(path, aside);
    emit failed(isMoved ? tr("The workbench's settings are damaged, of a later version, or open to other users. The "
                             "defaults are in use, and the file is now %1.")
                              .arg(aside)
                        : tr("%1 can be neither read nor renamed, so no setting is saved.").arg(path));
    return isMoved;
}

QJsonObject Settings::read() const
{
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(readPrivateFile(m_file).value_or("")));
    return json["version"] == kVersion ? json.object() : QJsonObject();
}

} // namespace playscope::app
