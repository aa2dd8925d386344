using System;

namespace UnityEngine
{
public struct Color : IEquatable<Color>
{
    public float r, g, b, a;

    public Color(float r, float g, float b, float a)
    {
        this.r = r;
        this.g = g;
        this.b = b;
        this.a = a;
    }
    public Color(float r, float g, float b) : this(r, g, b, 1)
    {
    }

    public static Color red => new Color(1, 0, 0);
    public static Color green => new Color(0, 1, 0);
    public static Color blue => new Color(0, 0, 1);
    public static Color white => new Color(1, 1, 1);
    public static Color black => new Color(0, 0, 0);
    public static Color yellow => new Color(1, 235 / 255f, 4 / 255f);
    public static Color cyan => new Color(0, 1, 1);
    public static Color magenta => new Color(1, 0, 1);
    public static Color gray => new Color(0.5f, 0.5f, 0.5f);
    public static Color grey => new Color(0.5f, 0.5f, 0.5f);
    public static Color clear => new Color(0, 0, 0, 0);

    public float grayscale => 0.299f * r + 0.587f * g + 0.114f * b;

    public static Color Lerp(Color a, Color b, float t) => LerpUnclamped(a, b, Mathf.Clamp01(t));
    public static Color LerpUnclamped(Color a, Color b, float t) => a + (b - a) * t;

    public static Color HSVToRGB(float H, float S, float V)
    {
        Func<float, float> channel = offset =>
            V * (1 - S * Mathf.Clamp01(2 - Mathf.Abs(Mathf.Repeat(H * 6 + offset, 6) - 2)));
        return new Color(channel(5), channel(3), channel(1));
    }

    public static implicit operator Vector4(Color c) => new Vector4(c.r, c.g, c.b, c.a);
    public static implicit operator Color(Vector4 v) => new Color(v.x, v.y, v.z, v.w);
    public static Color operator *(Color lhs, Color rhs) => Vector4.Scale(lhs, rhs);
    public static Color operator +(Color lhs, Color rhs) => new Color(lhs.r + rhs.r, lhs.g + rhs.g, lhs.b + rhs.b,
                                                                      lhs.a + rhs.a);
    public static Color operator -(Color lhs, Color rhs) => new Color(lhs.r - rhs.r, lhs.g - rhs.g, lhs.b - rhs.b,
                                                                      lhs.a - rhs.a);
    public static Color operator *(Color lhs, float d) => new Color(lhs.r * d, lhs.g *d, lhs.b *d, lhs.a *d);
    public static Color operator *(float d, Color rhs) => rhs * d;
    public static Color operator /(Color lhs, float d) => new Color(lhs.r / d, lhs.g / d, lhs.b / d, lhs.a / d);
    public static bool operator !=(Color lhs, Color rhs) => !(lhs == rhs);
    public static bool operator ==(Color lhs, Color rhs) => (Vector4)lhs == (Vector4)rhs;

    public float this[int index]
    {
        get
        {
            switch (index)
            {
            case 0:
                return r;
            case 1:
                return g;
            case 2:
                return b;
            case 3:
                return a;
            default:
                throw new IndexOutOfRangeException("Invalid Color index!");
            }
        }
        set
        {
            switch (index)
            {
            case 0:
                r = value;
                break;
            case 1:
                g = value;
                break;
            case 2:
                b = value;
                break;
            case 3:
                a = value;
                break;
            default:
                throw new IndexOutOfRangeException("Invalid Color index!");
            }
        }
    }

    public bool Equals(Color other) => r.Equals(other.r) && g.Equals(other.g) && b.Equals(other.b) && a.Equals(other.a);
    public override bool Equals(object other) => other is Color && Equals((Color)other);
    public override int GetHashCode() =>
        r.GetHashCode() ^ g.GetHashCode() << 2 ^ b.GetHashCode() << 4 ^ a.GetHashCode() << 6;
    public override string ToString() => ToString("F3");
    public string ToString(string format) => "RGBA" + Tuples.Format(format, r, g, b, a);
}
}
