using System.Collections.Generic;
using UnityEngine;

namespace Firefly
{
public enum EnemyKind
{
    Moth,
    Beetle,
    Wisp
}

[System.Serializable]
public struct EnemyStats
{
    public float speed;
    public int bite;
    public int reward;
}

[RequireComponent(typeof(Health))]
public class Enemy : MonoBehaviour
{
    public static readonly List<Enemy> All = new List<Enemy>();

    public EnemyKind kind;
    public EnemyStats stats;
    public Transform target;

    [SerializeField]
    SpriteRenderer body, glow;
    float age, nextBite;

    public static Enemy CreatePrefab()
    {
        var prefab = new GameObject("Enemy") { tag = "Enemy", layer = LayerMask.NameToLayer("Characters") };
        prefab.SetActive(false);
        var enemy = prefab.AddComponent<Enemy>();
        enemy.glow = Art.Sprite("Glow", prefab.transform, "Glow", Color.white, 1.7f, 4);
        enemy.body = Art.Sprite("Body", prefab.transform, "Triangle", Color.white, 0.8f, 5);
        Art.Sprite("Eye", prefab.transform, "Circle", Art.Hex(0x08131A), 0.17f, 6).transform.localPosition =
            new Vector3(0, 0.07f);
        prefab.hideFlags = HideFlags.HideAndDontSave;
        return enemy;
    }

    public static Enemy Nearest(Vector3 point, float range)
    {
        Enemy nearest = null;
        foreach (Enemy enemy in All)
        {
            float distance = Vector3.Distance(enemy.transform.position, point);
            if (distance >= range)
                continue;
            range = distance;
            nearest = enemy;
        }
        return nearest;
    }

    void Awake()
    {
        if (kind == EnemyKind.Beetle)
            Become("Hexagon", Art.Hex(0xFF9A52), 40, new EnemyStats { speed = 0.8f, bite = 15, reward = 30 });
        else if (kind == EnemyKind.Wisp)
            Become("Circle", Art.Hex(0xB78CFF), 10, new EnemyStats { speed = 2, bite = 5, reward = 15 });
        else
            Become("Triangle", Art.Rose, 20, new EnemyStats { speed = 1.3f, bite = 8, reward = 10 });
        transform.localScale = Vector3.zero;
        GetComponent<Health>().Died += Die;
    }

    void Become(string shape, Color color, int hitPoints, EnemyStats profile)
    {
        body.sprite = Resources.Load<Sprite>("Sprites/" + shape);
        body.color = color;
        if (shape == "Circle")
            body.transform.localScale *= 0.6f;
        glow.color = color.WithAlpha(0.4f);
        var health = GetComponent<Health>();
        health.max = health.current = hitPoints;
        stats = profile;
    }

    void OnEnable()
    {
        All.Add(this);
    }

    void OnDisable()
    {
        All.Remove(this);
    }

    void Update()
    {
        if (age < 1)
            transform.localScale = Vector3.one * Mathf.SmoothStep(0, 1, 3 * age);
        age += Time.deltaTime;
        if (target == null)
            return;

        Vector3 toTarget = target.position - transform.position;
        transform.up = Quaternion.Euler(0, 0, 30 * Mathf.Sin(2.5f * age)) * toTarget;
        if (toTarget.magnitude > 0.6f)
            transform.Translate(0, stats.speed * Time.deltaTime, 0);
        else if (age > nextBite)
            Bite();
    }

    void Bite()
    {
        nextBite = age + 1;
        if (target.TryGetComponent(out PlayerController player))
            player.Hurt(stats.bite);
    }

    void Die()
    {
        enabled = false;
        GameManager.Instance.AddScore(stats.reward);
        GameManager.Instance.stats.kills++;
        PlayerController.Current?.Inventory.AddTrophy(kind);
        Spark.Burst(transform.position, body.color, 9);
        Pickup.Drop(Random.value < 0.12f ? ItemKind.Potion : ItemKind.Gem, transform.position);
        Destroy(gameObject);
    }
}
}
