using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEditor.TestTools.TestRunner.Api;

namespace Playscope.Editor
{
/// <summary>Compiles, launches a run once, and adds to its job what the Test Framework tells of it. The job lasts
/// until the framework has cleaned up. The gateway gives the verdict.</summary>
[InitializeOnLoad]
sealed class TestRun : Work, IErrorCallbacks
{
    const string Kind = "tests.run";
    const string AbandonedKey = "Playscope.AbandonedTestRuns";
    const int MaxRemembered = 32;
    const int MaxTextLength = 4000;
    /// <summary>Counted in ticks too, as leaving Play Mode can hold the main thread for longer.</summary>
    const int CleanUpMs = 10000;
    const int CleanUpTicks = 100;
    static readonly string[] filterNames = { "assemblyNames", "categoryNames", "groupNames", "testNames" };

    readonly bool wasReloadedWhileRunning;
    int ticksSinceEnd;

    static TestRun()
    {
        if (!Bridge.IsActive)
            return;
        Offer(Kind, Check, job => new TestRun(job));
        Bridge.Provides("editmode_tests");
        Bridge.Provides("playmode_tests");
    }

    TestRun(Job job) : base(job)
    {
        wasReloadedWhileRunning = memo.Flag("has_started");
        // The framework forgets its callbacks in each reload.
        if (IsLaunched && !HasEnded)
            Framework.Use(api => api.RegisterCallbacks(this));
        if (memo.Flag("is_listed"))
            return;
        Remember("is_listed", true);
        job.Add(new JsonObject { { "event", "queued" },
                                 { "test_mode", Mode.ToString() },
                                 { "has_filter", filterNames.Any(name => job.Arguments.Texts(name).Length != 0) },
                                 { "wanted", job.Arguments.Texts("wanted").Cast<object>().ToList() },
                                 { "deadline", job.Arguments["deadline"] } });
        List(false);
    }

    TestMode Mode => job.Arguments.Text("test_mode") == "EditMode" ? TestMode.EditMode : TestMode.PlayMode;
    bool IsLaunched => memo.Has("run");
    bool HasEnded => memo.Has("ended_at");
    static bool IsPlaying => EditorApplication.isPlaying || EditorApplication.isPlayingOrWillChangePlaymode;

    static void Check(JsonObject arguments)
    {
        foreach (string pattern in arguments.Texts("groupNames").Concat(arguments.Texts("categoryNames")))
        {
            try
            {
                Regex.IsMatch("", pattern.TrimStart('!'));
            }
            catch (ArgumentException wrong)
            {
                throw new Failure("invalid_arguments", "Unity takes groupNames and categoryNames as regular " +
                                                           "expressions, and this is none: " + wrong.Message);
            }
        }
        List<Job> earlier = Job.Running(Kind);
        if (earlier.Any(job => !job.Memo.Has("ended_at")))
            throw new Failure("tests_busy", "Tests are running. Wait for them, or stop them with cancel_test_run.");
        // Behind a run that only cleans up, this one waits, and is checked when its turn comes.
        if (earlier.Count == 0)
            CheckEditor();
    }

    static void CheckEditor()
    {
        string abandoned = SessionState.GetString(AbandonedKey, "");
        if (Framework.Runs()?.Any(run => !abandoned.Contains(run)) == true)
            throw new Failure("tests_busy", "Somebody else has started tests in this Editor. Wait for them to end.");
        Require.EditMode();
        // The framework would ask in a dialog, and then replace the scenes.
        Require.SavedScenes();
    }

    /// <summary>Lets the gateway find this run again.</summary>
    void List(bool hasResults)
    {
        List<JsonObject> runs = Facts.All.Objects("test_runs").Where(run => run.Text("job") != job.Id).ToList();
        runs.Add(new JsonObject { { "job", job.Id },
                                  { "owner", job.Arguments.Text("owner") },
                                  { "test_mode", Mode.ToString() },
                                  { "has_results", hasResults } });
        Facts.Set("test_runs", runs.Skip(runs.Count - MaxRemembered).ToList());
    }

    protected override void Step()
    {
        if (HasEnded)
            AwaitCleanUp();
        else if (IsLaunched)
            Watch();
        else if (Refresh())
            Launch();
    }

    protected override void Cancel() => End("cancelled", "The run was cancelled.");

    protected override void Expire()
    {
        End("timed_out", IsLaunched ? "The run passed its deadline, and was aborted."
                                    : "The Editor was still busy at the deadline. Allow a longer timeout_ms.");
    }

    void Launch()
    {
        CheckEditor();
        JsonObject compile = CompileState(true);
        if (compile.Flag("script_compilation_failed") || compile.Int("error_count") != 0)
        {
            job.Finish(new JsonObject { { "compile", compile } });
            return;
        }
        Func<string, string[]> listed = name =>
            job.Arguments.Texts(name).Length == 0 ? null : job.Arguments.Texts(name);
        var filter = new Filter { testMode = Mode, assemblyNames = listed("assemblyNames"),
                                  categoryNames = listed("categoryNames"), groupNames = listed("groupNames"),
                                  testNames = Framework.NamesForFilter(listed("testNames")) };
        job.Progress("Starting tests");
        Framework.Use(api =>
                      {
                          Remember("run", api.Execute(new ExecutionSettings(filter)));
                          api.RegisterCallbacks(this);
                      });
    }

