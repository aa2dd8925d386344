#include "agent-dll/engine/fallback_table.h"
#include "agent-dll/runtime/il2cpp/il2cpp_api.h"
#include "agent-dll/runtime/mono/mono_api.h"
#include "agent-dll/tools/handlers.h"
#include "tests/agent/lab.h"
#include "tests/demo/unity_api.h"
#include "tests/support/sanitizers.h"

#include <QDir>

#include <map>

using namespace playscope;
using namespace playscope::test;
using agent::BindingRow;

namespace {

QString outputOf(const QString& program, const QStringList& arguments)
{
    QProcess process;
    process.start(program, arguments);
    process.waitForFinished();
    return process.readAllStandardOutput();
}

QString text(std::string_view view)
{
    return QString::fromUtf8(view.data(), static_cast<qsizetype>(view.size()));
}

/// The releases that have this row's member, with its signature.
QStringList releasesWith(const UnityApi& api, const BindingRow& row)
{
    const bool isAccessor = row.kind == BindingRow::Kind::Getter || row.kind == BindingRow::Kind::Setter;
    const QString kind = isAccessor ? "property" : (row.kind == BindingRow::Kind::Field ? "field" : "method");
    const QString result = text(row.result);
    QStringList releases;
    for (const UnityMember& member : api.find(text(row.type), kind, text(row.member))) {
        const bool fits =
            isAccessor ? member.signature.startsWith(result + u'{') &&
                             member.signature.contains(row.kind == BindingRow::Kind::Getter ? "get" : "set}")
                       : member.signature == (kind == "field" ? result : result + u'(' + text(row.parameters) + u')');
        if (fits && member.isStatic() == (row.owner == BindingRow::Owner::Static))
            releases += member.versions;
    }
    return releases.replaceInStrings("!", "");
}

/// The releases that declare this internal call, with as many parameters.
QStringList releasesWith(const UnityApi& api, const agent::InternalCall& call)
{
    const QString type = text(call.name).section("::", 0, 0);
    const QString name = text(call.name).section("::", 1);
    const bool isAccessor = name.startsWith("get_") || name.startsWith("set_");
    QStringList releases;
    for (const UnityMember& member :
         api.find(type, isAccessor ? "property" : "method", isAccessor ? name.mid(4) : name)) {
        const qsizetype declared =
            isAccessor ? name.startsWith("set_") : member.signature.count(u',') + !member.signature.endsWith("()");
        if (member.modifiers.contains(u"extern") && declared + !member.isStatic() == std::ssize(call.parameters))
            releases += member.versions;
    }
    return releases.replaceInStrings("!", "");
}

const QStringList kReleases{"2019.4", "2021.3", "2022.3", "6000.0", "6000.3", "6000.7"};

} // namespace

class LibraryTest : public QObject {
    Q_OBJECT

private slots:
    void theAgentAndTheLoaderExportOnlyTheirEntryPoints()
    {
        const auto exportsOf = [](const char* library) {
            return outputOf("nm",
                            {"--dynamic", "--defined-only", "--just-symbols", builtFile("lib/playscope/") + library})
                .split(u'\n', Qt::SkipEmptyParts);
        };
        const QStringList entryPoints = exportsOf("libplayscope-agent.so");
        QVERIFY(entryPoints.contains("playscope_agent_start"));
        for (const QString& name : entryPoints)
            QVERIFY2(name.startsWith("playscope_agent_"), qPrintable(name));
        QCOMPARE(exportsOf("libplayscope-loader.so"), QStringList{"playscope_loader_attach"});
    }

    void neitherBindsToTheGamesCppRuntimeOrToMono()
    {
        if (kIsSanitized)
            QSKIP("A sanitized agent shares the program's C++ runtime.");
        for (const char* library : {"libplayscope-agent.so", "libplayscope-loader.so"}) {
            const QString file = builtFile("lib/playscope/") + library;
            const QStringList needed = outputOf("readelf", {"--dynamic", file}).split(u'\n').filter("NEEDED");
            QVERIFY(!needed.isEmpty());
            QCOMPARE(needed.filter(QRegularExpression(R"(\[(libc|libm|ld-linux[-\w]*)\.so)")), needed);
            const QStringList imports =
                outputOf("nm", {"--dynamic", "--undefined-only", "--just-symbols", file}).split(u'\n');
            QCOMPARE(imports.filter(QRegularExpression("^(_Z(?!GTt)|_Unwind|__gxx|mono_)")), QStringList());
        }
    }

