using System;
using System.Collections.Generic;
using System.IO;
using System.IO.Compression;
using System.Linq;
using UnityEngine;

namespace Firefly
{
public enum ItemKind
{
    Gem,
    Potion,
    Charm
}

[Flags]
public enum ItemTraits
{
    None = 0,
    Stackable = 1,
    Consumable = 2,
    Rare = 4
}

[Serializable]
public class Item
{
    public string name;
    public ItemKind kind;
    public ItemTraits traits;
    public int count;
}

public class Inventory : MonoBehaviour
{
    public List<Item> items = new List<Item> {
        new Item { name = "Moon Gem", kind = ItemKind.Gem, traits = ItemTraits.Stackable },
        new Item { name = "Nectar", kind = ItemKind.Potion, traits = ItemTraits.Stackable | ItemTraits.Consumable,
                   count = 2 },
        new Item { name = "Amber Charm", kind = ItemKind.Charm, traits = ItemTraits.Rare, count = 1 },
    };
    /// <summary>How many enemies of each kind have been defeated.</summary>
    public Dictionary<string, int> trophies = Enum.GetNames(typeof(EnemyKind)).ToDictionary(kind => kind, kind => 0);
    /// <summary>The last autosave: JSON, compressed with GZip.</summary>
    public byte[] saveData;

    public int Gems => Count(ItemKind.Gem);

    void Start()
    {
        InvokeRepeating(nameof(Save), 0, 10);
    }

    public int Count(ItemKind kind) => items.Find(item => item.kind == kind)?.count ?? 0;

    public void Add(ItemKind kind, int count)
    {
        Item stack = items.Find(item => item.kind == kind);
        if (stack == null)
            items.Add(stack = new Item { name = kind.ToString(), kind = kind });
        stack.count += count;
    }

    public bool Take(ItemKind kind)
    {
        if (Count(kind) <= 0)
            return false;
        Add(kind, -1);
        return true;
    }

    public void AddTrophy(EnemyKind kind)
    {
        trophies.TryGetValue(kind.ToString(), out int count);
        trophies[kind.ToString()] = count + 1;
    }

    public void Save()
    {
        string stacks =
            string.Join(",", items.Select(item => "{\"kind\":\"" + item.kind + "\",\"count\":" + item.count + "}"));
        var buffer = new MemoryStream();
        using (var writer = new StreamWriter(new GZipStream(buffer, CompressionMode.Compress)))
            writer.Write("{\"score\":" + GameManager.Instance.score + ",\"items\":[" + stacks + "]}");
        saveData = buffer.ToArray();
    }
}
}
