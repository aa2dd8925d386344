using System.Collections.Generic;
using System.Runtime.CompilerServices;
using System.Text;
using UnityEngine;

public class Soldier : MonoBehaviour
{
    public int health = 100;
    public string rank = "private";
    public Vector3 post;
    public Soldier next;

    public int Wounds => 100 - health;
}

public class Parcel
{
    public Parcel left, right;
    public object content;
}

public class Letter
{
}

public static class Drill
{
    [MethodImpl(MethodImplOptions.NoInlining)]
    public static int March(int steps) => Step(steps) + Step(steps + 1) + Turn(steps);

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Step(int number) => number * 3;

    [MethodImpl(MethodImplOptions.NoInlining)]
    static int Turn(int number) => number % 4;
}

/// <summary>A game with much of everything that tools read. The first argument of Fill multiplies all of it.</summary>
public class TourGame : MonoBehaviour
{
    public static List<int> scores = new List<int>();
    public static Dictionary<string, int> prices = new Dictionary<string, int>();
    public static byte[] save;
    public static string story;
    public static Parcel parcels;
    public static int marchesLeft;

    public int frames;

    [RuntimeInitializeOnLoadMethod]
    static void Begin() => new GameObject("Tour").AddComponent<TourGame>();

    void Update()
    {
        frames++;
        for (int march = 0; march < 2500 && marchesLeft > 0; march++)
            Drill.March(marchesLeft--);
    }

    static void Fill(int scale)
    {
        Transform army = new GameObject("Army").transform;
        Soldier previous = null;
        for (int index = 0; index < 1000 * scale; index++)
        {
            var soldier = new GameObject("Soldier " + index).AddComponent<Soldier>();
            soldier.transform.parent = army;
            soldier.next = previous;
            previous = soldier;
        }

        var json = new StringBuilder("[0");
        for (int index = 0; index < 10000 * scale; index++)
        {
            scores.Add(index);
            prices["item " + index] = index;
            json.Append(',').Append(index);
        }
        story = json.Append(']').ToString();
        save = Encoding.UTF8.GetBytes(story);

        var all = new Parcel[20000 * scale];
        for (int index = all.Length - 1; index >= 0; index--)
        {
            all[index] = new Parcel {
                left = 2 * index + 1 < all.Length ? all[2 * index + 1] : null,
                right = 2 * index + 2 < all.Length ? all[2 * index + 2] : null,
                content = index % 100 == 99 ? new Letter() : null,
            };
        }
        parcels = all[0];
    }

    /// <summary>One that nothing but the last parcel refers to.</summary>
    static object LastLetter()
    {
        Parcel parcel = parcels;
        while (parcel.right != null)
            parcel = parcel.right;
        return parcel.content ?? (parcel.content = new Letter());
    }

    static void Log(int lines)
    {
        for (int line = 0; line < lines; line++)
            Debug.Log("Report " + line + " from the front");
    }
}
