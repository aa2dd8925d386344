using System;

namespace UnityEngine
{
public struct Vector3Int : IEquatable<Vector3Int>
{
    int m_X, m_Y, m_Z;

    public Vector3Int(int x, int y, int z)
    {
        m_X = x;
        m_Y = y;
        m_Z = z;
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
    public int z
    {
        get => m_Z;
        set => m_Z = value;
    }

    public static Vector3Int zero => new Vector3Int(0, 0, 0);
    public static Vector3Int one => new Vector3Int(1, 1, 1);
    public static Vector3Int up => new Vector3Int(0, 1, 0);
    public static Vector3Int down => new Vector3Int(0, -1, 0);
    public static Vector3Int left => new Vector3Int(-1, 0, 0);
    public static Vector3Int right => new Vector3Int(1, 0, 0);
    public static Vector3Int forward => new Vector3Int(0, 0, 1);
    public static Vector3Int back => new Vector3Int(0, 0, -1);

    public int sqrMagnitude => x * x + y * y + z * z;
    public float magnitude => Mathf.Sqrt(sqrMagnitude);

    public static float Distance(Vector3Int a, Vector3Int b) => (a - b).magnitude;
    public static Vector3Int Min(Vector3Int lhs, Vector3Int rhs) => new Vector3Int(Mathf.Min(lhs.x, rhs.x),
                                                                                   Mathf.Min(lhs.y, rhs.y),
                                                                                   Mathf.Min(lhs.z, rhs.z));
    public static Vector3Int Max(Vector3Int lhs, Vector3Int rhs) => new Vector3Int(Mathf.Max(lhs.x, rhs.x),
                                                                                   Mathf.Max(lhs.y, rhs.y),
                                                                                   Mathf.Max(lhs.z, rhs.z));
    public static Vector3Int FloorToInt(Vector3 v) => new Vector3Int(Mathf.FloorToInt(v.x), Mathf.FloorToInt(v.y),
                                                                     Mathf.FloorToInt(v.z));
    public static Vector3Int CeilToInt(Vector3 v) => new Vector3Int(Mathf.CeilToInt(v.x), Mathf.CeilToInt(v.y),
                                                                    Mathf.CeilToInt(v.z));
    public static Vector3Int RoundToInt(Vector3 v) => new Vector3Int(Mathf.RoundToInt(v.x), Mathf.RoundToInt(v.y),
                                                                     Mathf.RoundToInt(v.z));

    public static implicit operator Vector3(Vector3Int v) => new Vector3(v.x, v.y, v.z);
    public static Vector3Int operator +(Vector3Int lhs, Vector3Int rhs) => new Vector3Int(lhs.x + rhs.x, lhs.y + rhs.y,
                                                                                          lhs.z + rhs.z);
    public static Vector3Int operator -(Vector3Int lhs, Vector3Int rhs) => new Vector3Int(lhs.x - rhs.x, lhs.y - rhs.y,
                                                                                          lhs.z - rhs.z);
    public static Vector3Int operator *(Vector3Int lhs, int d) => new Vector3Int(lhs.x * d, lhs.y *d, lhs.z *d);
    public static Vector3Int operator *(int d, Vector3Int rhs) => rhs * d;
    public static Vector3Int operator /(Vector3Int lhs, int d) => new Vector3Int(lhs.x / d, lhs.y / d, lhs.z / d);
    public static bool operator !=(Vector3Int lhs, Vector3Int rhs) => !(lhs == rhs);
    public static bool operator ==(Vector3Int lhs, Vector3Int rhs) => lhs.Equals(rhs);
    public static Vector3Int operator -(Vector3Int a) => a * -1;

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
            case 2:
                return z;
            default:
                throw new IndexOutOfRangeException("Invalid Vector3Int index!");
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
            case 2:
                z = value;
                break;
            default:
                throw new IndexOutOfRangeException("Invalid Vector3Int index!");
            }
        }
    }

    public bool Equals(Vector3Int other) => x.Equals(other.x) && y.Equals(other.y) && z.Equals(other.z);
    public override bool Equals(object other) => other is Vector3Int && Equals((Vector3Int)other);
    public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode() << 2 ^ z.GetHashCode() << 4;
    public override string ToString() => "(" + x + ", " + y + ", " + z + ")";
}
}
