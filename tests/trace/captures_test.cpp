// Captures and exports, through the real gateway.

#include "tests/gateway/support/link_peers.h"
#include "tests/trace/traced_game.h"

#include <QDir>
#include <QTest>
#include <QXmlStreamReader>

#include <csignal>

using namespace playscope::test;

namespace {

/// What a program prints, or its complaint.
QByteArray outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    const bool succeeded = process.waitForFinished() && process.exitCode() == 0;
    return succeeded ? process.readAllStandardOutput().trimmed() : "Failed: " + process.readAllStandardError();
}

QJsonValue withoutReferences(const QJsonValue& call)
{
    QJsonObject object = call.toObject();
    object.remove("method_reference");
    object.remove("caller_reference");
    return object;
}

} // namespace

class CapturesTest : public QObject {
    Q_OBJECT

    QString exported(const QString& format)
    {
        return m_game->call("export_capture", {{"trace_reference", m_fight}, {"format", format}})["path"].toString();
    }

    /// What the format's own reader makes of the export.
    QJsonValue readBack(const QString& format)
    {
        const QString reader = qEnvironmentVariable("PLAYSCOPE_TEST_SOURCE") + "/tests/mcp/read_export.mjs";
        const QByteArray output = outputOf("node", {reader, format, exported(format)});
        if (output.startsWith("Failed"))
            qWarning("%s", output.constData());
        return QJsonDocument::fromJson(output).array();
    }

