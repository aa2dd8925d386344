// The package as the build leaves it, its use of Unity's API, and its line in a project's manifest.

#include "tests/demo/unity_api.h"
#include "tests/support/editor_project.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

#include <rapidcheck.h>

using namespace playscope::test;

namespace {

const QString kName = "com.playscope.editor";

QString packageFolder()
{
    return builtFile("share/playscope/packages/" + kName);
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QStringList filesUnder(const QString& folder, const QStringList& patterns, QDir::Filters filters = QDir::Files)
{
    QStringList files;
    for (QDirIterator each(folder, patterns, filters, QDirIterator::Subdirectories); each.hasNext();)
        files << each.next();
    files.sort();
    return files;
}

/// Its output, and whether it succeeded.
std::pair<QString, bool> runToEnd(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    const bool succeeded = process.waitForFinished(120000) && process.exitCode() == 0;
    return {QString::fromUtf8(process.readAll()), succeeded};
}

/// Those of a release such as 6000.3.
QStringList definesOf(const QString& release)
{
    QStringList defines{"UNITY_EDITOR", "UNITY_EDITOR_LINUX"};
    for (QString each : {"2021.3", "2022.1", "2022.2", "2022.3", "2023.1", "2023.2", "6000.0", "6000.1", "6000.2",
                         "6000.3", "6000.4", "6000.5", "6000.6", "6000.7"}) {
        if (each <= release)
            defines << "UNITY_" + each.replace(u'.', u'_') + "_OR_NEWER";
    }
    return defines;
}

/// The table lacks these types. Each member was looked up in UnityCsReference, at the last tag of each release.
const QStringList kCheckedInTheSource{
    "UnityEditor.BuildOptions",
    "UnityEditor.BuildPlayerOptions",
    "UnityEditor.BuildPlayerOptions.locationPathName",
    "UnityEditor.BuildPlayerOptions.options",
    "UnityEditor.BuildPlayerOptions.scenes",
    "UnityEditor.BuildPlayerOptions.target",
    "UnityEditor.BuildPlayerOptions.targetGroup",
    "UnityEditor.Handles",
    "UnityEditor.Handles.GetMainGameViewSize",
    "UnityEditor.InitializeOnLoadAttribute",
    "UnityEditor.InitializeOnLoadAttribute..ctor",
    "UnityEditor.SceneAsset",
    "UnityEditor.MPE.ProcessLevel",
    "UnityEditor.MPE.ProcessLevel.Secondary",
    "UnityEditor.MPE.ProcessService",
    "UnityEditor.MPE.ProcessService.level",
    "UnityEngine.GUIContent",
    "UnityEngine.GUIContent.text",
    "UnityEngine.Scripting.PreserveAttribute",
    "UnityEngine.Scripting.PreserveAttribute..ctor",
};

/// Whether a row of ApiDump is public in `release`, and not obsolete there. The table has no delegates or operators.
bool isUsable(const UnityApi& api, const QString& row, const QString& release)
{
    const QStringList cells = row.split(u'\t');
    const QString& kind = cells[1];
    if (kCheckedInTheSource.contains(cells[2].isEmpty() ? cells[0] : cells[0] + u'.' + cells[2]))
        return true;
    if (cells[2].isEmpty() || kind == "operator" || kind == "indexer")
        return kind == "delegate" || api.hasType(cells[0]);
    const QList<UnityMember> candidates = api.find(cells[0], kind, cells[2]);
    // The table leaves out a constructor that the compiler writes.
    if (candidates.isEmpty() && kind == "ctor" && cells[3] == "()")
        return api.hasType(cells[0]);
    const QString signature = UnityApi::normalise(cells[3]);
    return std::ranges::any_of(candidates, [&](const UnityMember& member) {
        const bool isCurrent = member.versions.contains(release) || member.versions.contains("test-framework");
        // The members of an interface or an enum have no modifiers, and the stand-in may leave out a setter.
        const bool isPublic = member.isPublic() || member.modifiers.isEmpty();
        const bool fits = kind == "enum" || signature == member.signature ||
                          signature == QString(member.signature).replace("{get;set}", "{get}");
        return isCurrent && isPublic && fits && member.isStatic() == !cells[4].isEmpty();
    });
}

} // namespace

class PackageFilesTest : public QObject {
    Q_OBJECT

