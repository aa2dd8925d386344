#include "gateway/calls/gateway_tools.h"
#include "protocol/error.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QTest>

#include <map>

using namespace playscope::test;

namespace {

QString pageAt(const QString& path)
{
    QFile file(QDir(PLAYSCOPE_DOCS).filePath(path));
    return file.open(QFile::ReadOnly | QFile::Text) ? file.readAll() : QString();
}

} // namespace

class ReferenceTest : public QObject {
    Q_OBJECT

private slots:
    void eachGatewayToolHasOneHandlerAndEachHandlerATool()
    {
        using playscope::ToolDeclaration;
        // The dispatcher turns this one into the call that it carries.
        std::map<std::string_view, int> surplus{{"call_tool", -1}};
        for (const ToolDeclaration& tool : playscope::toolCatalog())
            surplus[tool.name] += tool.runsIn == ToolDeclaration::Side::Agent ? 0 : 1;
        for (const auto& handler : playscope::gateway::allToolHandlers())
            --surplus[handler.name];
        for (const auto& [name, count] : surplus)
            QVERIFY2(count == 0,
                     (std::string(name) + (count > 0 ? " has no handler" : " has a handler too many")).c_str());
    }

    void theToolReferenceIsCurrent()
    {
        QVERIFY2(Sandbox().run({"tools", "--markdown"}).output == pageAt("tool-reference.md").toUtf8(),
                 "Run: playscope tools --markdown > docs/tool-reference.md");
    }

    void theCommandListsAndDescribesOnlyWhatAClientMayCall()
    {
        Sandbox sandbox;
        const QByteArray listed = sandbox.run({"tools"}).output;
        QVERIFY(listed.contains("wait_for") && !listed.contains("copy_bytes"));
        QVERIFY(sandbox.run({"tools", "wait_for"}).output.contains("timeout_ms"));
        QCOMPARE(sandbox.run({"tools", "copy_bytes"}).status, 2);
    }

    void everyErrorCodeIsExplained()
    {
        const QString page = pageAt("tools.md");
#define VERIFY_LISTED(identifier, name) QVERIFY2(page.contains("`" name "`"), name);
        PLAYSCOPE_ERROR_CODES(VERIFY_LISTED)
    }
};

QTEST_GUILESS_MAIN(ReferenceTest)
#include "reference_test.moc"