    void Watch()
    {
        // Before 1.3.2 the framework forgets a run in the reload on entering Play Mode, though its tests go on.
        bool mayBeUnlisted = Mode == TestMode.PlayMode && IsPlaying;
        // EditMode tests can go on after a reload. PlayMode tests cannot, and the framework then waits for ever.
        if (wasReloadedWhileRunning && Mode == TestMode.PlayMode)
            End("lost",
                "The Editor reloaded its scripts in the middle of the run, which PlayMode tests do not survive.");
        else if (!mayBeUnlisted && Framework.Runs()?.Contains(memo.Text("run")) == false)
        {
            End("lost",
                wasReloadedWhileRunning
                    ? "The Editor reloaded its scripts in the middle of the run, and the Test Framework gave it up."
                    : "The Test Framework dropped the run without a result. It may have been cancelled in the Editor.");
        }
    }

    /// <summary>Only the first ending counts. The framework is stopped from the next tick, not inside its
    /// callback.</summary>
    void End(string status, string reason)
    {
        if (HasEnded)
            return;
        job.Add(new JsonObject { { "event", "ended" }, { "run_status", status }, { "reason", reason } });
        memo["must_stop"] = status != "finished";
        Remember("ended_at", Now);
        if (IsLaunched)
            job.Progress("Cleaning up");
        else
            job.Finish(new JsonObject());
    }

    void AwaitCleanUp()
    {
        string run = memo.Text("run");
        bool isActive = Framework.Runs()?.Contains(run) ?? false;
        if (ticksSinceEnd++ == 0)
            Framework.Use(api => api.UnregisterCallbacks(this));
        // An old framework can only be stopped in some of its phases, so this is repeated.
        if (memo.Flag("must_stop") && (isActive || ticksSinceEnd == 1))
        {
            Framework.Cancel(run);
            if (EditorApplication.isPlaying && EditorApplication.isPlayingOrWillChangePlaymode)
                EditorApplication.isPlaying = false;
        }
        bool isPatient = ticksSinceEnd < CleanUpTicks || Now - memo.Long("ended_at") < CleanUpMs;
        if ((isActive || IsPlaying) && isPatient)
            return;
        if (isActive)
            SessionState.SetString(AbandonedKey, SessionState.GetString(AbandonedKey, "") + run);
        job.Finish(new JsonObject());
    }

    /// <summary>Many tests can run within one tick, so the deadline is also looked at here.</summary>
    bool IsListening()
    {
        if (IsOverdue)
            Expire();
        return !HasEnded;
    }

    void ICallbacks.RunStarted(ITestAdaptor tests)
    {
        if (!IsListening() || memo.Flag("has_started"))
            return;
        memo["expected"] = Framework.TestsOf(tests).Count();
        Remember("has_started", true);
        job.Add(new JsonObject { { "event", "started" }, { "expected", memo["expected"] } });
        job.Progress("Running tests", 0, memo.Int("expected"));
    }

    void ICallbacks.TestStarted(ITestAdaptor test)
    {
        if (IsListening() && !test.IsSuite)
            job.Add(new JsonObject { { "event", "test_started" }, { "name", test.FullName } });
    }

    void ICallbacks.TestFinished(ITestResultAdaptor result)
    {
        // A test case can have a name of its own, which does not start with its method's.
        if (IsListening() && result.Test.IsSuite && job.Arguments.Texts("wanted").Contains(result.Test.FullName))
            job.Add(new JsonObject { { "event", "suite_ran" }, { "name", result.Test.FullName } });
        // A suite's other failures show in the results of its tests.
        bool isNews = !result.Test.IsSuite ||
                      (result.TestStatus == TestStatus.Failed && result.ResultState.Contains("(TearDown)"));
        if (!IsListening() || !isNews)
            return;
        JsonObject item = Framework.Locate(result.Test);
        item["event"] = "result";
        item["key"] = result.Test.UniqueName;
        item["is_suite"] = result.Test.IsSuite;
        item["status"] = result.TestStatus.ToString();
        item["result_state"] = result.ResultState;
        item["seconds"] = result.Duration;
        item["message"] = Bounded.Text(result.Message, MaxTextLength);
        item["stack_trace"] = Bounded.Text(result.StackTrace, MaxTextLength);
        item["output"] = Bounded.Text(result.Output, MaxTextLength);
        job.Add(item);
        int done = memo.Int("done", 0) + 1;
        Remember("done", done);
        if (done == 1)
            List(true);
        job.Progress("Running tests", done, Math.Max(done, memo.Int("expected", 0)));
    }

    void ICallbacks.RunFinished(ITestResultAdaptor result)
    {
        if (!IsListening())
            return;
        int reported = memo.Int("done", 0);
        if (reported < result.PassCount + result.FailCount + result.InconclusiveCount + result.SkipCount)
            ReportAll(result);
        End("finished", "");
    }

    /// <summary>For results that had no callback of their own. The gateway keeps one for each test.</summary>
    void ReportAll(ITestResultAdaptor result)
    {
        if (!result.Test.IsSuite)
            ((ICallbacks)this).TestFinished(result);
        foreach (ITestResultAdaptor child in result.Children)
            ReportAll(child);
    }

    void IErrorCallbacks.OnError(string message)
    {
        End(memo.Flag("has_started") ? "lost" : "not_started",
            "The Test Framework gave up: " + message + " The console has the cause.");
    }
}
}
