#pragma once

#include "protocol/json.h"
#include "tests/gateway/support/blocking_client.h"

#include <QTest>

#include <nlohmann/json.hpp>

/// Compares JSON, and prints both sides if they differ.
#define COMPARE_JSON(actual, expected) QCOMPARE(::playscope::test::shown(actual), ::playscope::test::shown(expected))
#define VERIFY_HAS(json, part)                                                                                         \
    do {                                                                                                               \
        const QString verified = ::playscope::test::shown(json);                                                       \
        QVERIFY2(verified.contains(part), qPrintable(verified));                                                       \
    } while (false)

namespace playscope::test {

QString shown(const Json& json);
/// The error's code, or "ok".
QString codeOf(const Json& result);
/// One member of each item, as an array.
Json column(const Json& items, const char* member);
/// The first item whose `member` has this value, or null.
Json itemWith(const Json& items, const char* member, const Json& value);

/// An MCP client that holds each reply to its size limit, and each result to its tool's schema.
class ToolClient {
public:
    ToolClient(Sandbox& sandbox, const QString& name, const QString& capabilities = QStringLiteral("all"))
        : m_client(sandbox, name, capabilities)
    {
    }

    /// The structured result, or `{"error": {"code", "message"}}`.
    Json call(const std::string& tool, const Json& arguments = Json::object());
    /// The same in two halves, so that something else can happen between them.
    void begin(const std::string& tool, const Json& arguments);
    Json finish();

private:
    BlockingClient m_client;
    std::string m_tool;
};

/// The demo player on the C# of fixtures/, with every capability allowed.
class Lab {
public:
    explicit Lab(const QStringList& arguments = {}, const QString& runtime = QStringLiteral("boehm"),
                 const QString& unity = QStringLiteral("2021.3"));

    Sandbox sandbox;
    Game game;

    /// Starts the same game again, after the first has been ended.
    void restart();

    Json call(const std::string& tool, const Json& arguments = Json::object())
    {
        return m_client.call(tool, arguments);
    }
    /// These take a reference, or the name of a component of the object Keeper.
    std::string referenceOf(const std::string& subject);
    Json read(const std::string& subject, const std::string& member);
    Json write(const std::string& subject, const std::string& member, const Json& value);
    Json invoke(const std::string& subject, const std::string& method, const Json& arguments = Json::array());
    Json invokeStatic(const std::string& type, const std::string& method, const Json& arguments = Json::array());
    /// Calls a method of the fixture's Stage, which must succeed, and gives the result's value object.
    Json stage(const std::string& method, const Json& arguments = Json::array());
    /// Makes a GameObject with a Marker, and gives its reference.
    std::string make(const std::string& name, const std::string& parent = {});
    void waitFrames(int count);

private:
    QStringList m_arguments;
    ToolClient m_client{sandbox, QStringLiteral("lab")};
};

Json referenceTo(const Json& reference);

/// A suite that runs on Boehm in the shape of Unity 2021.3, and on SGen in that of 6000.7. Its cases share a game.
class LabSuite : public QObject {
protected:
    /// Call it from initTestCase_data.
    static void addRuntimes();
    Lab& lab();
    /// For a case that would spoil the shared game.
    static std::unique_ptr<Lab> ownLab(const QStringList& arguments = {});

private:
    std::map<QString, std::unique_ptr<Lab>> m_labs;
};

} // namespace playscope::test
