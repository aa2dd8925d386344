// js_eval through the real gateway, on Mono and on the IL2CPP double.

#include "tests/gateway/support/link_peers.h"
#include "tests/il2cpp/double_game.h"
#include "tests/script/scripted_game.h"

#include <sys/resource.h>

using namespace playscope;
using namespace playscope::test;

namespace {

struct Example {
    const char* name;
    const char* code;
    /// The value as JSON, or an error's code and a part of its message.
    const char* expected;
};

// clang-format off
const Example kValues[] = {
    {"numbers", "return [hero.health, hero.speed, hero.odd, hero.letter, hero.maybe, hero.secret]", "[10,0.1,\"NaN\",65,null,\"kept\"]"},
    {"64 bits", "const g = hero.gold; hero.gold = g + 2n; const r = [typeof g, hero.gold, hero.most]; hero.gold = g; return r",
     "[\"bigint\",\"9007199254740995\",\"18446744073709551615\"]"},
    {"enums", "return [hero.mood, hero.mood === S.Mood.Merry, S.Mood[4], CS.System.Enum.GetNames(puer.$typeof(S.Mood))]",
     "[4,true,\"Merry\",[\"Calm\",\"Merry\"]]"},
    {"constructors", "const i = new S.Item('gem'); i.count += 2; return [i.Name, `${i}`, i instanceof S.Item, i instanceof S.INamed, i instanceof S.Bag]",
     "[\"gem\",\"3 gem\",true,true,false]"},
    {"identity", "return [U.GameObject.Find('Hero') === hero.gameObject, U.GameObject.Find('None'), hero.nothing === undefined]", "[true,null,true]"},
    {"typeof", "const h = U.GameObject.Find('Hero').GetComponent(puer.$typeof(S.Hero)); return [h === hero, h.GetType().FullName, h.GetType().BaseType.Name, S.Lab.Kind().Name]",
     "[true,\"Scripted.Hero\",\"MonoBehaviour\",\"List`1\"]"},
    {"operators", "const v = U.Vector3.op_Multiply(U.Vector3.op_Addition(new U.Vector3(1, 2, 3), U.Vector3.one), 2); return [v, new U.Vector3(3, 4, 0).magnitude, new U.Vector3()]",
     "[{\"x\":4,\"y\":6,\"z\":8},5,{\"x\":0,\"y\":0,\"z\":0}]"},
    {"structs are copies", "const t = hero.transform, p = t.position; p.x = 5; const before = t.position.x; t.position = p; const after = t.position.x; t.position = {x: 0}; "
     "const l = hero.label; l.Grow(); l.size += 1; hero.boxed.size = 0; return [before, after, l.size, hero.label.size, hero.boxed.size]", "[0,5,3,1,7]"},
    {"a method changes its struct", "const v = new U.Vector3(0, 2, 0); v.Normalize(); return v.y", "1"},
    {"arrays", "const a = CS.System.Array.CreateInstance(puer.$typeof(CS.System.Int32), 2); a.set_Item(0, 7); a[1] = 8; return [a.Length, [...a], hero.scores.get_Item(2), hero.grid.get_Item(1, 0)]",
     "[2,[7,8],3,3]"},
    {"lists", "return [hero.items.Count, hero.items.get_Item(1).count, [...hero.items].map(i => i.Name), [...hero.prices], hero.prices.get_Item('sword'), [...new S.Bag()]]",
     "[2,20,[\"sword\",\"arrow\"],[{\"Key\":\"sword\",\"Value\":5}],5,[3,5]]"},
    {"overloads", "return [1, 1.5, 1n, 2 ** 40, 'a', true, new U.Vector3(), {x: 1, y: 2}, hero, hero.gameObject, hero.items].map(v => S.Lab.Pick(v)).join()",
     "\"int,float,long,long,string,bool,vector3,vector2,component,unity,object\""},
    {"optional", "return [S.Lab.Greet(), S.Lab.Greet('I', S.Mood.Calm), S.Lab.Greet(undefined, 'Calm', 3), S.Lab.Whole(-2.9)]", "[\"youMerry2\",\"ICalm2\",\"youCalm3\",-2]"},
    {"params", "return [S.Lab.Join('-'), S.Lab.Join('-', 1, 'b', true), S.Lab.Join('+', [1, 2]), S.Lab.Total([new S.Item('a'), null])]", "[\"\",\"1-b-True\",\"1+2\",2]"},
    {"ref and out", "const half = puer.$ref(), note = puer.$ref('a'), price = puer.$ref(0); S.Lab.Split(9, half, note); hero.prices.TryGetValue('sword', price); return [half, note, price].map(puer.$unref)",
     "[4,\"a!\",5]"},
    {"nested and static", "return [S.Item.Tag.Longest, S.Lazy.answer, CS.System.String.Empty, CS.System.Int32.MaxValue, require('csharp') === CS]", "[12,42,\"\",2147483647,true]"},
    {"generic types", "const List = puer.$generic(CS.System.Collections.Generic.List$1, CS.System.Int32), l = new List(); l.Add(4); l.Add(5); l.set_Item(0, 3); return [...l]", "[3,5]"},
    {"generic methods", "const get = puer.$genericMethod(U.GameObject, 'GetComponent', S.Hero); return [get.call(hero.gameObject) === hero, puer.$genericMethod(S.Lab, 'Echo', CS.System.Int64)(3)]", "[true,3]"},
    {"extension methods", "puer.$extension(S.Item, S.ItemExtensions); return new S.Item('a', 4).Doubled()", "8"},
    {"tasks", "await new Promise(r => setTimeout(r, 1)); return [await puer.$promise(S.Lab.Later(1)), await S.Lab.Later(2), await S.Lab.Pause()]", "[2,3,null]"},
    {"a returned promise", "return Promise.resolve(1).then(n => n + 1)", "2"},
    {"bulk", "const rows = playscope.read(S.Lab.Crowd(9000), ['count', 'Name', 'next.count']); return [rows.length, rows[8999], playscope.read([hero, null], 'transform.position.y')]",
     "[9000,[8999,\"n\",null],[0,null]]"},
    {"children", "const a = new U.GameObject('a'), b = new U.GameObject('b'); b.transform.SetParent(a.transform); return [...a.transform].map(t => t.name)", "[\"b\"]"},
    {"__unity_mcp", "const m = __unity_mcp; m.setStatic('Scripted.Lab', 'level', 3); return [m.typeExists('Scripted.Item+Tag'), m.typeExists('No.Such'), m.getStatic('Scripted.Lab', 'level'), "
     "m.getStaticPath('Scripted.Lab', 'hero.items.length'), m.getStaticPath('Scripted.Lab', 'hero.items[1].Name'), m.getStaticPath('Scripted.Lab', 'hero.items[5].Name'), "
     "m.invokeStatic('Scripted.Lab', 'Pick', m.getStatic('UnityEngine.Vector3', 'up')), m.invokeStatic('Scripted.Lab', 'Feeling').stringValue, m.getStatic('Scripted.Lab', 'hero').kind]",
     "[true,false,3,2,\"arrow\",null,\"vector3\",\"Merry\",\"unityObject\"]"},
    {"a caught exception", "try { S.Lab.Throw(); } catch (e) { return [e.code, e.message.includes('No luck')]; }", "[\"invocation_failed\",true]"},
};

const Example kFailures[] = {
    {"syntax", "\n\nlet = = 1", "script_failed: At line 3: SyntaxError"},
    {"a throw", "function f() {\nthrow new Error('no');\n}\nf();", "script_failed: At line 2: Error: no\n  called from line 4"},
    {"the game throws", "\nS.Lab.Throw()", "invocation_failed: At line 2: Lab.Throw threw System.InvalidOperationException: No luck."},
    {"a task throws", "\nawait puer.$promise(S.Lab.Later(-1))", "invocation_failed: At line 2: The task threw System.ArgumentException: Too small."},
    {"a misspelt type", "U.GameObjct.Find('a')", "script_failed: CS.UnityEngine.GameObjct"},
    {"a misspelt method", "hero.Heal()", "script_failed: Scripted.Hero has no member 'Heal'"},
    {"a misspelt write", "hero.helth = 1", "member_not_found: helth"},
    {"a misspelt path", "playscope.read([hero], 'helth')", "member_not_found: helth"},
    {"a wrong value", "hero.health = 2 ** 31", "invalid_value: not a valid Int32"},
    {"readonly", "hero.born = 2", "member_not_writable: readonly"},
    {"no overload", "S.Lab.Whole('x')", "invalid_arguments: Int32 Lab.Whole(Int32 value)"},
    {"a callback", "hero.callback = () => 1", "script_failed: cannot be passed to the game"},
    {"a component", "new S.Hero()", "method_unavailable: Unity makes components itself"},
    {"destroyed", "const g = new U.GameObject('g'); U.Object.DestroyImmediate(g); if (g.Equals(null)) g.name", "reference_expired: destroyed"},
    {"never settled", "await new Promise(() => {})", "script_failed: nothing will settle"},
    {"a timer throws", "setTimeout(() => {\nthrow new Error('late'); }); await playscope.sleep(50000)", "script_failed: At line 2: Error: late"},
    {"recursion", "function f() { return f() + 1; } f()", "script_failed: stack overflow"},
    {"memory", "const all = []; for (;;) all.push(new Uint8Array(1 << 20));", "script_failed: 64 MiB"},
    {"memory in crumbs", "globalThis.all = null; for (;;) all = {all};", "script_failed: 64 MiB"},
    {"a huge result", "return 'x'.repeat(100000)", "result_too_large: ran to its end"},
    {"a cycle", "const a = {}; a.a = a; return a", "script_failed: circular"},
    {"import", "await import('./file.mjs')", "script_failed: Only a project's tools"},
    {"changed prototypes", "Object.prototype.toJSON = () => 1; return 1", "script_failed: JavaScript's own objects"},

    {"refused: files", "CS.System.IO.File.Exists('x')", "member_unsafe: System.IO.File.Exists"},
    {"refused: by name", "__unity_mcp.invokeStatic('System.IO.File', 'Exists', 'x')", "member_unsafe: System.IO.File.Exists"},
    {"refused: a getter", "CS.System.Environment.CurrentDirectory", "member_unsafe: System.Environment.CurrentDirectory"},
    {"refused: a getter as a method", "CS.System.Environment.get_CurrentDirectory()", "member_unsafe: CurrentDirectory"},
    {"refused: a constructor", "new CS.System.IO.FileInfo('x')", "member_unsafe: FileInfo"},
    {"refused: a constructor as a method", "hero.items['.ctor']()", "member_not_found: .ctor"},
    {"refused: Type", "hero.GetType().GetMethod('ToString')", "member_unsafe: GetMethod"},
    {"refused: MethodInfo", "hero.method.Invoke(null, [0])", "member_unsafe: Invoke"},
    {"refused: Activator", "CS.System.Activator.CreateInstance(puer.$typeof(S.Bag))", "member_unsafe: Activator"},
    {"refused: generic Activator", "puer.$genericMethod(CS.System.Activator, 'CreateInstance', S.Bag)()", "member_unsafe: Activator"},
    {"refused: a delegate", "hero.callback.Invoke()", "member_unsafe: delegate"},
    {"refused: a delegate as an argument", "hero.items.ForEach(null)", "member_unsafe: ForEach"},
    {"refused: a blocking collection", "hero.queue.Take()", "member_unsafe: wait for ever"},
    {"refused: listing providers", "CS.Playscope.Extensions.ProviderHost.Listing", "member_unsafe: Playscope's own"},
    {"refused: running a provider", "CS.Playscope.Extensions.ProviderHost.Run('test.later', '{}', 'player', '')", "member_unsafe: Playscope's own"},
    {"refused: a field of Playscope's", "CS.Playscope.Extensions.ProviderHost.player", "member_unsafe: Playscope's own"},
    {"refused: an address", "hero.m_CachedPtr", "member_unsafe: address"},
    {"refused: a list's size", "hero.items._size = 99", "member_unsafe: private to .NET"},
    {"refused: a list's array", "hero.items._items", "member_unsafe: keeps to itself"},
};
// clang-format on

QStringList changesIn(Sandbox& sandbox)
{
    QStringList summaries;
    for (const QJsonObject& entry : auditOf(sandbox, "script.change"))
        summaries << entry["summary"].toString();
    return summaries;
}

} // namespace

