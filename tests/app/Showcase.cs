// A scene with a member of each kind that the Inspector edits.

using System;
using System.Collections.Generic;
using UnityEngine;

public enum Mood
{
    Calm,
    Angry
}

[Flags]
public enum Senses
{
    None = 0,
    Sight = 1,
    Smell = 2,
    Touch = 4
}

public struct Limits
{
    public int low;
    public int high;
}

public struct Owner
{
    public int id;
    public string label;
}

public class Showcase : MonoBehaviour
{
    public bool armed;
    public byte small = 7;
    public long huge = 9007199254740993;
    public float ratio = 0.5f;
    public string story = new string('a', 300) + "z";
    public Mood mood;
    public Senses senses = Senses.Sight;
    public Vector3 aim = new Vector3(1, 2, 3);
    public Color tint = Color.red;
    public Limits limits = new Limits { low = 1, high = 9 };
    public Owner owner;
    public List<int> scores = new List<int> { 10, 20, 30 };
    public Dictionary<string, int> prices = new Dictionary<string, int> { { "sword", 100 } };
    public int[] many = new int[100000];
    public GameObject friend;
    public int getterRuns;

    public int Counted => ++getterRuns;

    [RuntimeInitializeOnLoadMethod]
    static void Build()
    {
        var showcase = new GameObject("Showcase").AddComponent<Showcase>();
        showcase.friend = new GameObject("<b>Friend</b><img src=x>");
        showcase.friend.transform.SetParent(showcase.transform);
        Instantiate(Resources.Load<GameObject>("Prefabs/Broken")).name = "Broken";
    }
}
