using System;

namespace UnityEngine
{
public struct Vector2 : IEquatable<Vector2>
{
    public const float kEpsilon = 0.00001f;

    public float x, y;

    public Vector2(float x, float y)
    {
        this.x = x;
        this.y = y;
    }

    public static Vector2 zero => new Vector2(0, 0);
    public static Vector2 one => new Vector2(1, 1);
    public static Vector2 up => new Vector2(0, 1);
    public static Vector2 down => new Vector2(0, -1);
    public static Vector2 left => new Vector2(-1, 0);
    public static Vector2 right => new Vector2(1, 0);
    public static Vector2 positiveInfinity => one * float.PositiveInfinity;
    public static Vector2 negativeInfinity => one * float.NegativeInfinity;

    public float sqrMagnitude => Dot(this, this);
    public float magnitude => Mathf.Sqrt(sqrMagnitude);
    public Vector2 normalized => magnitude > kEpsilon? this / magnitude : zero;

    public void Set(float x, float y)
    {
        this = new Vector2(x, y);
    }
    public void Normalize()
    {
        this = normalized;
    }
    public void Scale(Vector2 scale)
    {
        this = Scale(this, scale);
    }

    public static float Dot(Vector2 lhs, Vector2 rhs) => lhs.x * rhs.x + lhs.y * rhs.y;
    public static float Distance(Vector2 a, Vector2 b) => (a - b).magnitude;
    public static Vector2 Scale(Vector2 a, Vector2 b) => new Vector2(a.x * b.x, a.y *b.y);
    public static Vector2 Min(Vector2 lhs, Vector2 rhs) => new Vector2(Mathf.Min(lhs.x, rhs.x),
                                                                       Mathf.Min(lhs.y, rhs.y));
    public static Vector2 Max(Vector2 lhs, Vector2 rhs) => new Vector2(Mathf.Max(lhs.x, rhs.x),
                                                                       Mathf.Max(lhs.y, rhs.y));
    public static Vector2 Lerp(Vector2 a, Vector2 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Vector2 LerpUnclamped(Vector2 a, Vector2 b, float t) => a + (b - a) * t;
    public static Vector2 ClampMagnitude(Vector2 vector, float maxLength) => vector.magnitude
                                                                             > maxLength? vector.normalized *maxLength
        : vector;
    public static Vector2 Reflect(Vector2 inDirection, Vector2 inNormal) => inDirection -
                                                                            2 * Dot(inDirection, inNormal) * inNormal;

    public static float Angle(Vector2 from, Vector2 to)
    {
        float lengths = Mathf.Sqrt(from.sqrMagnitude * to.sqrMagnitude);
        return lengths < 1e-15f ? 0 : Mathf.Acos(Mathf.Clamp(Dot(from, to) / lengths, -1f, 1f)) * Mathf.Rad2Deg;
    }

    public static Vector2 SmoothDamp(Vector2 current, Vector2 target, ref Vector2 currentVelocity, float smoothTime)
    {
        return new Vector2(Mathf.SmoothDamp(current.x, target.x, ref currentVelocity.x, smoothTime),
                           Mathf.SmoothDamp(current.y, target.y, ref currentVelocity.y, smoothTime));
    }

    public static Vector2 MoveTowards(Vector2 current, Vector2 target, float maxDistanceDelta)
    {
        float distance = Distance(current, target);
        return distance == 0 || distance <= maxDistanceDelta
                   ? target
                   : current + (target - current) / distance * maxDistanceDelta;
    }

    public static Vector2 Perpendicular(Vector2 inDirection) => new Vector2(-inDirection.y, inDirection.x);
    public static float SignedAngle(Vector2 from,
                                    Vector2 to) => Angle(from, to) * Mathf.Sign(from.x * to.y - from.y * to.x);

    public static implicit operator Vector2(Vector3 v) => new Vector2(v.x, v.y);
    public static implicit operator Vector3(Vector2 v) => new Vector3(v.x, v.y, 0);
    public static Vector2 operator *(Vector2 a, Vector2 b) => Scale(a, b);
    public static Vector2 operator /(Vector2 a, Vector2 b) => new Vector2(a.x / b.x, a.y / b.y);
    public static Vector2 operator +(Vector2 lhs, Vector2 rhs) => new Vector2(lhs.x + rhs.x, lhs.y + rhs.y);
    public static Vector2 operator -(Vector2 lhs, Vector2 rhs) => new Vector2(lhs.x - rhs.x, lhs.y - rhs.y);
    public static Vector2 operator *(Vector2 lhs, float d) => new Vector2(lhs.x * d, lhs.y *d);
    public static Vector2 operator *(float d, Vector2 rhs) => rhs * d;
    public static Vector2 operator /(Vector2 lhs, float d) => new Vector2(lhs.x / d, lhs.y / d);
    public static bool operator !=(Vector2 lhs, Vector2 rhs) => !(lhs == rhs);
    public static bool operator ==(Vector2 lhs, Vector2 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
    public static Vector2 operator -(Vector2 a) => new Vector2(-a.x, -a.y);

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
            default:
                throw new IndexOutOfRangeException("Invalid Vector2 index!");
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
                throw new IndexOutOfRangeException("Invalid Vector2 index!");
            }
        }
    }

    public bool Equals(Vector2 other) => x.Equals(other.x) && y.Equals(other.y);
    public override bool Equals(object other) => other is Vector2 && Equals((Vector2)other);
    public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode() << 2;
    public override string ToString() => ToString("F2");
    public string ToString(string format) => "" + Tuples.Format(format, x, y);
}
}
