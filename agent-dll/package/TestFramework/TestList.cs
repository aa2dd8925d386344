using System;
using System.Collections.Generic;
using System.Linq;
using UnityEditor;
using UnityEditor.TestTools.TestRunner.Api;

namespace Playscope.Editor
{
/// <summary>The tests of this domain. Finding them takes some ticks, so the first listing is a job.</summary>
[InitializeOnLoad]
static class TestList
{
    const string Kind = "tests.list";
    static readonly TestMode[] modes = { TestMode.EditMode, TestMode.PlayMode };
    static readonly Dictionary<TestMode, List<JsonObject>> found = new Dictionary<TestMode, List<JsonObject>>();

    static TestList()
    {
        if (!Bridge.IsActive)
            return;
        Bridge.Reads(Kind, Capability.Read, List);
        foreach (Job job in Job.Resume(Kind))
            job.Defer(Find);
    }

    static JsonObject List(Request request)
    {
        if (found.Count == modes.Length)
            return Page(request.Arguments);
        request.Permit(Capability.Editor, "Find the tests, which runs the project's code that makes their cases");
        request.StartJob(Kind).Defer(Find);
        return null;
    }

    static void Find()
    {
        foreach (TestMode mode in modes)
            Framework.Use(api => api.RetrieveTestList(mode, root => Take(mode, root)));
    }

    static void Take(TestMode mode, ITestAdaptor root)
    {
        found[mode] = Framework.TestsOf(root).Select(test => Describe(mode, test)).ToList();
        if (found.Count < modes.Length)
            return;
        foreach (Job job in Job.Running(Kind))
            job.Finish(Page(job.Arguments));
    }

    static JsonObject Describe(TestMode mode, ITestAdaptor test)
    {
        JsonObject described = Framework.Locate(test);
        described["test_mode"] = mode.ToString();
        described["categories"] = test.Categories.Cast<object>().ToList();
        described["run_state"] = test.RunState.ToString();
        return described;
    }

    static JsonObject Page(JsonObject arguments)
    {
        string query = arguments.Text("query", "");
        Func<string, bool> fits = text => text.IndexOf(query, StringComparison.OrdinalIgnoreCase) >= 0;
        List<JsonObject> tests = modes.Where(mode => arguments.Text("test_mode", mode.ToString()) == mode.ToString())
                                     .SelectMany(mode => found[mode])
                                     .Where(test => fits(test.Text("name")) || fits(test.Text("assembly")) ||
                                                    test.Texts("categories").Any(fits))
                                     .ToList();
        if (arguments.Flag("only_assemblies"))
        {
            IEnumerable<string> names = tests.Select(test => test.Text("assembly")).Distinct();
            return new JsonObject { { "assemblies", names.Cast<object>().ToList() } };
        }
        JsonObject page = Bounded.Page("tests", tests, arguments.Int("offset"), arguments.Int("limit"));
        page["total"] = tests.Count;
        return page;
    }
}
}
