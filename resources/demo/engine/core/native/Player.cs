using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine.SceneManagement;

namespace UnityEngine.Native
{
/// <summary>The start and end of a run, as player/player_main.cpp calls them.</summary>
static class Player
{
    public static string ProductName, ManagedFolder;
    public static bool Headless, Focused = true;

    static ILookup<RuntimeInitializeLoadType, MethodInfo> entryPoints;

    /// <summary>Runs no script. Returns what is wrong with the assembly, or null.</summary>
    static string Load(string path, bool isDemoGame, bool headless, bool release)
    {
        MainThread.Claim(release);
        Headless = headless;
        ManagedFolder = Path.GetDirectoryName(typeof(Player).Assembly.Location);
        ProductName = isDemoGame ? "Firefly Arena" : Path.GetFileNameWithoutExtension(path);
        Scenes.InBuild = isDemoGame ? new[] { "Arena", "Glacier" } : new[] { "Main", "Second" };
        try
        {
            // A player loads every module, whether the game uses it or not.
            foreach (string module in Directory.GetFiles(ManagedFolder, "UnityEngine*.dll"))
                Assembly.LoadFrom(module);
            entryPoints =
                EntryPoints(Assembly.LoadFrom(path))
                    .ToLookup(method => method.GetCustomAttribute<RuntimeInitializeOnLoadMethodAttribute>().loadType);
        }
        catch (BadImageFormatException)
        {
            return "it is not a .NET assembly";
        }
        catch (ReflectionTypeLoadException error)
        {
            return error.LoaderExceptions[0].Message;
        }
        catch (Exception error)
        {
            return error.Message;
        }
        return entryPoints.Count > 0
                   ? null
                   : "it has no static, parameterless [RuntimeInitializeOnLoadMethod] method to start from";
    }

    static IEnumerable<MethodInfo> EntryPoints(Assembly assembly)
    {
        const BindingFlags Static =
            BindingFlags.Static | BindingFlags.Public | BindingFlags.NonPublic | BindingFlags.DeclaredOnly;
        return assembly.GetTypes()
            .SelectMany(type => type.GetMethods(Static))
            .Where(method => method.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute)))
            .Where(method => !method.ContainsGenericParameters && method.GetParameters().Length == 0);
    }

    static string Title() => ProductName;

    static void Start(int extraObjects)
    {
        AppDomain.CurrentDomain.UnhandledException += (sender, crash) =>
            Debug.LogException((Exception)crash.ExceptionObject);
        Devices.Poll();
        SceneRecord first = Scenes.Active = Scenes.Open(Scenes.InBuild[0], 0, false);
        Run(RuntimeInitializeLoadType.SubsystemRegistration);
        Run(RuntimeInitializeLoadType.AfterAssembliesLoaded);
        Run(RuntimeInitializeLoadType.BeforeSplashScreen);
        Run(RuntimeInitializeLoadType.BeforeSceneLoad);
        first.IsLoaded = true;
        Scenes.AnnounceLoaded(first, LoadSceneMode.Single);
        Scenery.Add(extraObjects);
        Run(RuntimeInitializeLoadType.AfterSceneLoad);
    }

    static void Run(RuntimeInitializeLoadType stage)
    {
        foreach (MethodInfo method in entryPoints[stage])
            ScriptType.Call(method, null);
    }

    static void FocusChanged(bool focused)
    {
        Focused = focused;
        Scripts.Announce("OnApplicationFocus", focused);
        Scripts.Guard(() => Application.InvokeFocusChanged(focused));
        if (!Application.runInBackground)
            Scripts.Announce("OnApplicationPause", !focused);
    }

    static void Stop()
    {
        Scripts.Announce("OnApplicationQuit", null);
        Scripts.Guard(Application.Internal_ApplicationQuit);
        // Only scripts can tell that they are destroyed; the rest goes with the domain.
        foreach (Object wrapper in Registry.FindAll(typeof(MonoBehaviour), null))
        {
            GameObjectRecord owner = (Registry.Find(wrapper) as ScriptRecord)?.Owner;
            if (owner != null && !owner.Dying)
                Registry.Get(owner.Transform.Transform.root.gameObject).Destroy();
        }
    }
}
}