    Sandbox m_sandbox;

    CommandResult editor(const QStringList& arguments) { return m_sandbox.run(QStringList{"editor"} + arguments); }

    static QString entryIn(const EditorProject& project)
    {
        QByteArray text = project.read("Packages/manifest.json");
        text.replace("\xEF\xBB\xBF", "");
        return QJsonDocument::fromJson(text)["dependencies"][kName].toString();
    }

private slots:
    void everyFileAndFolderHasAMetaWithAGuidOfItsOwn()
    {
        QSet<QByteArray> guids;
        const QStringList paths = filesUnder(packageFolder(), {}, QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot);
        for (const QString& path : paths) {
            if (path.endsWith(".meta")) {
                QVERIFY2(paths.contains(path.chopped(5)), qPrintable(path));
                continue;
            }
            const QByteArray meta = contentsOf(path + ".meta");
            QVERIFY2(meta.startsWith("fileFormatVersion: 2\nguid: "), qPrintable(path));
            QCOMPARE(meta.contains("folderAsset: yes"), QFileInfo(path).isDir());
            guids << meta.mid(27, 32);
        }
        QCOMPARE(guids.size() * 2, paths.size());
        // Projects keep these, so they never change.
        QVERIFY(contentsOf(packageFolder() + "/Plugins/Editor/Linux/x86_64/libplayscope-agent.so.meta")
                    .contains("guid: a6a7ed5961c2e5160a7f723333752a42\n"));
    }

    void eachLibraryIsForTheEditorOfOneSystem()
    {
        const QStringList libraries = filesUnder(packageFolder(), {"*.so", "*.dll", "*.dylib"});
        QVERIFY(!libraries.isEmpty());
        for (const QString& library : libraries) {
            const QByteArray meta = contentsOf(library + ".meta");
            const char* system = library.endsWith(".so") ? "Linux" : (library.endsWith(".dll") ? "Windows" : "OSX");
            QVERIFY2(meta.contains(QByteArray("OS: ") + system + '\n'), meta);
            QVERIFY(meta.contains("Editor: Editor\n    second:\n      enabled: 1\n"));
            QCOMPARE(meta.count("enabled: 1"), 1);
            // Hazard 39: none is a managed assembly, which could clash with one of the project's.
            QVERIFY2(QFileInfo(library).fileName().contains("playscope-agent."), qPrintable(library));
        }
    }

    void hazard19_usesOnlyWhatEachReleaseHas_data()
    {
        QTest::addColumn<QString>("shape");
        for (const char* release : {"2021.3", "2022.3", "6000.0"})
            QTest::newRow(release) << "Managed";
        for (const char* release : {"6000.3", "6000.7"})
            QTest::newRow(release) << "Managed-6000.7";
    }

