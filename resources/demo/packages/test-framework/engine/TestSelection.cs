using System;
using System.Linq;
using System.Text.RegularExpressions;

namespace UnityEngine.TestTools
{
/// <summary>A test must fit each list that is not empty. An entry that starts with "!" excludes.</summary>
[Serializable]
sealed class TestSelection
{
    public string[] Assemblies { get; set; }
    public string[] Categories { get; set; }
    public string[] Groups { get; set; }
    public string[] Names { get; set; }

    public bool Includes(TestNode test) => Fits(test, test.Lineage.Skip(2).Select(node => node.FullName).ToArray());

    bool Fits(TestNode test, string[] names)
    {
        string[] categories =
            test.Lineage.SelectMany(node => node.Categories).DefaultIfEmpty("Uncategorized").ToArray();
        string assembly = test.Assembly.GetName().Name;
        return Fits(Assemblies, name => name.Equals(assembly, StringComparison.OrdinalIgnoreCase)) &&
               Fits(Categories, pattern => categories.Any(each => Regex.IsMatch(each, pattern))) &&
               Fits(Groups, pattern => names.Any(each => Regex.IsMatch(each, pattern))) && Fits(Names, names.Contains);
    }

    /// <summary>Whether an explicit test or suite is run. Each list must ask for it or a test in it, and none may
    /// exclude anything. The name of a suite around it does not count, but its assembly does.</summary>
    public bool AsksFor(TestNode node)
    {
        string[] entries =
            new[] { Assemblies, Categories, Groups, Names }.SelectMany(list => list ?? new string[0]).ToArray();
        return entries.Any() && !entries.Any(entry => entry.StartsWith("!")) &&
               Fits(node, node.Tests.Concat(new[] { node }).Select(each => each.FullName).ToArray());
    }

    static bool Fits(string[] entries, Func<string, bool> matches)
    {
        ILookup<bool, string> byNegation = (entries ?? new string[0]).ToLookup(entry => entry.StartsWith("!"));
        return (!byNegation[false].Any() || byNegation[false].Any(matches)) &&
               !byNegation[true].Any(entry => matches(entry.Substring(1)));
    }
}
}
