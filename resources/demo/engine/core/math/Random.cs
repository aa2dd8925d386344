using UnityEngine.Native;

namespace UnityEngine
{
public static class Random
{
    static System.Random source = new System.Random();

    public static void InitState(int seed)
    {
        source = new System.Random(MainThread.Checked(seed));
    }

    public static float value => (float)MainThread.Checked(source).NextDouble();
    public static float Range(float minInclusive, float maxInclusive) => Mathf.Lerp(minInclusive, maxInclusive, value);
    public static int Range(int minInclusive,
                            int maxExclusive) => (int)(minInclusive + (long)(MainThread.Checked(source).NextDouble() *
                                                                             ((long)maxExclusive - minInclusive)));

    public static Vector2 insideUnitCircle => OnCircle() * Mathf.Sqrt(value);
    public static Vector3 insideUnitSphere => onUnitSphere * Mathf.Pow(value, 1f / 3);
    public static Quaternion rotation =>
        Quaternion.FromToRotation(Vector3.up, onUnitSphere) * Quaternion.AngleAxis(value * 360, Vector3.up);

    public static Vector3 onUnitSphere
    {
        get {
            float z = Range(-1f, 1f);
            Vector2 around = OnCircle() * Mathf.Sqrt(1 - z * z);
            return new Vector3(around.x, around.y, z);
        }
    }

    public static Color ColorHSV() => Color.HSVToRGB(value, value, value);

    static Vector2 OnCircle()
    {
        float angle = value * 2 * Mathf.PI;
        return new Vector2(Mathf.Cos(angle), Mathf.Sin(angle));
    }
}
}
