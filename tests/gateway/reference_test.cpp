#include "protocol/error.h"
#include "tests/support/sandbox.h"

#include <QDir>
#include <QTest>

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
