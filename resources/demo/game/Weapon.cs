using UnityEngine;

namespace Firefly
{
/// <summary>Fires at the nearest enemy by itself.</summary>
public class Weapon : MonoBehaviour
{
    public int damage = 10;
    public float range = 5;
    public float shotsPerSecond = 3;
    public Color boltColor = Art.Gold;

    float charge;

    void Update()
    {
        charge = Mathf.Min(1, charge + shotsPerSecond * Time.deltaTime);
        Enemy target = charge < 1 ? null : Enemy.Nearest(transform.position, range);
        if (target != null)
            Fire(target);
    }

    void Fire(Enemy target)
    {
        charge = 0;
        GameManager.Instance.stats.shotsFired++;
        Transform body = Art.Sprite("Bolt", PlayerController.Current?.Effects, "Circle", boltColor, 1, 7).transform;
        body.tag = "Projectile";
        body.localScale = new Vector3(0.13f, 0.45f, 1);
        body.position = transform.position;
        body.up = target.transform.position - transform.position;
        body.gameObject.AddComponent<Bolt>().damage = damage;
        Destroy(body.gameObject, 0.7f);
    }
}

public class Bolt : MonoBehaviour
{
    public int damage;
    public float speed = 11;

    void Update()
    {
        transform.Translate(0, speed * Time.deltaTime, 0);
        Enemy hit = Enemy.Nearest(transform.position, 0.45f);
        if (hit == null)
            return;
        hit.GetComponent<Health>().TakeDamage(damage);
        Spark.Burst(transform.position, Art.Gold, 2);
        Destroy(gameObject);
    }
}
}
