using System.Collections.Generic;
using UnityEngine;

namespace Firefly
{
public class Pickup : MonoBehaviour
{
    public static readonly List<Pickup> All = new List<Pickup>();

    public ItemKind kind;
    public int amount = 1;
    public float lifetime = 14;

    float age;

    public static void Drop(ItemKind kind, Vector3 position)
    {
        Color color = kind == ItemKind.Gem ? Art.Sky : Art.Mint;
        Transform pickup = Art.Group(kind.ToString(), GameObject.Find("/Pickups")?.transform);
        pickup.tag = "Pickup";
        pickup.position = Level.Clamp(position);
        Art.Sprite("Glow", pickup, "Glow", color.WithAlpha(0.55f), 1.3f, 1);
        Art.Sprite("Body", pickup, kind == ItemKind.Gem ? "Diamond" : "Circle", color,
                   kind == ItemKind.Gem ? 0.42f : 0.3f, 2);
        pickup.gameObject.AddComponent<Pickup>().kind = kind;
    }

    void OnEnable()
    {
        All.Add(this);
    }

    void OnDisable()
    {
        All.Remove(this);
    }

    public void PullTowards(Vector3 target, float speed)
    {
        transform.position = Vector3.MoveTowards(transform.position, target, speed * Time.deltaTime);
    }

    void Update()
    {
        age += Time.deltaTime;
        transform.localScale = Vector3.one * Mathf.Clamp01(lifetime - age) * (1 + 0.12f * Mathf.Sin(6 * age));
        PlayerController player = PlayerController.Current;
        if (age > 0.3f && player != null && Vector3.Distance(player.transform.position, transform.position) < 0.5f)
            Collect(player);
        else if (age > lifetime)
            Destroy(gameObject);
    }

    void Collect(PlayerController player)
    {
        player.Inventory.Add(kind, amount);
        GameManager.Instance.AddScore(25);
        Spark.Burst(transform.position, Art.Sky, 6);
        Destroy(gameObject);
    }
}
}
