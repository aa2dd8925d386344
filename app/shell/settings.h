#pragma once

#include <QJsonObject>
#include <QObject>

#include <filesystem>

namespace playscope::app {

/// What the workbench keeps between runs. Each access goes to the file, which several windows may share.
class Settings : public QObject {
    Q_OBJECT

public:
    explicit Settings(std::filesystem::path file) : m_file(std::move(file)) {}

    /// Undefined if the file lacks it, or is missing, damaged or of another version.
    QJsonValue value(const QString& name) const;
    /// Changes these members and keeps the others.
    bool store(const QJsonObject& members);
    /// Renames a file that cannot be read, and says so, since the next `store` would lose what is in it.
    void setAsideIfUnreadable();

    static QString encoded(const QByteArray& bytes) { return QString::fromLatin1(bytes.toBase64()); }
    static QByteArray decoded(const QJsonValue& text) { return QByteArray::fromBase64(text.toString().toLatin1()); }

signals:
    void failed(const QString& message);

private:
    /// Whether the name is free afterwards.
    bool setAside();
    QJsonObject read() const;

    std::filesystem::path m_file;
};

} // namespace playscope::app
