using System;

namespace UnityEngine
{
public struct Vector2Int : IEquatable<Vector2Int>
{
    int m_X, m_Y;

    public Vector2Int(int x, int y)
    {
        m_X = x;
        m_Y = y;
    }

    public int x
    {
        get => m_X;
        set => m_X = value;
    }
    public int y
    {
        get => m_Y;
        set => m_Y = value;
    }

    public static Vector2Int zero => new Vector2Int(0, 0);
    public static Vector2Int one => new Vector2Int(1, 1);
    public static Vector2Int up => new Vector2Int(0, 1);
    public static Vector2Int down => new Vector2Int(0, -1);
    public static Vector2Int left => new Vector2Int(-1, 0);
    public static Vector2Int right => new Vector2Int(1, 0);

    public int sqrMagnitude => x * x + y * y;
    public float magnitude => Mathf.Sqrt(sqrMagnitude);

    public static float Distance(Vector2Int a, Vector2Int b) => (a - b).magnitude;
    public static Vector2Int Min(Vector2Int lhs, Vector2Int rhs) => new Vector2Int(Mathf.Min(lhs.x, rhs.x),
                                                                                   Mathf.Min(lhs.y, rhs.y));
    public static Vector2Int Max(Vector2Int lhs, Vector2Int rhs) => new Vector2Int(Mathf.Max(lhs.x, rhs.x),
                                                                                   Mathf.Max(lhs.y, rhs.y));
    public static Vector2Int FloorToInt(Vector2 v) => new Vector2Int(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y));
    public static Vector2Int CeilToInt(Vector2 v) => new Vector2Int(Mathf.CeilToInt(v.x), Mathf.CeilToInt(v.y));
    public static Vector2Int RoundToInt(Vector2 v) => new Vector2Int(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y));

    public static implicit operator Vector2(Vector2Int v) => new Vector2(v.x, v.y);
    public static Vector2Int operator +(Vector2Int lhs, Vector2Int rhs) => new Vector2Int(lhs.x + rhs.x, lhs.y + rhs.y);
    public static Vector2Int operator -(Vector2Int lhs, Vector2Int rhs) => new Vector2Int(lhs.x - rhs.x, lhs.y - rhs.y);
    public static Vector2Int operator *(Vector2Int lhs, int d) => new Vector2Int(lhs.x * d, lhs.y *d);
    public static Vector2Int operator *(int d, Vector2Int rhs) => rhs * d;
    public static Vector2Int operator /(Vector2Int lhs, int d) => new Vector2Int(lhs.x / d, lhs.y / d);
    public static bool operator !=(Vector2Int lhs, Vector2Int rhs) => !(lhs == rhs);
    public static bool operator ==(Vector2Int lhs, Vector2Int rhs) => lhs.Equals(rhs);
    public static Vector2Int operator -(Vector2Int a) => a * -1;

    public int this[int index]
    {
        get
        {
            switch (index)
            {
            case 0:
                return x;
            case 1:
                return y;
            default:
                throw new IndexOutOfRangeException("Invalid Vector2Int index!");
            }
        }
        set
        {
            switch (index)
            {
            case 0:
                x = value;
                break;
            case 1:
                y = value;
                break;
            default:
                throw new IndexOutOfRangeException("Invalid Vector2Int index!");
            }
        }
    }

    public bool Equals(Vector2Int other) => x.Equals(other.x) && y.Equals(other.y);
    public override bool Equals(object other) => other is Vector2Int && Equals((Vector2Int)other);
    public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode() << 2;
    public override string ToString() => "(" + x + ", " + y + ")";
}
}
