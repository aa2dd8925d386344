using System;

namespace UnityEngine
{
public struct Bounds : IEquatable<Bounds>
{
    Vector3 m_Center, m_Extents;

    public Bounds(Vector3 center, Vector3 size)
    {
        m_Center = center;
        m_Extents = size / 2;
    }

    public Vector3 center
    {
        get => m_Center;
        set => m_Center = value;
    }
    public Vector3 extents
    {
        get => m_Extents;
        set => m_Extents = value;
    }
    public Vector3 size
    {
        get => m_Extents * 2;
        set => m_Extents = value / 2;
    }
    public Vector3 min
    {
        get => center - extents;
        set => SetMinMax(value, max);
    }
    public Vector3 max
    {
        get => center + extents;
        set => SetMinMax(min, value);
    }

    public void SetMinMax(Vector3 min, Vector3 max)
    {
        this = new Bounds((min + max) / 2, max - min);
    }
    public void Encapsulate(Vector3 point) => SetMinMax(Vector3.Min(min, point), Vector3.Max(max, point));
    public void Encapsulate(Bounds bounds) => SetMinMax(Vector3.Min(min, bounds.min), Vector3.Max(max, bounds.max));
    public void Expand(float amount)
    {
        size += Vector3.one * amount;
    }
    public Vector3 ClosestPoint(Vector3 point) => Vector3.Max(min, Vector3.Min(max, point));
    public bool Contains(Vector3 point) => ClosestPoint(point).Equals(point);
    public bool Intersects(Bounds bounds) => new Bounds(center, size + bounds.size).Contains(bounds.center);

    public static bool operator ==(Bounds lhs, Bounds rhs) => lhs.Equals(rhs);
    public static bool operator !=(Bounds lhs, Bounds rhs) => !lhs.Equals(rhs);
    public bool Equals(Bounds other) => center.Equals(other.center) && extents.Equals(other.extents);
    public override bool Equals(object other) => other is Bounds && Equals((Bounds)other);
    public override int GetHashCode() => center.GetHashCode() ^ extents.GetHashCode() << 2;
    public override string ToString() => "Center: " + center + ", Extents: " + extents;
}
}
