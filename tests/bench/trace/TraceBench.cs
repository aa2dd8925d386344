using System;
using System.Diagnostics;
using System.Runtime.CompilerServices;
using System.Threading;
using UnityEngine;

/// <summary>Methods to trace, and loops that time them. It runs in the demo player, or by itself as a
/// program.</summary>
public class TraceBench
{
    const MethodImplOptions Kept = MethodImplOptions.NoInlining;
    static readonly TraceBench instance = new TraceBench();
    public static long made;

    [MethodImpl(Kept)]
    static int Add(int a, int b) => a + b;
    [MethodImpl(Kept)]
    float Hit(int amount, string cause, Vector3 from) => from.x + amount;
    [MethodImpl(Kept)]
    static void Guarded(int a)
    {
        try
        {
            made += a;
        }
        finally
        {
            ++made;
        }
    }
    [MethodImpl(Kept)]
    static void Mark(int number)
    {
    }

    /// <summary>Nanoseconds for each call, in a burst that fits a ring.</summary>
    public static double Time(string method, int calls)
    {
        var from = new Vector3(1, 2, 3);
        var watch = Stopwatch.StartNew();
        if (method == "Add")
        {
            for (int i = 0; i < calls; ++i)
                Add(i, 1);
        }
        else if (method == "Hit")
        {
            for (int i = 0; i < calls; ++i)
                instance.Hit(i, "arrow", from);
        }
        else
        {
            for (int i = 0; i < calls; ++i)
                Guarded(i);
        }
        return watch.Elapsed.TotalMilliseconds * 1e6 / calls;
    }

    /// <summary>Calls Add from a thread, at an even rate, with arguments that never repeat.</summary>
    public static void Stream(int perSecond, int calls)
    {
        made = 0;
        new Thread(() =>
                   {
                       for (var watch = Stopwatch.StartNew(); made < calls; Thread.Sleep(1))
                       {
                           for (long due = Math.Min(calls, (long)(watch.Elapsed.TotalSeconds * perSecond)); made < due;
                                ++made)
                               Add((int)made, 1);
                       }
                   }) { IsBackground = true }
            .Start();
    }

    public static long Made() => made;

    /// <summary>Calls Mark from a thread, at moments that have nothing to do with frames.</summary>
    public static void Marks(int count)
    {
        new Thread(() =>
                   {
                       for (int i = 0; i < count; ++i)
                       {
                           Thread.Sleep(23 + i % 7);
                           Mark(i);
                       }
                   }) { IsBackground = true }
            .Start();
    }

    /// <summary>Compiles this many methods of the class library, and gives how many it got.</summary>
    public static int Compile(int count)
    {
        const System.Reflection.BindingFlags All = (System.Reflection.BindingFlags)62;
        int compiled = 0;
        foreach (Type type in typeof(System.Xml.XmlNode).Assembly.GetTypes())
        {
            foreach (var method in type.GetMethods(All))
            {
                if (compiled < count && type.Namespace == "System.Xml.Schema" && !method.ContainsGenericParameters &&
                    method.GetMethodBody() != null)
                {
                    method.MethodHandle.GetFunctionPointer();
                    ++compiled;
                }
            }
        }
        return compiled;
    }

    [RuntimeInitializeOnLoadMethod]
    static void Begin() => Application.runInBackground = true;

    static void Main()
    {
        double best = double.MaxValue;
        for (int round = 0; round < 20; ++round)
            best = Math.Min(best, Time("Add", 50000));
        Console.WriteLine(best.ToString(System.Globalization.CultureInfo.InvariantCulture));
    }
}
