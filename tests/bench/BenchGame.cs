using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Reflection;
using System.Threading;
using UnityEngine;

public class Mover : MonoBehaviour
{
    public int still = 1;
    public float moving;
}

public class Link
{
    public Link left, right;
    public object payload;
}

public class Needle
{
}

/// <summary>A game that does nothing but keep time, and builds what a figure needs on request.</summary>
public class BenchGame : MonoBehaviour
{
    public int score = 7;
    public static int[] small = new int[200];
    public static int[] huge;
    public static Link heap;

    static readonly List<Mover> movers = new List<Mover>();
    static readonly Stopwatch clock = Stopwatch.StartNew();
    static readonly List<double> gapsBeforeTasks = new List<double>();
    static readonly bool timesTasks = Environment.GetEnvironmentVariable("BENCH_TIME_TASKS") != null;
    static double since, lastFrame, longestFrame, postedAt;
    static int frames, lateFrames;

    [RuntimeInitializeOnLoadMethod]
    static void Begin() => new GameObject("Bench").AddComponent<BenchGame>();

    static double Now => clock.Elapsed.TotalMilliseconds;

    void Update()
    {
        double now = Now;
        longestFrame = Math.Max(longestFrame, now - lastFrame);
        lateFrames += now - lastFrame > 25 ? 1 : 0;
        lastFrame = now;
        frames++;
        foreach (Mover mover in movers)
            mover.moving += 1;

        // The agent runs just before the engine's tasks, so it is inside this gap.
        if (timesTasks)
        {
            SynchronizationContext.Current.Post(state => gapsBeforeTasks.Add(Now - postedAt), null);
            postedAt = Now;
        }
    }

    void OnApplicationQuit()
    {
        gapsBeforeTasks.Sort();
        if (timesTasks)
            UnityEngine.Debug.Log("gap " + Math.Round(gapsBeforeTasks[gapsBeforeTasks.Count / 2] * 1e6));
    }

    static void ResetFrames()
    {
        since = lastFrame = Now;
        longestFrame = frames = lateFrames = 0;
    }

    static string DescribeFrames() => FormattableString.Invariant(
        $"{frames * 1000 / (Now - since):F1} fps, {lateFrames} late, longest {longestFrame:F0} ms");

    static void LoadAssembly(string file) => Assembly.LoadFrom(file);

    static void BuildHugeArray(int length) => huge = new int[length];

    static Mover[] BuildMovers(int count)
    {
        for (int index = 0; index < count; index++)
            movers.Add(new GameObject("Mover").AddComponent<Mover>());
        return movers.ToArray();
    }

    /// <summary>A tree whose nodes lie in no order in memory, with a Needle in every thousandth.</summary>
    static void BuildHeap(int count)
    {
        var links = new Link[count];
        var random = new System.Random(1);
        for (int index = 0; index < count; index++)
        {
            int other = random.Next(index + 1);
            links[index] = links[other];
            links[other] = new Link { payload = index % 1000 == 0 ? new Needle() : null };
        }
        for (int index = 1; index < count; index++)
        {
            if (index % 2 == 1)
                links[(index - 1) / 2].left = links[index];
            else
                links[(index - 1) / 2].right = links[index];
        }
        heap = links[0];
    }
}
