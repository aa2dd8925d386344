using System;
using System.Diagnostics;

namespace UnityEngine.Native
{
static class MainThread
{
    [ThreadStatic]
    static bool isCurrent;
    static bool abortsElsewhere;

    public static bool IsCurrent => isCurrent;

    public static void Claim(bool release)
    {
        isCurrent = true;
        abortsElsewhere = release;
    }

    public static void Require()
    {
        if (!isCurrent)
            Refuse();
    }

    public static T Checked<T>(T value)
    {
        Require();
        return value;
    }

    static void Refuse()
    {
        string member = "An engine member";
        foreach (StackFrame frame in new StackTrace().GetFrames())
        {
            var method = frame.GetMethod();
            if (method?.DeclaringType?.Namespace?.StartsWith("UnityEngine", StringComparison.Ordinal) != true)
                break;
            if (method.DeclaringType.IsPublic)
                member = method.Name;
        }
        string message = member + " can only be called from the main thread.";
        // A release player has no such check, and corrupts itself instead. Aborting makes that certain.
        if (abortsElsewhere)
            Host.Abort(message);
        throw new UnityException(message);
    }
}
}