    void hazard19_usesOnlyWhatEachReleaseHas()
    {
        QFETCH(QString, shape);
        const QString release = QTest::currentDataTag();
        const QTemporaryDir output;
        QStringList references = filesUnder(builtFile("share/playscope/demo/" + shape), {"Unity*.dll", "nunit*.dll"});

        // An assembly of ours refers only to those that have fewer references.
        QMultiMap<qsizetype, QString> definitions;
        for (const QString& file : filesUnder(packageFolder(), {"*.asmdef"}))
            definitions.insert(QJsonDocument::fromJson(contentsOf(file))["references"].toArray().size(), file);
        QStringList rows;
        for (const QString& file : std::as_const(definitions)) {
            const QString folder = QFileInfo(file).path();
            const QString assembly = output.filePath(QFileInfo(file).completeBaseName() + ".dll");
            const QStringList sources = filesUnder(folder, {"*.cs"});
            QVERIFY2(!sources.isEmpty(), qPrintable(file + " has no script, for which Unity warns"));
            const QStringList defines = definesOf(release) << "PLAYSCOPE_TEST_FRAMEWORK" << "PLAYSCOPE_UGUI";
            const auto [messages, compiles] =
                runToEnd("mcs", QStringList{"-target:library", "-langversion:7", "-warnaserror", "-out:" + assembly,
                                            "-define:" + defines.join(u';'), "-r:" + references.join(u',')} +
                                    sources);
            QVERIFY2(compiles, qPrintable(messages));
            const auto [used, dumps] =
                runToEnd("mono", QStringList{PLAYSCOPE_USED_MEMBERS, assembly, folder} + references);
            QVERIFY2(dumps, qPrintable(used));
            rows << used.split(u'\n', Qt::SkipEmptyParts);
            references << assembly;
        }
        rows.removeDuplicates();

        static const std::optional<UnityApi> api = UnityApi::load();
        if (!api)
            QSKIP("It compiles, and api.tsv is not in the folder PLAYSCOPE_TEST_UNITY_FACTS");
        qInfo() << rows.size() << "types and members are used";
        QVERIFY(rows.size() > 100);
        rows.removeIf([&](const QString& row) { return isUsable(*api, row, release); });
        for (const QString& row : std::as_const(rows))
            qWarning().noquote() << row;
        QCOMPARE(rows.size(), 0);
        QCOMPARE(isUsable(*api, "UnityEngine.Object\tmethod\tGetInstanceID\tint()\t", release), release != "6000.7");
        QVERIFY(!isUsable(*api, "UnityEngine.GameObject\tmethod\tSetActive\tvoid(int)\t", release));
    }

    void installAndUninstallLeaveEveryOtherByte()
    {
        const EditorProject project(m_sandbox, "Größe 项目");
        qputenv("RC_PARAMS", "seed=7 max_success=25");
        QVERIFY(rc::check([&] {
            const QByteArray end = *rc::gen::element("\n", "\r\n", "");
            const QByteArray step = end.isEmpty() ? "" : *rc::gen::element("  ", "    ", "\t");
            QByteArrayList entries;
            for (int count = *rc::gen::inRange(1, 4); count > 0; --count)
                entries << step + step + "\"com.unity.p" + QByteArray::number(count) + "\": \"1.0.0\"";
            const QByteArray other = *rc::gen::element("", "\"testables\": [\"com.playscope.editor\"],");
            const QByteArray before = *rc::gen::element("", "\xEF\xBB\xBF") + ("{" + end + step + other) +
                                      "\"dependencies\": {" + end + entries.join("," + end) + end + step + "}" + end +
                                      "}" + *rc::gen::element("", "\n", "\n\n");
            project.write("Packages/manifest.json", before);

            RC_ASSERT(editor({"install", project.path()}).status == 0);
            RC_ASSERT(entryIn(project).toStdString() ==
                      "file:" + QFileInfo(packageFolder()).canonicalFilePath().toStdString());
            QByteArrayList lines = project.read("Packages/manifest.json").split('\n');
            lines.removeIf([](const QByteArray& line) { return line.contains("file:"); });
            RC_ASSERT(end.isEmpty() || lines == before.split('\n'));
            RC_ASSERT(editor({"uninstall", project.path("Assets")}).status == 0);
            RC_ASSERT(project.read("Packages/manifest.json").toStdString() == before.toStdString());
        }));
    }

    void aManifestWithoutDependenciesComesBackToo()
    {
        const EditorProject project(m_sandbox, "Bare");
        for (const QByteArray before : {"{}", "{}\n", "{\"dependencies\": {}}", "{\"dependencies\":{}}",
                                        "{\"testables\": []}", "{\r\n\t\"testables\": []\r\n}\r\n"}) {
            project.write("Packages/manifest.json", before);
            QCOMPARE(editor({"install", project.path()}).status, 0);
            QVERIFY(entryIn(project).startsWith("file:"));
            QCOMPARE(editor({"uninstall", project.path()}).status, 0);
            QCOMPARE(project.read("Packages/manifest.json"), before);
        }
    }

