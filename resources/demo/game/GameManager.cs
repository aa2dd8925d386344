using UnityEngine;

namespace Firefly
{
public static class Boot
{
    [RuntimeInitializeOnLoadMethod]
    static void Run()
    {
        new GameObject("Player") { tag = "Player" };
    }
}
}