class EvalTest : public QObject {
    Q_OBJECT

    std::map<QString, std::unique_ptr<ScriptedGame>> m_games;

    ScriptedGame& game(const QString& runtime = QStringLiteral("boehm"))
    {
        std::unique_ptr<ScriptedGame>& game = m_games[runtime];
        if (!game)
            game = std::make_unique<ScriptedGame>(runtime, runtime == "boehm" ? "2021.3" : "6000.7");
        return *game;
    }

    static void addRows(std::span<const Example> examples, const QStringList& runtimes)
    {
        QTest::addColumn<QString>("runtime");
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("expected");
        for (const QString& runtime : runtimes) {
            for (const Example& example : examples)
                QTest::addRow("%s: %s", qPrintable(runtime), example.name)
                    << runtime << example.code << example.expected;
        }
    }

private slots:
    void cleanupTestCase() { m_games.clear(); }

    void values_data() { addRows(kValues, {"boehm", "sgen"}); }
    void values()
    {
        QFETCH(QString, runtime);
        QFETCH(QString, code);
        QFETCH(QString, expected);
        COMPARE_JSON(game(runtime).value(code.toStdString()), Json::parse(expected.toStdString()));
    }

    void failures_data() { addRows(kFailures, {"boehm"}); }
    void failures()
    {
        QFETCH(QString, code);
        QFETCH(QString, expected);
        const Json result = game().eval(code.toStdString());
        QVERIFY2(codeOf(result) == expected.section(": ", 0, 0), qPrintable(shown(result)));
        const QString message = QString::fromStdString(result["error"]["message"]);
        QVERIFY2(message.contains(expected.section(": ", 1)), qPrintable(message));
        COMPARE_JSON(game().value("return hero.health"), 10);
    }

