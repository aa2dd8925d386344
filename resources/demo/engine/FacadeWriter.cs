using System.IO;
using System.Linq;
using System.Reflection;

/// <summary>A build step: writes the source of UnityEngine.dll, which forwards every public type of the
/// modules.</summary>
static class FacadeWriter
{
    static void Main(string[] arguments)
    {
        var types = arguments.Skip(1).SelectMany(path => Assembly.LoadFrom(path).GetExportedTypes());
        File.WriteAllLines(arguments[0], types.Where(type => !type.IsNested).Select(Forwarder));
    }

    static string Forwarder(System.Type type)
    {
        int arity = type.GetGenericArguments().Length;
        string name = type.FullName.Split('`')[0] + (arity == 0 ? "" : "<" + new string(',', arity - 1) + ">");
        return "[assembly: System.Runtime.CompilerServices.TypeForwardedTo(typeof(" + name + "))]";
    }
}
