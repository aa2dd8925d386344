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

    /// <summary>The listed scenes and the DontDestroyOnLoad one.</summary>
    public static IEnumerable<SceneRecord> All => byHandle.Values;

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
        Scene previous = Active.Scene;
        Active = scene;
        Scripts.Guard(() => SceneManager.Internal_ActiveSceneChanged(previous, scene.Scene));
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
            // First, so that what the old scenes' scripts create as they go has a scene to land in.
            Active = scene;
            foreach (SceneRecord old in Listed.FindAll(item => item.IsLoaded))
                Close(old);
            Clock.LevelLoadTime = Clock.Time;
        }
        scene.IsLoaded = true;
        if (mode == LoadSceneMode.Single)
            Scripts.Guard(() => SceneManager.Internal_ActiveSceneChanged(new Scene(), scene.Scene));
        AnnounceLoaded(scene, mode);
    }

    public static void AnnounceLoaded(SceneRecord scene, LoadSceneMode mode)
    {
        Scripts.Guard(() => SceneManager.Internal_SceneLoaded(scene.Scene, mode));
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
        foreach (TransformRecord root in scene.Roots.ToArray())
            if (!root.Owner.Dying && root.Owner.Scene == scene)
                root.Owner.Destroy();
        Listed.Remove(scene);
        Scripts.Guard(() => SceneManager.Internal_SceneUnloaded(scene.Scene));
        byHandle.Remove(scene.Handle);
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
            Scripts.Guard(next.Key.InvokeCompletionEvent);
        }
    }
}
}