    void modesLogsAndReferences()
    {
        ToolClient& client = game().client;
        const Json expression = client.call("js_eval", {{"mode", "expression"}, {"code", "1 + 1; \n"}});
        COMPARE_JSON(Json({expression["kind"], expression["value"], expression["accesses"]}), Json({"number", 2, 0}));
        const Json nothing = game().eval("console.warn('a', {b: 1n}, U.Vector2.one); setTimeout(() => {}, 1e6)");
        QVERIFY(nothing["kind"] == "undefined" && !nothing.contains("value"));
        COMPARE_JSON(nothing["logs"][0], Json({{"level", "warn"}, {"text", "a {\"b\":1} {\"x\":1,\"y\":1}"}}));
        VERIFY_HAS(nothing["logs"][1], "never ran");
        VERIFY_HAS(game().eval("for (let i = 0; i < 9999; ++i) console.log('\"'.repeat(99))")["logs"].back(),
                   "left out");

        VERIFY_HAS(game().eval("1 + 1")["logs"], "no 'return'");
        for (const char* code : {"return", "return 1", "console.log(1)"})
            QVERIFY2(toText(game().eval(code)["logs"]).find("no 'return'") == std::string::npos, code);

        const Json hero = game().value("return hero");
        COMPARE_JSON(
            client.call("read_member", {{"component_reference", hero["reference"]}, {"member", "health"}})["value"],
            10);
        COMPARE_JSON(game().value("return playscope.object(" + toText(hero["reference"]) + ") === hero"), true);
    }

