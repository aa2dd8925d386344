using System;
using System.Collections.Generic;
using System.Linq;
using System.Runtime.CompilerServices;
using UnityEngine.Native;

[assembly:InternalsVisibleTo("UnityEngine.UI")]

namespace UnityEngine
{
public enum RenderMode
{
    ScreenSpaceOverlay,
    ScreenSpaceCamera,
    WorldSpace
}

[RequireComponent(typeof(RectTransform)), DisallowMultipleComponent]
public sealed class Canvas : Behaviour
{
    internal override Record NewRecord() => new CanvasRecord();
    CanvasRecord Self => (CanvasRecord)Registry.Get(this);

    /// <summary>Every mode is drawn as an overlay.</summary>
    public RenderMode renderMode
    {
        get => Self.Settings.Mode;
        set => Self.Settings.Mode = value;
    }
    public int sortingOrder
    {
        get => Self.Settings.SortingOrder;
        set => Self.Settings.SortingOrder = value;
    }
    public Canvas rootCanvas => GetComponentsInParent<Canvas>(true).Last();
    public bool isRootCanvas => rootCanvas == this;
}

[DisallowMultipleComponent]
public sealed class CanvasRenderer : Component
{
    internal override Record NewRecord() => new CanvasRendererRecord();
    internal CanvasRendererRecord Self => (CanvasRendererRecord)Registry.Get(this);

    /// <summary>-1 until it has been drawn, so always when headless.</summary>
    public int absoluteDepth => Self.Depth;

    public Color GetColor() => Self.Tint;
    public void SetColor(Color color)
    {
        Self.Tint = color;
    }
}

public sealed class RectTransformUtility
{
    RectTransformUtility()
    {
    }

    public static bool RectangleContainsScreenPoint(RectTransform rect, Vector2 screenPoint) =>
        rect.rect.Contains(rect.InverseTransformPoint(screenPoint));
}

sealed class CanvasRendererRecord : ComponentRecord
{
    public int Depth = -1;
    public Color Tint = Color.white;
    /// <summary>Completes and submits a command that has its place and tint. Null without an enabled graphic.</summary>
    public Action<DrawCommand> Draw { get; set; }
}

struct CanvasSettings
{
    public RenderMode Mode;
    public int SortingOrder;
}

sealed class CanvasRecord : SettingsRecord<CanvasSettings>
{
    static readonly Dictionary<CanvasRecord, long> visible = new Dictionary<CanvasRecord, long>();

    public override void Refresh()
    {
        Drawing.Track(visible, this);
        Drawing.DrawOverlay = DrawAll;
        if (!Dying && ((Canvas)Wrapper).isRootCanvas)
            FitScreen();
    }

    void FitScreen()
    {
        var screen = new Vector2(Devices.Display.Width, Devices.Display.Height);
        Owner.Transform.Layout.SizeDelta = screen;
        Owner.Transform.Position = screen * Owner.Transform.Layout.Pivot;
    }

    static void DrawAll()
    {
        int depth = 0;
        foreach (var entry in visible.OrderBy(item => item.Key.Settings.SortingOrder)
                     .ThenBy(item => item.Value)
                     .ToArray())
        {
            if (!((Canvas)entry.Key.Wrapper).isRootCanvas)
                continue;
            entry.Key.FitScreen();
            DrawTree(entry.Key.Owner.Transform, ref depth);
        }
    }

    static void DrawTree(TransformRecord node, ref int depth)
    {
        if (!node.Owner.ActiveInHierarchy ||
            node.Owner.Components.Exists(part => part is CanvasRecord && !part.Enabled))
            return;
        var renderer = (CanvasRendererRecord)node.Owner.Components.Find(part => part is CanvasRendererRecord);
        if (renderer?.Draw != null && node.Layout != null)
        {
            Rect area = node.Rect;
            Vector3 center = node.ToWorld(area.center);
            renderer.Depth = depth++;
            renderer.Draw(new DrawCommand {
                Right = node.ToWorld(area.center + Vector2.right) - center,
                Up = node.ToWorld(area.center + Vector2.up) - center,
                Center = center,
                Size = area.size,
                Color = renderer.Tint,
            });
        }
        for (int i = 0; i < node.ChildCount; i++)
            DrawTree(node.Children[i], ref depth);
    }
}
}
