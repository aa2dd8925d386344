using System;
using System.Collections.Generic;
using UnityEngine.SceneManagement;

namespace UnityEngine.Native
{
sealed class SceneRecord
{
    public int Handle;
    public int BuildIndex = -1;
    public string Name;
    public bool IsLoaded;
    public readonly List<TransformRecord> Roots = new List<TransformRecord>();

    public Scene Scene => new Scene(Handle);
    public string Path => BuildIndex < 0 ? "" : "Assets/Scenes/" + Name + ".unity";
}

/// <summary>The open scenes. Those of the build are empty: with no Editor to author them, scripts fill them.</summary>
static class Scenes
{
    /// <summary>What SceneManager lists: the DontDestroyOnLoad scene is not among them.</summary>
    public static readonly List<SceneRecord> Listed = new List<SceneRecord>();
    public static SceneRecord Active;
    public static string[] InBuild;

    static readonly Dictionary<int, SceneRecord> byHandle = new Dictionary<int, SceneRecord>();
    static readonly Queue<KeyValuePair<AsyncOperation, Action>> pending =
        new Queue<KeyValuePair<AsyncOperation, Action>>();
    static readonly HashSet<IntPtr> unfinished = new HashSet<IntPtr>();
    static SceneRecord persistent;
    static int lastHandle;
    static long operations;

    public static SceneRecord Persistent => persistent ?? (persistent = Create("DontDestroyOnLoad", true));

    public static SceneRecord Find(int handle)
    {
        MainThread.Require();
        return byHandle.TryGetValue(handle, out SceneRecord scene) ? scene : null;
    }

    static SceneRecord Create(string name, bool loaded)
    {
        lastHandle -= 12;
        return byHandle[lastHandle] = new SceneRecord { Handle = lastHandle, Name = name, IsLoaded = loaded };
    }

    public static SceneRecord Open(string name, int buildIndex, bool loaded)
    {
        SceneRecord scene = Create(name, loaded);
        scene.BuildIndex = buildIndex;
        Listed.Add(scene);
        return scene;
    }

    public static void Activate(SceneRecord scene)
    {
        Scene previous = Active.IsLoaded ? Active.Scene : new Scene();
        Active = scene;
        Guard(() => SceneManager.Internal_ActiveSceneChanged(previous, scene.Scene));
    }

    /// <summary>The scene is listed at once, and is loaded early in the next frame.</summary>
    public static AsyncOperation Load(int buildIndex, LoadSceneMode mode)
    {
        SceneRecord scene = Open(InBuild[buildIndex], buildIndex, false);
        return Schedule(() => FinishLoad(scene, mode));
    }

    static void FinishLoad(SceneRecord scene, LoadSceneMode mode)
    {
        if (mode == LoadSceneMode.Single)
        {
            foreach (SceneRecord old in Listed.FindAll(item => item.IsLoaded))
                Close(old);
            Clock.LevelLoadTime = Clock.Time;
        }
        scene.IsLoaded = true;
        if (mode == LoadSceneMode.Single)
            Activate(scene);
        AnnounceLoaded(scene, mode);
    }

    public static void AnnounceLoaded(SceneRecord scene, LoadSceneMode mode)
    {
        Guard(() => SceneManager.Internal_SceneLoaded(scene.Scene, mode));
    }

    public static AsyncOperation Unload(SceneRecord scene)
    {
        if (scene == null || !Listed.Contains(scene))
            throw new ArgumentException("Scene to unload is invalid");
        if (SuccessorOf(scene) == null)
        {
            Debug.LogWarning("Unloading the last loaded scene " + scene.Name + " is not supported.");
            return null;
        }
        return Schedule(() => FinishUnload(scene));
    }

    static void FinishUnload(SceneRecord scene)
    {
        SceneRecord successor = SuccessorOf(scene);
        if (!scene.IsLoaded || successor == null)
            return;
        if (scene == Active)
            Activate(successor);
        Close(scene);
    }

    static SceneRecord SuccessorOf(SceneRecord scene) => Listed.Find(item => item != scene && item.IsLoaded);

    static void Close(SceneRecord scene)
    {
        scene.IsLoaded = false;
        DestroyRoots(scene);
        Listed.Remove(scene);
        Guard(() => SceneManager.Internal_SceneUnloaded(scene.Scene));
        // Until the next scene is active, what the handlers create still lands here.
        DestroyRoots(scene);
        byHandle.Remove(scene.Handle);
    }

    static void DestroyRoots(SceneRecord scene)
    {
        // A second pass takes what OnDestroy created; no more, since that could go on for ever.
        for (int pass = 0; pass < 2; pass++)
        {
            TransformRecord[] roots = scene.Roots.ToArray();
            for (int i = roots.Length - 1; i >= 0; i--)
                if (!roots[i].Owner.Dying && roots[i].Owner.Scene == scene)
                    roots[i].Owner.Destroy();
        }
    }

    static AsyncOperation Schedule(Action work)
    {
        var operation = new AsyncOperation { m_Ptr = new IntPtr(++operations) };
        unfinished.Add(operation.m_Ptr);
        pending.Enqueue(new KeyValuePair<AsyncOperation, Action>(operation, work));
        return operation;
    }

    public static bool IsDone(AsyncOperation operation) => !MainThread.Checked(unfinished).Contains(operation.m_Ptr);

    public static void RunPending()
    {
        for (int count = pending.Count; count > 0; count--)
        {
            var next = pending.Dequeue();
            next.Value();
            unfinished.Remove(next.Key.m_Ptr);
            Guard(next.Key.InvokeCompletionEvent);
        }
    }

    /// <summary>Raises an event of the game's. What a handler throws is logged.</summary>
    public static void Guard(Action raise)
    {
        try
        {
            raise();
        }
        catch (Exception error)
        {
            Debug.LogException(error);
        }
    }
}
}