    void globalsLastForOneCaller()
    {
        game().client.call("js_eval", {{"mode", "console"}, {"code", "let kept = new CS.Scripted.Item('x', 6)"}});
        game().value("S.Lab.Collected()");
        COMPARE_JSON(game().value("return kept.count"), 6);
        ToolClient other(game().sandbox, "other");
        COMPARE_JSON(other.call("js_eval", {{"code", "return typeof kept"}})["value"], "undefined");
        COMPARE_JSON(game().eval("return typeof kept", {{"reset", true}})["value"], "undefined");
    }

    void stdioClientsOfOneNameHaveTheirOwnGlobals()
    {
        AdminClient first(game().sandbox, "stdio");
        AdminClient second(game().sandbox, "stdio");
        const auto eval = [](AdminClient& client, const QString& code) {
            return jsonText(client.request("call", {{"tool", "js_eval"}, {"arguments", QJsonObject{{"code", code}}}}));
        };
        eval(first, "globalThis.mine = 'first'");
        QVERIFY(eval(second, "return 'it is ' + globalThis.mine").contains("it is undefined"));
        QVERIFY(eval(first, "return 'it is ' + globalThis.mine").contains("it is first"));
    }

    void recursionIsStoppedWhereThreadsHaveSmallStacks()
    {
        // glibc takes the default size of a thread's stack from this limit, which the gateway inherits.
        rlimit usual{};
        QCOMPARE(getrlimit(RLIMIT_STACK, &usual), 0);
        const rlimit small{rlim_t{512} << 10, usual.rlim_max};
        Sandbox sandbox;
        QCOMPARE(setrlimit(RLIMIT_STACK, &small), 0);
        sandbox.run({"permissions", "preset", "full"});
        QCOMPARE(setrlimit(RLIMIT_STACK, &usual), 0);
        sandbox.launchDemo({});
        ToolClient client(sandbox, "deep");
        VERIFY_HAS(client.call("js_eval", {{"code", "const f = () => 1 + f(); f()"}}), "stack");
    }

