// A scene with something for each of the panels that search, call, watch and compare.

using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using UnityEngine;

namespace Shop
{
public enum Finish
{
    Matt,
    Gloss
}

public class Part
{
    public string label;
    public int weight;
}

public struct Ticket
{
    public int number;
    public string holder;
}

public static class Stock
{
    public static int orders = 3;
    public static List<Part> spares = new List<Part> { new Part { label = "<b>cog</b>", weight = 2 } };
}

public class Workshop : MonoBehaviour
{
    public int heat = 20;
    public Vector3 aim = new Vector3(1, 2, 3);
    public Vector3 rest;
    public Part fitted = new Part { label = "axle", weight = 9 };
    public Part loose;
    public Ticket served = new Ticket { number = 5, holder = "ann" };
    public Ticket next;
    public GameObject deep;
    public byte[] save;
    public byte[] packed = { 0x81, 0xa1, 0x61, 0x92, 0x01, 0xc3 };

    public Part Make(string label, Finish finish, Vector3 size, ref int budget, out bool heavy, int weight = 4)
    {
        budget -= weight;
        heavy = size.x > 1;
        return new Part { label = label + " " + finish, weight = weight };
    }

    public void Jam() => throw new InvalidOperationException("the belt is stuck");

    public void DestroyStock() => Stock.orders = 0;

    public void Chatter(int count)
    {
        for (int line = 1; line <= count; line++)
            Debug.Log("line " + line);
        Debug.LogWarning("<b>hot</b>");
        Debug.LogError("too hot");
    }

    [RuntimeInitializeOnLoadMethod]
    static void Build()
    {
        var workshop = new GameObject("Workshop").AddComponent<Workshop>();
        var shelf = new GameObject("Shelf");
        for (int box = 0; box < 400; box++)
            (workshop.deep = new GameObject("Box")).transform.SetParent(shelf.transform);

        var buffer = new MemoryStream();
        using (var writer = new StreamWriter(new GZipStream(buffer, CompressionMode.Compress)))
            writer.Write("{\"zeta\":18446744073709551615,\"notes\":\"" + new string('n', 60000) + "\",\"last\":[1,2]}");
        workshop.save = buffer.ToArray();
        Debug.Log("open for " + Stock.orders + " orders");
    }
}
}