    std::unique_ptr<TracedGame> m_game;
    QString m_fight;
    QString m_counting;
    QString m_file;
    QString m_folder;

private slots:
    /// Every case works on the traces of a game that has crashed.
    void initTestCase()
    {
        m_game = std::make_unique<TracedGame>();
        m_counting = m_game->trace("Unit.Counted");
        m_game->invoke("Unit.Count", {20'000});
        m_game->stop(m_counting);
        m_fight = m_game->start({{"type_reference", m_game->type("Unit")}});
        m_game->invoke("Unit.Fight");
        QVERIFY(waitUntil([this] { return m_game->statistics(m_fight, "Unit.Fight")["calls"] == 1; }));
        QVERIFY(waitUntil([this] { return m_game->statistics(m_fight, "Unit.Update")["calls"].toInt() > 5; }));
        ::kill(static_cast<pid_t>(m_game->game.pid), SIGKILL);
        QVERIFY(waitUntil([this] { return m_game->state(m_fight)["active"] == false; }));
        m_file = m_game->call("save_capture", {{"path", "crash"}})["path"].toString();
        m_folder = QFileInfo(m_file).path();
    }

    void cleanupTestCase() { m_game.reset(); }

    void aCaptureOpensWithNoGameAndHasTheSameCalls()
    {
        QCOMPARE(QFile::permissions(m_file) & 0x77, 0);
        Sandbox elsewhere;
        AdminClient workbench(elsewhere);
        const auto call = [&](const QString& tool, const QJsonObject& arguments) -> QJsonValue {
            return workbench.request("call", {{"tool", tool}, {"arguments", arguments}});
        };
        const QJsonValue opened = call("open_capture", {{"path", m_file}});
        QCOMPARE(opened["complete"], true);
        QCOMPARE(opened["traces"][0]["retained_calls"], 20'000);

        const QJsonArray saved = call("get_method_trace", {{"trace_reference", opened["traces"][1]["trace_reference"]},
                                                           {"limit", 500}})["calls"]
                                     .toArray();
        const QList<QJsonValue> original = m_game->calls(m_fight);
        QCOMPARE(saved.size(), original.size());
        for (qsizetype index = 0; index < saved.size(); ++index)
            QCOMPARE(textOf(saved[index]), textOf(withoutReferences(original[index])));
        for (const char* tool : {"get_trace_statistics", "build_call_graph", "get_call_tree", "get_trace_timeline"})
            QCOMPARE(textOf(call(tool, {{"capture", opened["capture"]}})), textOf(m_game->call(tool)));
        QCOMPARE(call("close_capture", {{"capture", opened["capture"]}})["closed"], true);
        QCOMPARE(call("get_call_tree", {{"capture", opened["capture"]}})["error"]["code"], "not_found");
    }

    void whatIsWholeInADamagedFileStillOpens()
    {
        const QByteArray whole = readFile(m_file);
        QByteArray flipped = whole;
        flipped[whole.size() / 2] = static_cast<char>(~flipped[whole.size() / 2]);
        for (const auto& [bytes, word] :
             {std::pair(whole.first(whole.size() / 2), "cut short"), {flipped, "damaged"}}) {
            writeFile(m_folder + "/broken.playscope", bytes);
            const QJsonValue opened = m_game->call("open_capture", {{"path", "broken"}});
            QCOMPARE(opened["complete"], false);
            QVERIFY(opened["warning"].toString().contains(word));
            QCOMPARE(opened["traces"][0]["retained_calls"], 8192);
            QCOMPARE(opened["traces"][0]["total_calls"], 20'000);
        }
    }

    void aForeignFileGetsAClearError()
    {
        QByteArray newer = readFile(m_file);
        newer[16] = 9;
        for (const auto& [bytes, words] : {std::pair(QByteArray(), "not a Playscope capture"),
                                           {QByteArray(100, '{'), "not a Playscope capture"},
                                           {newer, "version 9"},
                                           {readFile(m_file).first(60), "before its first trace"}}) {
            writeFile(m_folder + "/foreign.playscope", bytes);
            const QJsonObject refused = m_game->attempt("open_capture", {{"path", "foreign.playscope"}});
            QCOMPARE(errorCode(refused), "capture_unreadable");
            QVERIFY2(errorMessage(refused).contains(words), qPrintable(errorMessage(refused)));
        }
        QCOMPARE(errorCode(m_game->attempt("open_capture", {{"path", "absent"}})), "not_found");
    }

    void aPathStaysInTheOutputFolderAndReplacesNothing()
    {
        const QTemporaryDir outside;
        QVERIFY(QFile::link(outside.path(), m_folder + "/link"));
        for (const QString& path : {QString("../escape.csv"), outside.filePath("a.csv"), QString("link/a.csv"),
                                    QString("absent/../link/a.csv")}) {
            QCOMPARE(errorCode(m_game->attempt("save_capture", {{"path", path}})), "invalid_arguments");
            QCOMPARE(errorCode(m_game->attempt("open_capture", {{"path", path}})), "invalid_arguments");
        }
        QVERIFY(QFile::link(outside.filePath("new.csv"), m_folder + "/dangling.csv"));
        QVERIFY(m_game->attempt("save_capture", {{"path", "dangling.csv"}}).contains("error"));
        QVERIFY(QDir(outside.path()).isEmpty());

        writeFile(m_folder + "/mine.csv", "mine");
        QCOMPARE(errorCode(m_game->attempt("export_capture", {{"format", "csv"}, {"path", "mine.csv"}})),
                 "export_failed");
        QCOMPARE(readFile(m_folder + "/mine.csv"), "mine");
    }

    void aTokenHasItsOwnFilesAndNeedsExport()
    {
        const QJsonValue capture = m_game->call("open_capture", {{"path", m_file}})["capture"];
        QVERIFY(textOf(m_game->call("list_captures")).contains("crash.playscope"));
        McpClient other = McpClient::create(m_game->sandbox, "other", {"--allow", "read,tracing"});
        QCOMPARE(other.call("list_captures")["captures"], QJsonArray());
        QCOMPARE(errorCode(other.call("open_capture", {{"path", m_file}})), "invalid_arguments");
        QCOMPARE(errorCode(other.call("get_call_tree", {{"capture", capture}})), "not_found");
        QVERIFY(errorMessage(other.call("save_capture")).contains("export"));
    }

    void aRetriedSaveWritesOneFile()
    {
        const QJsonObject arguments{{"request_key", "once"}};
        QCOMPARE(m_game->call("save_capture", arguments)["path"], m_game->call("save_capture", arguments)["path"]);
    }

    void capturesAreComparedMethodByMethod()
    {
        const QJsonValue file = m_game->call("save_capture", {{"trace_reference", m_counting}})["path"];
        const QJsonValue before = m_game->call("open_capture", {{"path", file}})["capture"];
        const QJsonArray rows =
            m_game->call("compare_captures", {{"before", before}, {"after", m_fight}})["methods"].toArray();
        QMap<QString, QJsonValue> byName;
        for (const auto row : rows)
            byName[row.toObject()["method"].toString()] = row;
        QCOMPARE(byName.value("Unit.Counted")["change"]["calls"], -20'000);
        QVERIFY(byName.value("Unit.Rest")["before"].isNull());
        QVERIFY(byName.value("Unit.Rest")["change"]["self_ms"].toDouble() >= 29);
        QCOMPARE(rows.first()["method"], "Unit.Rest");
    }

    void chromesTraceEngineReadsItsExport()
    {
        const QString stacks = textOf(readBack("chrome"));
        QVERIFY2(stacks.contains("\"Main/Unit.Fight/Unit.Hit/Unit.Rest\"") && stacks.contains("\"Frames/Frame\""),
                 qPrintable(stacks));
    }

    void theSpeedscopeExportPassesItsSchemaAndNests()
    {
        QVERIFY(readBack("speedscope").toArray().contains("Main/Unit.Fight/Unit.Volley/Unit.Hit"));
    }

    void csvIsWellFormedAndRunsNoFormula()
    {
        const QJsonArray rows = readBack("csv").toArray();
        QCOMPARE(rows.size(), m_game->state(m_fight)["retained_calls"].toInt());
        QVERIFY(textOf(rows).contains(R"(amount: 10; cause: =cmd|\"fire\"; from: (0, -1, 0); mood: Angry)"));
        QCOMPARE(readBack("statistics_csv")[0]["method"], "Unit.Fight");

        TracedGame echoing;
        const QString trace = echoing.trace("Witness.Echo");
        for (const char* text : {"=1+1", "+1+1", "-1+1", "@SUM(A1)", "\t=1", "-2.5"})
            echoing.invoke("Witness.Echo", {text});
        echoing.stop(trace);
        const QByteArray csv = readFile(echoing.call("export_capture", {{"format", "csv"}})["path"].toString());
        for (const char* cell : {"\"'=1+1\"", "\"'+1+1\"", "\"'-1+1\"", "\"'@SUM(A1)\"", "\"'\t=1\"", "\"-2.5\""})
            QVERIFY2(csv.contains(cell), csv.constData());
    }

    void graphvizReadsTheDotAndTheSvgIsXml()
    {
        const QByteArray plain = outputOf("dot", {"-Tplain", exported("dot")});
        QVERIFY2(plain.count("\nedge ") == 6 && plain.contains("Unit.Volley"), plain.constData());
        QXmlStreamReader svg(readFile(exported("svg")));
        QString text;
        while (!svg.atEnd())
            text += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : u"";
        QVERIFY(!svg.hasError());
        QVERIFY(text.contains("Unit.Volley"));
    }
};

int main(int count, char** arguments)
{
    return runTest<CapturesTest>(count, arguments);
}

#include "captures_test.moc"
