using System;
using System.Collections.Generic;

namespace UnityEngine.Native
{
/// <summary>What a RectTransform adds to a Transform.</summary>
sealed class RectLayout
{
    public Vector2 AnchorMin = new Vector2(0.5f, 0.5f), AnchorMax = new Vector2(0.5f, 0.5f),
                   Pivot = new Vector2(0.5f, 0.5f);
    public Vector2 SizeDelta = new Vector2(100, 100);

    public RectLayout Copy() => (RectLayout)MemberwiseClone();
}

sealed class TransformRecord : ComponentRecord
{
    public TransformRecord Parent;
    /// <summary>Null until there is a first child.</summary>
    public List<TransformRecord> Children;
    /// <summary>Null unless this is a RectTransform.</summary>
    public RectLayout Layout;
    /// <summary>The local position, measured from the anchors if there is a layout.</summary>
    public Vector3 Offset;
    public Quaternion LocalRotation = Quaternion.identity;
    public Vector3 LocalScale = Vector3.one;

    public Transform Transform => (Transform)Wrapper;
    public int ChildCount => Children == null ? 0 : Children.Count;
    public List<TransformRecord> Siblings => Parent != null ? Parent.Children : Owner.Scene?.Roots;

    Rect ParentRect => Parent?.Layout == null ? new Rect() : Parent.Rect;

    public Rect Rect
    {
        get {
            Vector2 size = ParentRect.size * (Layout.AnchorMax - Layout.AnchorMin) + Layout.SizeDelta;
            return new Rect(-size * Layout.Pivot, size);
        }
    }

    Vector3 AnchorPoint()
    {
        Rect parent = ParentRect;
        return parent.min + parent.size * (Layout.AnchorMin + (Layout.AnchorMax - Layout.AnchorMin) * Layout.Pivot);
    }

    public Vector3 LocalPosition
    {
        get => Layout == null ? Offset : Offset + AnchorPoint();
        set => Offset = Layout == null ? value : value - AnchorPoint();
    }

    public Vector3 Position
    {
        get => Parent == null ? LocalPosition : Parent.ToWorld(LocalPosition);
        set => LocalPosition = Parent == null ? value : Parent.ToLocal(value);
    }

    public Quaternion Rotation
    {
        get => Parent == null ? LocalRotation : Parent.Rotation * LocalRotation;
        set => LocalRotation = (Parent == null ? value : Quaternion.Inverse(Parent.Rotation) * value).normalized;
    }

    public Matrix4x4 Matrix
    {
        get {
            Matrix4x4 local = Matrix4x4.TRS(LocalPosition, LocalRotation, LocalScale);
            return Parent == null ? local : Parent.Matrix * local;
        }
    }

    public Vector3 LossyScale
    {
        get {
            if (Parent == null)
                return LocalScale;
            Matrix4x4 unrotated = Matrix4x4.Rotate(Quaternion.Inverse(Rotation)) * Matrix;
            return new Vector3(unrotated.m00, unrotated.m11, unrotated.m22);
        }
    }

    public Vector3 ToWorld(Vector3 point)
    {
        for (TransformRecord at = this; at != null; at = at.Parent)
            point = at.LocalRotation * Vector3.Scale(point, at.LocalScale) + at.LocalPosition;
        return point;
    }

    public Vector3 ToLocal(Vector3 point)
    {
        if (Parent != null)
            point = Parent.ToLocal(point);
        return Divide(Quaternion.Inverse(LocalRotation) * (point - LocalPosition), LocalScale);
    }

    static Vector3 Divide(Vector3 a, Vector3 b) => new Vector3(b.x == 0 ? 0 : a.x / b.x, b.y == 0 ? 0 : a.y / b.y,
                                                               b.z == 0 ? 0 : a.z / b.z);

    public void SetWorldPose(Vector3 position, Quaternion rotation, Vector3 scale)
    {
        Position = position;
        Rotation = rotation;
        LocalScale = Vector3.one;
        LocalScale = Divide(scale, LossyScale);
    }

    public bool IsWithin(TransformRecord ancestor)
    {
        for (TransformRecord at = this; at != null; at = at.Parent)
            if (at == ancestor)
                return true;
        return false;
    }

    public void Unlink()
    {
        // From both ends: loops take objects away oldest first or newest first.
        List<TransformRecord> siblings = Siblings;
        for (int low = 0, high = (siblings?.Count ?? 0) - 1; low <= high; low++, high--)
        {
            if (siblings[low] != this && siblings[high] != this)
                continue;
            siblings.RemoveAt(siblings[high] == this ? high : low);
            break;
        }
        Parent = null;
    }

    /// <summary>Changes the hierarchy alone: no pose, no activity.</summary>
    public void Link(TransformRecord parent)
    {
        Unlink();
        Parent = parent;
        if (parent == null)
        {
            Owner.Scene?.Roots.Add(this);
            return;
        }
        (parent.Children ?? (parent.Children = new List<TransformRecord>())).Add(this);
        Owner.SetScene(parent.Owner.Scene);
    }

    public void SetParent(TransformRecord parent, bool keepWorldPose)
    {
        if (parent == Parent || (parent != null && parent.IsWithin(this)))
            return;
        if (IsAsset || (parent != null && parent.IsAsset))
        {
            Debug.LogError(
                "Setting the parent of a transform which resides in a Prefab Asset is disabled (GameObject: '" + Name +
                "').");
            return;
        }
        if (Owner.Dying || (parent != null && parent.Owner.Dying))
        {
            Debug.LogError("Cannot set the parent of the GameObject '" + Name +
                           "' while it or its new parent is being destroyed.");
            return;
        }
        if (keepWorldPose)
        {
            Vector3 position = Position, scale = LossyScale;
            Quaternion rotation = Rotation;
            Link(parent);
            SetWorldPose(position, rotation, scale);
        }
        else
        {
            Link(parent);
        }
        if (parent == null)
            Owner.SetFlags(Owner.Flags);
        Owner.UpdateActivity();
    }

    /// <summary>Follows a path of names, from each of `candidates` that matches.</summary>
    public static TransformRecord Find(List<TransformRecord> candidates, string path, bool activeOnly)
    {
        int slash = path.IndexOf('/');
        string first = slash < 0 ? path : path.Substring(0, slash);
        for (int i = 0; i < (candidates?.Count ?? 0); i++)
        {
            TransformRecord child = candidates[i];
            if (child.Name != first || (activeOnly && !child.Owner.ActiveInHierarchy))
                continue;
            TransformRecord found = slash < 0 ? child : Find(child.Children, path.Substring(slash + 1), activeOnly);
            if (found != null)
                return found;
        }
        return null;
    }

    public override void CopyFrom(Record original)
    {
        var other = (TransformRecord)original;
        Offset = other.Offset;
        LocalRotation = other.LocalRotation;
        LocalScale = other.LocalScale;
        Layout = other.Layout?.Copy();
    }

    public override void Destroy()
    {
        Debug.LogError("Can't destroy Transform component of '" + Name + "'. Destroy the game object instead.");
    }
}
}
