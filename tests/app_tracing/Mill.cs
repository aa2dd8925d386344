using System;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Works
{
/// Makes the same few calls in every frame, one of which throws now and then.
public class Mill : MonoBehaviour
{
    public int turns;
    /// Calls of Grain in each frame.
    public int grains;
    int milled;

    [RuntimeInitializeOnLoadMethod]
    static void Begin()
    {
        new GameObject("Mill").AddComponent<Mill>();
    }

    void Update()
    {
        Turn(++turns);
        for (int grain = 0; grain < grains; ++grain)
            Grain(++milled);
        if (turns % 10 == 0)
            Debug.Log("<b>turn</b> " + turns);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Turn(int turn)
    {
        Grind(turn, "<b>rye</b>");
        Sift(3);
        try
        {
            Jam(turn % 4 == 0);
        }
        catch (InvalidOperationException)
        {
        }
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    int Grind(int sacks, string crop)
    {
        return sacks * 2;
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    int Sift(int passes)
    {
        return passes == 0 ? 0 : 1 + Sift(passes - 1);
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    void Jam(bool stuck)
    {
        if (stuck)
            throw new InvalidOperationException();
    }

    [MethodImpl(MethodImplOptions.NoInlining)]
    int Grain(int number)
    {
        return number + 1;
    }
}
}
