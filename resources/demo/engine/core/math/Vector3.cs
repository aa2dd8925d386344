using System;

namespace UnityEngine
{
public struct Vector3 : IEquatable<Vector3>
{
    public const float kEpsilon = 0.00001f;

    public float x, y, z;

    public Vector3(float x, float y, float z)
    {
        this.x = x;
        this.y = y;
        this.z = z;
    }
    public Vector3(float x, float y) : this(x, y, 0)
    {
    }

    public static Vector3 zero => new Vector3(0, 0, 0);
    public static Vector3 one => new Vector3(1, 1, 1);
    public static Vector3 up => new Vector3(0, 1, 0);
    public static Vector3 down => new Vector3(0, -1, 0);
    public static Vector3 left => new Vector3(-1, 0, 0);
    public static Vector3 right => new Vector3(1, 0, 0);
    public static Vector3 forward => new Vector3(0, 0, 1);
    public static Vector3 back => new Vector3(0, 0, -1);
    public static Vector3 positiveInfinity => one * float.PositiveInfinity;
    public static Vector3 negativeInfinity => one * float.NegativeInfinity;

    public float sqrMagnitude => Dot(this, this);
    public float magnitude => Mathf.Sqrt(sqrMagnitude);
    public Vector3 normalized => magnitude > kEpsilon? this / magnitude : zero;

    public void Set(float x, float y, float z)
    {
        this = new Vector3(x, y, z);
    }
    public void Normalize()
    {
        this = normalized;
    }
    public void Scale(Vector3 scale)
    {
        this = Scale(this, scale);
    }

    public static float Dot(Vector3 lhs, Vector3 rhs) => lhs.x * rhs.x + lhs.y * rhs.y + lhs.z * rhs.z;
    public static float Distance(Vector3 a, Vector3 b) => (a - b).magnitude;
    public static Vector3 Scale(Vector3 a, Vector3 b) => new Vector3(a.x * b.x, a.y *b.y, a.z *b.z);
    public static Vector3 Min(Vector3 lhs, Vector3 rhs) => new Vector3(Mathf.Min(lhs.x, rhs.x), Mathf.Min(lhs.y, rhs.y),
                                                                       Mathf.Min(lhs.z, rhs.z));
    public static Vector3 Max(Vector3 lhs, Vector3 rhs) => new Vector3(Mathf.Max(lhs.x, rhs.x), Mathf.Max(lhs.y, rhs.y),
                                                                       Mathf.Max(lhs.z, rhs.z));
    public static Vector3 Lerp(Vector3 a, Vector3 b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Vector3 LerpUnclamped(Vector3 a, Vector3 b, float t) => a + (b - a) * t;
    public static Vector3 ClampMagnitude(Vector3 vector, float maxLength) => vector.magnitude
                                                                             > maxLength? vector.normalized *maxLength
        : vector;
    public static Vector3 Reflect(Vector3 inDirection, Vector3 inNormal) => inDirection -
                                                                            2 * Dot(inDirection, inNormal) * inNormal;

    public static float Angle(Vector3 from, Vector3 to)
    {
        float lengths = Mathf.Sqrt(from.sqrMagnitude * to.sqrMagnitude);
        return lengths < 1e-15f ? 0 : Mathf.Acos(Mathf.Clamp(Dot(from, to) / lengths, -1f, 1f)) * Mathf.Rad2Deg;
    }

    public static Vector3 SmoothDamp(Vector3 current, Vector3 target, ref Vector3 currentVelocity, float smoothTime)
    {
        return new Vector3(Mathf.SmoothDamp(current.x, target.x, ref currentVelocity.x, smoothTime),
                           Mathf.SmoothDamp(current.y, target.y, ref currentVelocity.y, smoothTime),
                           Mathf.SmoothDamp(current.z, target.z, ref currentVelocity.z, smoothTime));
    }

    public static Vector3 MoveTowards(Vector3 current, Vector3 target, float maxDistanceDelta)
    {
        float distance = Distance(current, target);
        return distance == 0 || distance <= maxDistanceDelta
                   ? target
                   : current + (target - current) / distance * maxDistanceDelta;
    }

    public static Vector3 Normalize(Vector3 value) => value.normalized;
    public static float Magnitude(Vector3 vector) => vector.magnitude;
    public static float SqrMagnitude(Vector3 vector) => vector.sqrMagnitude;
    public static Vector3 Cross(Vector3 lhs, Vector3 rhs) => new Vector3(lhs.y * rhs.z - lhs.z * rhs.y,
                                                                         lhs.z *rhs.x - lhs.x * rhs.z,
                                                                         lhs.x *rhs.y - lhs.y * rhs.x);
    public static Vector3 Project(Vector3 vector, Vector3 onNormal) => onNormal.normalized *
                                                                       Dot(vector, onNormal.normalized);
    public static Vector3 ProjectOnPlane(Vector3 vector, Vector3 planeNormal) => vector - Project(vector, planeNormal);
    public static float SignedAngle(Vector3 from, Vector3 to,
                                    Vector3 axis) => Angle(from, to) * Mathf.Sign(Dot(axis, Cross(from, to)));

    public static Vector3 operator +(Vector3 lhs, Vector3 rhs) => new Vector3(lhs.x + rhs.x, lhs.y + rhs.y,
                                                                              lhs.z + rhs.z);
    public static Vector3 operator -(Vector3 lhs, Vector3 rhs) => new Vector3(lhs.x - rhs.x, lhs.y - rhs.y,
                                                                              lhs.z - rhs.z);
    public static Vector3 operator *(Vector3 lhs, float d) => new Vector3(lhs.x * d, lhs.y *d, lhs.z *d);
    public static Vector3 operator *(float d, Vector3 rhs) => rhs * d;
    public static Vector3 operator /(Vector3 lhs, float d) => new Vector3(lhs.x / d, lhs.y / d, lhs.z / d);
    public static bool operator !=(Vector3 lhs, Vector3 rhs) => !(lhs == rhs);
    public static bool operator ==(Vector3 lhs, Vector3 rhs) => (lhs - rhs).sqrMagnitude < kEpsilon * kEpsilon;
    public static Vector3 operator -(Vector3 a) => new Vector3(-a.x, -a.y, -a.z);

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
            default:
                throw new IndexOutOfRangeException("Invalid Vector3 index!");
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
                throw new IndexOutOfRangeException("Invalid Vector3 index!");
            }
        }
    }

    public bool Equals(Vector3 other) => x.Equals(other.x) && y.Equals(other.y) && z.Equals(other.z);
    public override bool Equals(object other) => other is Vector3 && Equals((Vector3)other);
    public override int GetHashCode() => x.GetHashCode() ^ y.GetHashCode() << 2 ^ z.GetHashCode() << 4;
    public override string ToString() => ToString("F2");
    public string ToString(string format) => "" + Tuples.Format(format, x, y, z);
}
}
