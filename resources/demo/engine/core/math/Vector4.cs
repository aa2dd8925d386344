using System;

namespace UnityEngine
{
public struct Vector4 : IEquatable<Vector4>
{
    public const float kEpsilon = 0.00001f;

    public float x, y, z, w;

    public Vector4(float x, float y, float z, float w)
    {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
    }
    public Vector4(float x, float y, float z) : this(x, y, z, 0)
    {
    }

    public static Vector4 zero => new Vector4(0, 0, 0, 0);
    public static Vector4 one => new Vector4(1, 1, 1, 1);
    public static Vector4 positiveInfinity => one * float.PositiveInfinity;
    public static Vector4 negativeInfinity => one * float.NegativeInfinity;

    public float sqrMagnitude => Dot(this, this);
    public float magnitude => Mathf.Sqrt(sqrMagnitude);
    public Vector4 normalized => magnitude > kEpsilon? this / magnitude : zero;

    public void Set(float x, float y, float z, float w)
    {
        this = new Vector4(x, y, z, w);
    }
    public void Normalize()
    {
        this = normalized;
    }
    public void Scale(Vector4 scale)
    {
        this = Scale(this, scale);
    }

    public static float Dot(Vector4 lhs, Vector4 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z + lhs.w * rhs.w;
    public static float Distance(Vector4 a, Vector4 b) => (a - b).magnitude;
    public static Vector4 Scale(Vector4 a, Vector4 b) => new Vector4(a.x * b.x, a.y *b.y, a.z *b.z, a.w *b.w);
    public static Vector4 Min(Vector4 lhs, Vector4 rhs) => new Vector4(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y),
                                                                       Mathf.Min(lhs.z, rhs.z),
                                                                       Mathf.Min(lhs.w, rhs.w));
    public static Vector4 Max(Vector4 lhs, Vector4 rhs) => new Vector4(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y),
                                                                       Mathf.Max(lhs.z, rhs.z),
                                                                       Mathf.Max(lhs.w, rhs.w));
    public static Vector4 Lerp(Vector4 a, Vector4 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Vector4 LerpUnclamped(Vector4 a, Vector4 b, float t) => a + (b - a) * t;

    public static Vector4 MoveTowards(Vector4 current, Vector4 target, float maxDistanceDelta)
    {
        float distance = Distance(current, target);
        return distance == 0 || distance <= maxDistanceDelta
                   ? target
                   : current + (target - current) / distance * maxDistanceDelta;
    }

    public static implicit operator Vector4(Vector3 v) => new Vector4(v.x, v.y, v.z, 0);
    public static implicit operator Vector3(Vector4 v) => new Vector3(v.x, v.y, v.z);
    public static implicit operator Vector4(Vector2 v) => new Vector4(v.x, v.y, 0, 0);
    public static implicit operator Vector2(Vector4 v) => new Vector2(v.x, v.y);
    public static Vector4 operator +(Vector4 lhs, Vector4 rhs) => new Vector4(lhs.x + rhs.x, lhs.y + rhs.y,
                                                                              lhs.z + rhs.z, lhs.w + rhs.w);
    public static Vector4 operator -(Vector4 lhs, Vector4 rhs) => new Vector4(lhs.x - rhs.x, lhs.y - rhs.y,
                                                                              lhs.z - rhs.z, lhs.w - rhs.w);
    public static Vector4 operator *(Vector4 lhs, float d) => new Vector4(lhs.x * d, lhs.y *d, lhs.z *d, lhs.w *d);
    public static Vector4 operator *(float d, Vector4 rhs) => rhs * d;
    public static Vector4 operator /(Vector4 lhs, float d) => new Vector4(lhs.x / d, lhs.y / d, lhs.z / d, lhs.w / d);
    public static bool operator !=(Vector4 lhs, Vector4 rhs) => !(lhs == rhs);
    public static bool operator ==(Vector4 lhs, Vector4 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
    public static Vector4 operator -(Vector4 a) => new Vector4(-a.x, -a.y, -a.z, -a.w);

    public float this[int index]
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
            case 3:
                return w;
            default:
                throw new IndexOutOfRangeException("Invalid Vector4 index!");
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
            case 3:
                w = value;
                break;
            default:
                throw new IndexOutOfRangeException("Invalid Vector4 index!");
            }
        }
    }

    public bool Equals(Vector4 other) =>
        x.Equals(other.x) && y.Equals(other.y) && z.Equals(other.z) && w.Equals(other.w);
    public override bool Equals(object other) => other is Vector4 && Equals((Vector4)other);
    public override int GetHashCode() =>
        x.GetHashCode() ^ y.GetHashCode() << 2 ^ z.GetHashCode() << 4 ^ w.GetHashCode() << 6;
    public override string ToString() => ToString("F2");
    public string ToString(string format) => "" + Tuples.Format(format, x, y, z, w);
}
}
