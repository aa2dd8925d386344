using UnityEngine;
using UnityEngine.Events;
using UnityEngine.UI;

namespace Firefly
{
/// <summary>Builds uGUI objects. `area` is in pixels from `anchor`, which is also the pivot.</summary>
public static class Widgets
{
    public static readonly Vector2 TopLeft = new Vector2(0, 1), TopRight = Vector2.one,
                                   Middle = new Vector2(0.5f, 0.5f);

    static T Create<T>(string name, Transform parent, Vector2 anchor, Rect area, Color color)
        where T : Graphic
    {
        var item = new GameObject(name, typeof(RectTransform)) { layer = LayerMask.NameToLayer("UI") };
        var rect = (RectTransform)item.transform;
        rect.SetParent(parent, false);
        rect.anchorMin = rect.anchorMax = rect.pivot = anchor;
        rect.anchoredPosition = area.position;
        rect.sizeDelta = area.size;
        var graphic = item.AddComponent<T>();
        graphic.color = color;
        return graphic;
    }

    public static Image Panel(string name, Transform parent, Vector2 anchor, Rect area, Color color)
    {
        var image = Create<Image>(name, parent, anchor, area, color);
        image.sprite = Resources.Load<Sprite>("Sprites/Panel");
        return image;
    }

    public static Text Label(string name, Transform parent, Vector2 anchor, Rect area, Color color, int size,
                             string text = "")
    {
        var label = Create<Text>(name, parent, anchor, area, color);
        label.text = text;
        label.fontSize = size;
        label.fontStyle = size >= 15 ? FontStyle.Bold : FontStyle.Normal;
        label.alignment = anchor.x == 0 ? TextAnchor.MiddleLeft : TextAnchor.MiddleCenter;
        label.raycastTarget = false;
        return label;
    }

    public static void Button(string caption, Transform parent, Vector2 anchor, Rect area, UnityAction action)
    {
        Image face = Panel(caption + " Button", parent, anchor, area, Art.Hex(0x2B5566));
        Label("Label", face.transform, Middle, new Rect(Vector2.zero, area.size), Color.white, 15, caption);
        face.gameObject.AddComponent<Button>().onClick.AddListener(action);
    }
}
}