    void objectsThatScriptsDropAreLetGo()
    {
        ScriptedGame& sgen = game("sgen");
        const int before = sgen.value("return S.Lab.Collected()");
        const int holding = sgen.value(
            "globalThis.held = [1, 2, 3, 4, 5, 6, 7, 8].map(() => S.Lab.Many(2 << 20)); return S.Lab.Collected()");
        QVERIFY(holding >= before + 60);
        sgen.value("held = null");
        QVERIFY(sgen.value("return S.Lab.Collected()") < before + 30);
    }

    void aDeadlineStopsAnyScript()
    {
        for (const char* code :
             {"\nfor (;;) try { for (;;); } catch {}", "await playscope.sleep(1e9)", "/(a*)*b/.test('a'.repeat(99))",
              "for (;;) await 0", "for (;;) try { hero.health } catch {}"}) {
            const Json result = game().eval(code, {{"timeout_ms", 150}});
            QVERIFY2(codeOf(result) == "timeout", qPrintable(shown(result)));
        }
        VERIFY_HAS(
            game().client.call("js_eval", {{"code", "\nMath.cos(1); for (;;) Math.sin(1)"}, {"timeout_ms", 500}}),
            "Near line 2");
    }

    void aScriptThatChangedSomethingIsNotRunAgainByItsKey()
    {
        const int before = game().value("return S.Lab.calls");
        const Json arguments{{"timeout_ms", 1500}, {"request_key", "once"}};
        for (int attempt = 0; attempt < 2; ++attempt) {
            const Json result = game().eval("S.Lab.Count(); for (;;);", arguments);
            QCOMPARE(codeOf(result), "script_failed");
            VERIFY_HAS(result, "1 call(s) or write(s), which stand");
        }
        COMPARE_JSON(game().value("return S.Lab.calls"), before + 1);
    }

    void theLeaseSavesFramesAndIsCapped()
    {
        const char* code =
            "const f = U.Time.frameCount; for (let i = 0; i < 100; ++i) hero.Level; return U.Time.frameCount - f";
        const Json leased = game().eval(code, {{"lease_ms", 500}});
        QVERIFY2(leased["value"] < 90 && leased["lease"]["held_ms"] > 0 && leased["accesses"] > 100,
                 qPrintable(shown(leased)));
        QVERIFY(game().eval(code, {{"lease_ms", 0}})["lease"]["frames"] > leased["lease"]["frames"]);
        // Without a cap this would never end.
        QCOMPARE(
            codeOf(game().eval("const f = U.Time.frameCount; while (U.Time.frameCount < f + 3);", {{"lease_ms", 20}})),
            "ok");
    }

