#include "app/shell/settings.h"

#include "protocol/state/system.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace playscope::app {
namespace {

constexpr int kVersion = 1;

} // namespace

Settings Settings::load(const std::filesystem::path& file)
{
    const QJsonDocument json = QJsonDocument::fromJson(QByteArray::fromStdString(readPrivateFile(file).value_or("")));
    if (json["version"] != kVersion)
        return {};
    Settings settings{.geometry = QByteArray::fromBase64(json["geometry"].toString().toLatin1()),
                      .layout = QByteArray::fromBase64(json["layout"].toString().toLatin1())};
    if (json["theme"].isString())
        settings.theme = json["theme"] == "dark" ? Theme::Dark : Theme::Light;
    return settings;
}

Result<void> Settings::save(const std::filesystem::path& file) const
{
    QJsonObject json{{"version", kVersion},
                     {"geometry", QString::fromLatin1(geometry.toBase64())},
                     {"layout", QString::fromLatin1(layout.toBase64())}};
    if (theme)
        json.insert("theme", theme == Theme::Dark ? "dark" : "light");
    return writePrivateFile(file, QJsonDocument(json).toJson().toStdString(), false);
}

} // namespace playscope::app