    void aBrokenManifestIsLeftAlone_data()
    {
        QTest::addColumn<QByteArray>("manifest");
        QTest::addColumn<QByteArray>("cause");
        const auto row = [](const char* name, const QByteArray& manifest, const QByteArray& cause) {
            QTest::newRow(name) << manifest << cause;
        };
        row("cut short", "{\n\"dependencies\": {\n\"a\": \"1\"", "line 3");
        row("merge conflict", "{\n<<<<<<< HEAD\n}", "line 2");
        row("spare comma", "{\"dependencies\": {\"a\": \"1\",}}", "spare comma");
        row("empty", "", "it is empty");
        row("no object", "{\"dependencies\": []}", "is not an object");
        row("twice", "{\"dependencies\": {}, \"dependencies\": {}}", "twice");
        row("not a string", "{\"dependencies\": {\"com.playscope.editor\": 1}}", "is not a string");
        row("UTF-16", QByteArray("\xFF\xFE{\0}\0", 6), "UTF-16");
    }

    void aBrokenManifestIsLeftAlone()
    {
        QFETCH(QByteArray, manifest);
        QFETCH(QByteArray, cause);
        const EditorProject project(m_sandbox, "Broken");
        project.write("Packages/manifest.json", manifest);
        for (const char* command : {"install", "uninstall"}) {
            const CommandResult result = editor({command, project.path()});
            QCOMPARE(result.status, 1);
            QVERIFY2(result.errors.contains(cause) && result.errors.contains("was left as it is"), result.errors);
            QCOMPARE(project.read("Packages/manifest.json"), manifest);
        }
    }

    void installsFromAFolderOrAtATag()
    {
        const EditorProject project(m_sandbox, "Sources");
        const auto installed = [&](const QStringList& options) {
            const CommandResult result = editor(QStringList{"install", project.path()} + options);
            return result.status == 0 ? entryIn(project) : QString::fromUtf8(result.errors);
        };
        const QString version =
            QJsonDocument::fromJson(contentsOf(packageFolder() + "/package.json"))["version"].toString();
        QCOMPARE(installed({"--git", "https://example.com/p.git"}), "https://example.com/p.git#v" + version);
        QCOMPARE(installed({"--git", "https://example.com/p?path=/e", "--tag", "r2"}),
                 "git+https://example.com/p?path=/e#r2");
        QCOMPARE(installed({"--git", "git@example.com:me/p.git", "--tag", "r2"}), "git@example.com:me/p.git#r2");
        QVERIFY(installed({"--git", "https://me:secret@example.com/p.git"}).contains("password"));
        QVERIFY(installed({"--git", "https://example.com/p.git#main"}).contains("--tag"));
        QVERIFY(installed({"--tag", "r2"}).contains("--git"));
        QVERIFY(installed({"--from", project.path("Assets")}).contains("is not the package"));

        project.write("Tools/Ours/package.json", R"({"name": "com.playscope.editor", "version": "0.0.1"})");
        QCOMPARE(installed({"--from", project.path("Tools/Ours")}), "file:../Tools/Ours");
        QVERIFY(m_sandbox.run({"doctor", project.path()}).output.contains("is of release \"0.0.1\""));
        QVERIFY(editor({"install", project.path()}).output.contains("restart the Editor"));
        QVERIFY(editor({"install", project.path()}).output.contains("already"));
        QVERIFY(m_sandbox.run({"doctor", project.path()}).output.contains("The project has the package"));

        QVERIFY(editor({"install", m_sandbox.home()}).errors.contains("is not a Unity project"));
        project.remove("Packages/manifest.json");
        QVERIFY(installed({}).contains("Open the project in Unity once"));
    }
};

QTEST_GUILESS_MAIN(PackageFilesTest)
#include "files_test.moc"