    void fieldsAreReadAheadAndNeverStale()
    {
        const Json summed =
            game().eval("let sum = 0; for (const each of S.Lab.Crowd(1000)) sum += each.count; return sum");
        COMPARE_JSON(summed["value"], 499'500);
        QVERIFY2(summed["accesses"] < 500, qPrintable(shown(summed)));
        COMPARE_JSON(
            game().value("const crowd = S.Lab.Crowd(20), last = crowd[19]; let seen;"
                         "for (const each of crowd) if ((seen = each.count) === 10) last.count = -1; return seen"),
            -1);
        QCOMPARE(codeOf(game().eval("const t = hero.ticks; while (hero.ticks < t + 2);", {{"lease_ms", 10}})), "ok");
        QCOMPARE(codeOf(game().eval(
                     "const h = new U.GameObject().AddComponent(puer.$typeof(S.Hero)); h.health;"
                     "U.Object.DestroyImmediate(h); for (let i = 0; i < 5; ++i) try { h.health } catch {} h.health")),
                 "reference_expired");
    }

    void eachAccessNeedsItsToolsCapability()
    {
        const std::tuple<const char*, const char*, const char*> cases[] = {
            {"read", "1", "permission_required"},
            {"scripting", "hero.Level", "property_permission_required"},
            {"scripting,properties", "playscope.read([hero], 'Level')", "ok"},
            {"scripting,invocation", "playscope.read([hero], 'Level')", "property_permission_required"},
            {"scripting,properties,invocation", "hero.health = 1", "write_permission_required"},
            {"scripting,invocation,export", "hero.scores[0] = 9", "write_permission_required"},
            {"scripting,writes", "hero.Level = 1", "property_permission_required"},
            {"scripting,invocation,properties", "hero.set_Level(1)", "write_permission_required"},
            {"scripting,writes,properties", "CS.Scripted.Lab.Count()", "game_permission_required"},
            {"scripting,writes,invocation", "CS.UnityEngine.Object.Destroy(hero)", "destructive_permission_required"},
        };
        for (const auto& [capabilities, code, expected] : cases) {
            ToolClient client(game().sandbox, QString(capabilities).replace(u',', u'-'), capabilities);
            const Json result =
                client.call("js_eval", {{"code", std::string("const hero = CS.Scripted.Lab.hero; ") + code}});
            QVERIFY2(codeOf(result) == expected, qPrintable(shown(result)));
        }
        COMPARE_JSON(game().value("return [hero.health, hero.Level, hero.scores[0]]"), Json({10, 0, 1}));
    }

    void aPromptPausesTheScriptAndNeverRunsItTwice()
    {
        ScriptedGame own;
        own.sandbox.run({"permissions", "set", "writes=ask"});
        AdminClient person(own.sandbox);
        McpClient client = McpClient::create(own.sandbox, "asker", {"--allow", "all"});
        const QJsonObject script{
            {"code", "const Lab = CS.Scripted.Lab; Lab.Count(); for (const n of [5, 6]) try { Lab.level = n; } "
                     "catch (e) { console.log(e.code); } return [Lab.calls, Lab.level]"},
            {"timeout_ms", 30'000}};
        for (const bool allow : {false, true}) {
            const auto call = client.beginCall("js_eval", script);
            const QJsonObject prompt = person.next("approval");
            QVERIFY(prompt["summary"].toString().startsWith("Set Lab.level to 5"));
            person.request("approval.answer", {{"approval", prompt["approval"]}, {"allow", allow}});
            const QJsonObject result = toolOutcome(call->read().json());
            QCOMPARE(result["value"].toArray(), allow ? QJsonArray({2, 6}) : QJsonArray({1, 0}));
            QCOMPARE(result["logs"].toArray().size(), allow ? 0 : 2);
            QCOMPARE(person.count("approval"), 0);
        }
        QCOMPARE(changesIn(own.sandbox),
                 QStringList({"Called Lab.Count()", "Called Lab.Count()", "Lab.level: 0 → 5", "Lab.level: 5 → 6"}));
        QCOMPARE(auditOf(own.sandbox, "js_eval").last()["decision"], "approved");

        // Uncaught, the refusal ends the script where it is.
        const auto refused =
            client.beginCall("js_eval", {{"code", "CS.Scripted.Lab.Count(); CS.Scripted.Lab.level = 7"}});
        person.request("approval.answer", {{"approval", person.next("approval")["approval"]}, {"allow", false}});
        const QJsonObject refusal = toolOutcome(refused->read().json());
        QCOMPARE(errorCode(refusal), "write_permission_required");
        QVERIFY(!errorMessage(refusal).contains("Nothing was changed"));
        COMPARE_JSON(own.value("return [S.Lab.calls, S.Lab.level]"), Json({3, 6}));

        // Taking a capability away stops a script, also one that waits for the person.
        const auto stopped = client.beginCall(
            "js_eval", {{"code", "try { CS.Scripted.Lab.level = 8 } catch {} for (;;);"}, {"timeout_ms", 100'000}});
        QVERIFY(!person.next("approval").isEmpty());
        own.sandbox.run({"permissions", "set", "scripting=deny"});
        QCOMPARE(errorCode(toolOutcome(stopped->read().json())), "permission_required");
    }

    void writesAreAuditedAndCanBeUndone()
    {
        ScriptedGame own;
        QCOMPARE(codeOf(own.eval("hero.health = 3; for (let i = 0; i < 250; ++i) S.Lab.Count(); throw 1")),
                 "script_failed");
        const QStringList changes = changesIn(own.sandbox);
        QCOMPARE(changes.size(), 201);
        QCOMPARE(changes.first(), "Hero (Hero).health: 10 → 3");
        QCOMPARE(changes.last(), "51 more changes through Lab.Count");
        QCOMPARE(own.client.call("list_changes")["changes"].size(), 2U);
        own.client.call("undo_changes", {{"all", true}});
        COMPARE_JSON(own.value("return hero.health"), 10);

        own.sandbox.run({"permissions", "member", "Scripted.Lab.Count=deny", "--target", own.game.id});
        QCOMPARE(codeOf(own.eval("S.Lab.Count()")), "member_unsafe");

        // The game ends under a script.
        own.client.begin("js_eval", {{"code", "CS.Scripted.Lab.level = 99; for (;;) CS.Scripted.Lab.level"},
                                     {"timeout_ms", 60'000}});
        QVERIFY(waitUntil([&] { return changesIn(own.sandbox).last().endsWith("99"); }));
        own.game.process->kill();
        const QString code = codeOf(own.client.finish());
        QVERIFY2(code == "outcome_unknown" || code == "script_failed", qPrintable(code));
    }

    void oldNamesWork()
    {
        const auto call = [this](const QString& name, const QJsonObject& arguments) {
            return game().sandbox.call(name, arguments);
        };
        QCOMPARE(call("runtime.js.eval", {{"code", "CS.Scripted.Lab.hero.health"}, {"mode", "expression"}})["value"],
                 10);
        QVERIFY(errorMessage(call("runtime.js.eval", {{"code", "nothing"}, {"chunkName", "mcp://a.js"}}))
                    .startsWith("At mcp://a.js:1: "));
        QCOMPARE(call("runtime.reflection.invoke",
                      {{"typeName", "Scripted.Lab"},
                       {"methodName", "Greet"},
                       {"argsJson", "{\"items\":[{\"kind\":\"string\",\"stringValue\":\"a\"}]}"}})["value"]
                     .toObject(),
                 QJsonObject({{"kind", "string"}, {"stringValue", "aMerry2"}}));
    }

    void il2cpp()
    {
        DoubleGame il2cpp;
        const auto eval = [&il2cpp](const char* code) {
            return il2cpp.call("js_eval", {{"code", code}, {"timeout_ms", 60'000}});
        };
        const Json result = eval("const V = CS.Lab.Values; V.label = 'set'; const pair = V.staticPair; pair.text = "
                                 "'in'; V.staticPair = pair;"
                                 "const a = CS.System.Array.CreateInstance(puer.$typeof(CS.System.String), 2); a[1] = "
                                 "'b'; await playscope.sleep(100);"
                                 "return [V.Limit, V.label, V.staticPair.text, CS.Lab.Lazy.answer, "
                                 "pair.GetType().Name, [...a], CS.UnityEngine.Time.frameCount > 0]");
        COMPARE_JSON(result.value("value", result), Json::parse("[99,\"set\",\"in\",42,\"Pair\",[null,\"b\"],true]"));
        VERIFY_HAS(eval("CS.Lab.Broken.Ask()"), "TypeInitializationException");
        // The double has no reflection, as a heavily stripped build has none.
        QCOMPARE(codeOf(eval("puer.$generic(CS.Lab.Values, CS.System.Int32)")), "runtime_unavailable");
        QCOMPARE(il2cpp.quit(), 0);
    }
};

QTEST_GUILESS_MAIN(EvalTest)
#include "eval_test.moc"
