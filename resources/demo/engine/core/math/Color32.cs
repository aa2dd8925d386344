using System.Runtime.InteropServices;

namespace UnityEngine
{
/// <summary>As in Unity, the channels overlap a private int.</summary>
[StructLayout(LayoutKind.Explicit)]
public struct Color32
{
    [FieldOffset(0)]
    int rgba;
    [FieldOffset(0)]
    public byte r;
    [FieldOffset(1)]
    public byte g;
    [FieldOffset(2)]
    public byte b;
    [FieldOffset(3)]
    public byte a;

    public Color32(byte r, byte g, byte b, byte a)
    {
        rgba = 0;
        this.r = r;
        this.g = g;
        this.b = b;
        this.a = a;
    }

    public static implicit operator Color(Color32 c) => new Color(c.r, c.g, c.b, c.a) / 255;
    public static implicit operator Color32(Color c) => new Color32(Byte(c.r), Byte(c.g), Byte(c.b), Byte(c.a));

    static byte Byte(float channel) => (byte)Mathf.Round(Mathf.Clamp01(channel) * 255);

    public static Color32 Lerp(Color32 a, Color32 b, float t) => Color.Lerp(a, b, t);
    public override string ToString() => "RGBA" + Tuples.Format("F0", r, g, b, a);
}
}