    void eachRequiredMonoFunctionIsOneThatUnityExports_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("2018.3") << "exports-mono-2018.3.1.txt";
        QTest::newRow("2020.3") << "exports-mono-2020.3.46.txt";
    }

    void eachRequiredMonoFunctionIsOneThatUnityExports()
    {
        QFETCH(QString, file);
        QFile list(qEnvironmentVariable("PLAYSCOPE_TEST_UNITY_FACTS") + u'/' + file);
        if (!list.open(QFile::ReadOnly))
            QSKIP("The list of Unity's exports is not there.");
        QByteArrayList exports = list.readAll().split('\n');
        const auto load = [&] {
            return agent::mono::Api::load(
                [&](const char* name) { return exports.contains(name) ? static_cast<void*>(&list) : nullptr; });
        };
        const auto api = load();
        QVERIFY2(api.has_value(), api ? "" : api.error().message.c_str());
        QVERIFY(!api->hasWideHandles);

        exports += {"mono_gchandle_free_v2", "mono_gchandle_get_target_v2", "mono_gchandle_new_v2",
                    "mono_gchandle_new_weakref_v2"};
        QVERIFY(load()->hasWideHandles);
        exports.removeOne("mono_runtime_invoke");
        VERIFY_HAS(load().error().message, "lacks mono_runtime_invoke.");
    }

    void eachRequiredIl2cppFunctionIsOneThatUnityExports()
    {
        QFile list(qEnvironmentVariable("PLAYSCOPE_TEST_UNITY_FACTS") + "/exports-il2cpp-2021.3.45.txt");
        if (!list.open(QFile::ReadOnly))
            QSKIP("The list of Unity's exports is not there.");
        QByteArrayList exports = list.readAll().split('\n');
        const auto load = [&] {
            return agent::il2cpp::Exports::load(
                [&](const char* name) { return exports.contains(name) ? static_cast<void*>(&list) : nullptr; });
        };
        // Releases before 2021 lack it.
        QVERIFY(exports.removeOne("il2cpp_class_is_inited"));
        const auto api = load();
        QVERIFY2(api.has_value(), api ? "" : api.error().message.c_str());
        exports.removeOne("il2cpp_runtime_invoke");
        VERIFY_HAS(load().error().message, "lacks il2cpp_runtime_invoke.");
    }

    void eachBindingExistsInEachUnityRelease()
    {
        const std::optional<UnityApi> api = UnityApi::load();
        if (!api)
            QSKIP("api.tsv is not there.");
        std::vector<QStringList> covered(agent::kEditorBindingCount);
        std::vector rows(agent::bindingTable().begin(), agent::bindingTable().end());
        rows.insert(rows.end(), agent::editorBindingTable().begin(), agent::editorBindingTable().end());
        for (const BindingRow& row : rows) {
            const QStringList releases = releasesWith(*api, row);
            QVERIFY2(!releases.isEmpty(), qPrintable(text(row.type) + u'.' + text(row.member)));
            covered[static_cast<std::size_t>(row.binding)] += releases;
        }
        for (std::size_t binding = 0; binding < covered.size(); ++binding) {
            for (const QString& release : kReleases)
                QVERIFY2(covered[binding].contains(release),
                         qPrintable(QString("binding %1 in %2").arg(binding).arg(release)));
        }

        using agent::EngineCalls;
        const std::string type = std::string(EngineCalls::kNamespace) + "." + EngineCalls::kClass;
        for (const char* method : {EngineCalls::kStart, EngineCalls::kFrame})
            QCOMPARE(
                releasesWith(*api, {{}, type, BindingRow::Owner::Static, BindingRow::Kind::Method, method, "void"}),
                kReleases);
        QCOMPARE(releasesWith(
                     *api, {{}, type, BindingRow::Owner::Static, BindingRow::Kind::Method, EngineCalls::kFrame, "int"}),
                 QStringList());
    }

    void eachBindingHasAnInternalCallInEachUnityRelease()
    {
        const std::optional<UnityApi> api = UnityApi::load();
        if (!api)
            QSKIP("api.tsv is not there.");
        std::vector<QStringList> covered(agent::kBindingCount);
        for (const agent::FallbackRow& row : agent::fallbackTable()) {
            for (const QString& release : releasesWith(*api, row.call)) {
                if (row.helper.name.empty() || releasesWith(*api, row.helper).contains(release))
                    covered[static_cast<std::size_t>(row.binding)] += release;
            }
        }
        QStringList gaps;
        for (std::size_t binding = 0; binding < covered.size(); ++binding) {
            QStringList missing = kReleases;
            missing.removeIf([&](const QString& release) { return covered[binding].contains(release); });
            const std::string_view member = agent::firstRowOf(static_cast<agent::Binding>(binding)).member;
            if (!missing.isEmpty())
                gaps += text(member) + u' ' + (missing == kReleases ? "always" : missing.join(u' '));
        }
        // Stripping keeps the first and the last, and the roots can also be found by a search.
        QCOMPARE(gaps, (QStringList{"m_CachedPtr always", "GetRootGameObjects 6000.7", "CallLogCallback always"}));
    }

    void hazard36_aMonoGameWithAStrippedCoreLibraryLoadsAndSaysWhatIsMissing()
    {
        Sandbox sandbox;
        const QString root = sandbox.home() + "/game";
        QVERIFY(QDir().mkpath(root));
        outputOf(
            "sh",
            {"-c",
             R"(cd "$0" && cp -r --parents bin/playscope-demo lib/playscope/demo share/playscope/demo/Managed "$1")",
             builtFile("."), root});
        // With another name in its metadata, the method is as good as gone.
        QFile original("/usr/lib/mono/4.5/mscorlib.dll");
        QFile stripped(root + "/share/playscope/demo/Managed/mscorlib.dll");
        QVERIFY(original.open(QFile::ReadOnly) && stripped.open(QFile::WriteOnly));
        stripped.write(original.readAll().replace("RunClassConstructor", "RunClassConstructo_"));
        stripped.close();

        sandbox.run({"permissions", "preset", "full"});
        QVERIFY(!sandbox.launch({root + "/bin/playscope-demo", "--headless"}).id.isEmpty());
        ToolClient client(sandbox, "client");
        Json library = itemWith(client.call("get_capabilities")["capabilities"], "capability_id", "core_library");
        COMPARE_JSON(Json({library["status"], library["dependency"]}),
                     R"(["degraded", "System.Runtime.CompilerServices.RuntimeHelpers.RunClassConstructor"])"_json);
        VERIFY_HAS(client.call("invoke_method", {{"type", "Firefly.Pickup"}, {"method", ".cctor"}}),
                   "RunClassConstructor");
        QVERIFY(client.call("hierarchy_search")["scanned"] > 0);
    }

    void eachAgentToolHasOneHandlerAndEachHandlerATool()
    {
        std::map<std::string_view, int> surplus;
        for (const ToolDeclaration& tool : toolCatalog())
            surplus[tool.name] += tool.runsIn == ToolDeclaration::Side::Agent ? 1 : 0;
        for (const agent::Handler& handler : agent::allHandlers())
            --surplus[handler.name];
        for (const auto& [name, count] : surplus)
            QVERIFY2(count == 0, qPrintable(text(name) + (count > 0 ? " has no handler" : " has a handler too many")));
    }

    void theLoaderDoesNothingInAnyOtherProgram()
    {
        Sandbox sandbox;
        const CommandResult result =
            sandbox.run({"launch", "--", "sh", "-c", "grep -c playscope-agent /proc/$$/maps; exit 7"});
        QCOMPARE(result.status, 7);
        QCOMPARE(result.output + result.errors, "0\n");
    }

    void anInstallationWorksFromAPathWithSpacesAndBehindAScript()
    {
        Sandbox sandbox;
        const QString root = sandbox.home() + "/My Tools Á 日本";
        QVERIFY(QDir().mkpath(root + "/bin") && QDir().mkpath(root + "/lib/playscope"));
        for (const char* file :
             {"bin/playscope", "lib/playscope/libplayscope-agent.so", "lib/playscope/libplayscope-loader.so"})
            QVERIFY(QFile::copy(builtFile(file), root + u'/' + file));
        sandbox.start(root + "/bin/playscope",
                      {"launch", "--", "sh", "-c", R"(cd / && exec "$0" --headless)", builtFile("bin/playscope-demo")});
        QVERIFY(waitUntil([&] { return sandbox.targets().at(0)["state"] == "ready"; }));
    }

    void aGameRunsOnWhenTheAgentCannotStart()
    {
        Sandbox sandbox;
        const CommandResult result = sandbox.run({"launch", "--", "env", "PLAYSCOPE_HOME=/dev/null/home",
                                                  builtFile("bin/playscope-demo"), "--headless", "--frames", "5"});
        QCOMPARE(result.status, 0);
        QVERIFY2(result.errors.contains("runs without the agent") && result.errors.contains("/dev/null"),
                 result.errors);
        QVERIFY(result.output.contains("Entered Arena"));
    }
};

QTEST_GUILESS_MAIN(LibraryTest)
#include "library_test.moc"
