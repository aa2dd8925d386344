using UnityEngine;

namespace Firefly
{
public static class Art
{
    public static readonly Color Gold = Hex(0xFFD866), Mint = Hex(0x6EF0C2), Rose = Hex(0xFF6B8B), Sky = Hex(0x6CC7FF);

    public static Color Hex(int rgb) => new Color32((byte)(rgb >> 16), (byte)(rgb >> 8), (byte)rgb, 255);

    public static Color WithAlpha(this Color color, float alpha) => new Color(color.r, color.g, color.b, alpha);

    public static Transform Group(string name, Transform parent)
    {
        Transform group = new GameObject(name).transform;
        group.SetParent(parent, false);
        return group;
    }

    public static SpriteRenderer Sprite(string name, Transform parent, string shape, Color color, float size, int order)
    {
        var renderer = Group(name, parent).gameObject.AddComponent<SpriteRenderer>();
        renderer.sprite = Resources.Load<Sprite>("Sprites/" + shape);
        renderer.color = color;
        renderer.sortingOrder = order;
        renderer.transform.localScale = new Vector3(size, size, 1);
        return renderer;
    }
}
}
