using UnityEngine;

namespace Firefly
{
/// <summary>What an Editor would have saved in the two scenes.</summary>
public static class Level
{
    public static readonly Rect Field = new Rect(-9, -5.2f, 18, 10);

    public static Vector3 Clamp(Vector3 point) =>
        new Vector3(Mathf.Clamp(point.x, Field.xMin + 0.4f, Field.xMax - 0.4f),
                    Mathf.Clamp(point.y, Field.yMin + 0.4f, Field.yMax - 0.4f));

    static Vector3 RandomPoint() => Clamp(new Vector3(Random.Range(Field.xMin, Field.xMax),
                                                      Random.Range(Field.yMin, Field.yMax)));

    public static GameObject BuildEnvironment(string scene)
    {
        bool icy = scene == "Glacier";
        Color accent = icy ? Art.Sky : Art.Mint;
        Transform root = Art.Group("Environment", null);
        Slab("Floor", root, Art.Hex(icy ? 0x16294A : 0x10252E), Field.center, Field.size, -30);

        Transform grid = Art.Group("Grid", root);
        for (int x = 2; x < Field.width; x += 2)
            Slab("Column " + x / 2, grid, accent.WithAlpha(0.05f), new Vector2(Field.xMin + x, Field.center.y),
                 new Vector2(0.025f, Field.height), -29);
        for (int y = 2; y < Field.height; y += 2)
            Slab("Row " + y / 2, grid, accent.WithAlpha(0.05f), new Vector2(Field.center.x, Field.yMin + y),
                 new Vector2(Field.width, 0.025f), -29);

        Transform walls = Art.Group("Walls", root);
        Color wall = accent.WithAlpha(0.4f);
        Slab("North", walls, wall, new Vector2(Field.center.x, Field.yMax), new Vector2(Field.width, 0.045f), -20);
        Slab("South", walls, wall, new Vector2(Field.center.x, Field.yMin), new Vector2(Field.width, 0.045f), -20);
        Slab("East", walls, wall, new Vector2(Field.xMax, Field.center.y), new Vector2(0.045f, Field.height), -20);
        Slab("West", walls, wall, new Vector2(Field.xMin, Field.center.y), new Vector2(0.045f, Field.height), -20);

        Transform plants = Art.Group(icy ? "Crystals" : "Lily Pads", root);
        for (int i = 1; i <= 14; i++)
        {
            Transform plant = Art.Sprite((icy ? "Crystal " : "Lily Pad ") + i, plants, icy ? "Diamond" : "Hexagon",
                                         accent.WithAlpha(Random.Range(0.04f, 0.1f)), Random.Range(0.5f, 1.3f), -25)
                                  .transform;
            plant.position = RandomPoint() * 0.92f;
            plant.Rotate(0, 0, Random.Range(0f, 60f));
        }

        Transform lanterns = Art.Group("Lanterns", root);
        for (int i = 0; i < 4; i++)
        {
            Transform lantern = Art.Group("Lantern " + (i + 1), lanterns);
            lantern.position = new Vector3(i % 2 == 0 ? Field.xMin : Field.xMax, i < 2 ? Field.yMin : Field.yMax);
            Art.Sprite("Glow", lantern, "Glow", accent.WithAlpha(0.45f), 2.2f, -19);
            Art.Sprite("Body", lantern, "Diamond", accent, 0.36f, -18);
        }
        return root.gameObject;
    }

    static void Slab(string name, Transform parent, Color color, Vector2 center, Vector2 size, int order)
    {
        Transform slab = Art.Sprite(name, parent, "Square", color, 1, order).transform;
        slab.position = center;
        slab.localScale = new Vector3(size.x, size.y, 1);
        slab.gameObject.isStatic = true;
    }

    public static void BuildActors(string scene)
    {
        var camera = new GameObject("Main Camera") { tag = "MainCamera" }.AddComponent<Camera>();
        camera.orthographic = true;
        camera.orthographicSize = 6.25f;
        camera.backgroundColor = Art.Hex(scene == "Glacier" ? 0x0A1226 : 0x08131A);
        camera.transform.position = new Vector3(0, 0, -10);

        var player = new GameObject("Player") { tag = "Player", layer = LayerMask.NameToLayer("Characters") };
        Art.Sprite("Glow", player.transform, "Glow", Art.Gold.WithAlpha(0.6f), 3.2f, 8);
        Art.Sprite("Body", player.transform, "Circle", Art.Gold, 0.52f, 10);
        foreach (int side in new[] { -1, 1 })
        {
            Transform wing = Art.Sprite(side < 0 ? "Left Wing" : "Right Wing", player.transform, "Circle",
                                        Color.white.WithAlpha(0.6f), 1, 9)
                                 .transform;
            wing.localPosition = new Vector3(side * 0.32f, -0.12f);
            wing.localScale = new Vector3(0.56f, 0.26f, 1);
            wing.Rotate(0, 0, side * -28);
        }
        Art.Sprite("Head", player.transform, "Circle", Color.white, 0.26f, 11).transform.localPosition =
            new Vector3(0, 0.27f);
        player.AddComponent<PlayerController>();
        player.AddComponent<Weapon>();
        Art.Sprite("Magnet", player.transform, "Ring", Art.Sky.WithAlpha(0.1f), 1, 0).gameObject.AddComponent<Magnet>();

        new GameObject("Enemies", typeof(EnemySpawner));
        new GameObject("Pickups");
        new GameObject("Effects");
    }
}
}
