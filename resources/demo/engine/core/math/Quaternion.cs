using System;

namespace UnityEngine
{
public struct Quaternion : IEquatable<Quaternion>
{
    public float x, y, z, w;

    public Quaternion(float x, float y, float z, float w)
    {
        this.x = x;
        this.y = y;
        this.z = z;
        this.w = w;
    }

    Quaternion(Vector4 v) : this(v.x, v.y, v.z, v.w)
    {
    }

    Vector4 Parts => new Vector4(x, y, z, w);

    public static Quaternion identity => new Quaternion(0, 0, 0, 1);
    public Quaternion normalized => Parts.magnitude < 1e-15f ? identity : new Quaternion(Parts / Parts.magnitude);

    /// <summary>Degrees about z, then x, then y, each from 0 to 360.</summary>
    public Vector3 eulerAngles
    {
        get {
            Matrix4x4 m = Matrix4x4.Rotate(normalized);
            float level = Mathf.Sqrt(m.m10 * m.m10 + m.m11 * m.m11);
            float pitch = Mathf.Atan2(-m.m12, level);
            // Looking straight up or down, yaw and roll turn about the same axis.
            if (level < 1e-4f)
                return new Vector3(Degrees(pitch), Degrees(Mathf.Atan2(-m.m20, m.m00)), 0);
            return new Vector3(Degrees(pitch), Degrees(Mathf.Atan2(m.m02, m.m22)), Degrees(Mathf.Atan2(m.m10, m.m11)));
        }
        set => this = Euler(value);
    }

    static float Degrees(float radians) => Mathf.Abs(radians) < 1e-6f
                                               ? 0
                                               : radians * Mathf.Rad2Deg + (radians < 0 ? 360 : 0);

    public void Normalize()
    {
        this = normalized;
    }

    public static Quaternion Euler(Vector3 euler) => Euler(euler.x, euler.y, euler.z);
    public static Quaternion Euler(float x, float y, float z) => AngleAxis(y, Vector3.up) *
                                                                 AngleAxis(x, Vector3.right) *
                                                                 AngleAxis(z, Vector3.forward);
    public static Quaternion Inverse(Quaternion rotation) => new Quaternion(-rotation.x, -rotation.y, -rotation.z,
                                                                            rotation.w);
    public static float Dot(Quaternion a, Quaternion b) => Vector4.Dot(a.Parts, b.Parts);
    public static float Angle(Quaternion a,
                              Quaternion b) => Mathf.Abs(Dot(a, b)) >
                                               0.999999f? 0 : 2 * Mathf.Acos(Mathf.Abs(Dot(a, b))) * Mathf.Rad2Deg;

    public static Quaternion AngleAxis(float angle, Vector3 axis)
    {
        if (axis == Vector3.zero)
            return identity;
        float half = angle * Mathf.Deg2Rad / 2;
        Vector3 v = axis.normalized * Mathf.Sin(half);
        return new Quaternion(v.x, v.y, v.z, Mathf.Cos(half));
    }

    public static Quaternion FromToRotation(Vector3 fromDirection, Vector3 toDirection)
    {
        Vector3 from = fromDirection.normalized, axis = Vector3.Cross(from, toDirection.normalized);
        // Between opposite directions, any perpendicular axis will do.
        if (axis == Vector3.zero)
            axis = Vector3.ProjectOnPlane(Mathf.Abs(from.z) < 0.9f ? Vector3.forward : Vector3.up, from);
        return AngleAxis(Vector3.Angle(fromDirection, toDirection), axis);
    }

    public static Quaternion LookRotation(Vector3 forward) => LookRotation(forward, Vector3.up);

    public static Quaternion LookRotation(Vector3 forward, Vector3 upwards)
    {
        Quaternion aim = FromToRotation(Vector3.forward, forward);
        return AngleAxis(Vector3.SignedAngle(aim * Vector3.up, Vector3.ProjectOnPlane(upwards, forward), forward),
                         forward) *
               aim;
    }

    public static Quaternion Lerp(Quaternion a, Quaternion b, float t) =>
        new Quaternion(Vector4.Lerp(a.Parts, b.Parts *Mathf.Sign(Dot(a, b)), t)).normalized;

    public static Quaternion Slerp(Quaternion a, Quaternion b, float t)
    {
        float arc = Angle(a, b) * Mathf.Deg2Rad / 2;
        if (arc < 0.01f)
            return Lerp(a, b, t);
        t = Mathf.Clamp01(t);
        return new Quaternion(a.Parts * Mathf.Sin((1 - t) * arc) + b.Parts * Mathf.Sign(Dot(a, b)) * Mathf.Sin(t * arc))
            .normalized;
    }

    public static Quaternion RotateTowards(Quaternion from, Quaternion to, float maxDegreesDelta) =>
        Angle(from, to) == 0 ? to : Slerp(from, to, maxDegreesDelta / Angle(from, to));

    public static Quaternion operator *(Quaternion lhs, Quaternion rhs)
    {
        Vector3 a = lhs.Parts, b = rhs.Parts, v = a * rhs.w + b * lhs.w + Vector3.Cross(a, b);
        return new Quaternion(v.x, v.y, v.z, lhs.w * rhs.w - Vector3.Dot(a, b));
    }

    public static Vector3 operator *(Quaternion rotation, Vector3 point)
    {
        Vector3 axis = rotation.Parts, twice = 2 * Vector3.Cross(axis, point);
        return point + rotation.w * twice + Vector3.Cross(axis, twice);
    }

    public static bool operator ==(Quaternion lhs, Quaternion rhs) => Dot(lhs, rhs) > 0.999999f;
    public static bool operator !=(Quaternion lhs, Quaternion rhs) => !(lhs == rhs);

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
                throw new IndexOutOfRangeException("Invalid Quaternion index!");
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
                throw new IndexOutOfRangeException("Invalid Quaternion index!");
            }
        }
    }

    public bool Equals(Quaternion other) =>
        x.Equals(other.x) && y.Equals(other.y) && z.Equals(other.z) && w.Equals(other.w);
    public override bool Equals(object other) => other is Quaternion && Equals((Quaternion)other);
    public override int GetHashCode() =>
        x.GetHashCode() ^ y.GetHashCode() << 2 ^ z.GetHashCode() << 4 ^ w.GetHashCode() << 6;
    public override string ToString() => ToString("F5");
    public string ToString(string format) => "" + Tuples.Format(format, x, y, z, w);
}
}
