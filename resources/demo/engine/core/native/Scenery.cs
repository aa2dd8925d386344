using System;

namespace UnityEngine.Native
{
/// <summary>The objects of `--objects`: regions of districts of buildings with props, the same on every run.</summary>
sealed class Scenery
{
    static readonly string[][] names = {
        new[] { "Region" },
        new[] { "Harbour", "Market", "Old Town", "Quarry", "Orchard", "Barracks" },
        new[] { "House", "Tower", "Warehouse", "Mill", "Chapel", "Stable", "Forge", "Inn" },
        new[] { "Barrel", "Lantern", "Door", "Window", "Bench", "Fence", "Banner", "Chest", "Rock", "Well", "Cart" },
        new[] { "LOD0", "LOD1", "Socket" },
    };
    static readonly int[] mostChildren = { 12, 24, 16, 2, 0 };

    readonly System.Random random = new System.Random(1);
    readonly Type box = Project.Collider("Box"), sphere = Project.Collider("Sphere");
    readonly Mesh mesh = Resources.Load<Mesh>("Meshes/Cube");
    int remaining;

    public static void Add(int count)
    {
        if (count == 0)
            return;
        var scenery = new Scenery { remaining = count };
        for (int index = 0; scenery.remaining > 0; index++)
            scenery.Grow(null, 0, index);
    }

    void Grow(TransformRecord parent, int depth, int index)
    {
        remaining--;
        string kind = names[depth][random.Next(names[depth].Length)];
        GameObjectRecord item = new GameObject(depth < 4 ? kind + " " + index : kind).Self;
        item.Transform.Offset = new Vector3(random.Next(-200, 200), 0, random.Next(-200, 200)) / (1 << 2 * depth);
        item.ActiveSelf = depth < 2 || random.Next(20) != 0;
        item.IsStatic = depth <= 2;
        item.Layer = depth >= 2 ? Array.IndexOf(Project.Layers, "Scenery") : 0;
        if (parent != null)
            item.Transform.Link(parent);
        item.UpdateActivity();
        if (depth >= 2)
            Furnish(item, kind, depth);

        int children = random.Next(mostChildren[depth] / 3, mostChildren[depth] + 1);
        for (int i = 0; i < children && remaining > 0; i++)
            Grow(item.Transform, depth + 1, i);
    }

    void Furnish(GameObjectRecord item, string kind, int depth)
    {
        if (kind == "Socket")
        {
            item.Tag = random.Next(50) == 0 ? "Respawn" : "Untagged";
            return;
        }
        ((MeshFilterRecord)item.Attach(new MeshFilter())).Mesh = mesh;
        item.Attach(new MeshRenderer());
        if (depth == 3)
            item.Tag = kind == "Chest" ? "Pickup" : "Prop";
        if (kind == "Lantern")
            item.Attach(new Light());
        else if (kind == "Rock")
            item.AddComponent(sphere);
        else if (depth == 2 || kind == "Door" || kind == "Chest")
            item.AddComponent(box);
    }
}
}
