using UnityEngine;

namespace Firefly
{
public enum PlayerState
{
    Autopilot,
    Manual,
    Recovering
}

[RequireComponent(typeof(Health), typeof(Inventory))]
public class PlayerController : MonoBehaviour
{
    public string displayName = "Lumen";
    [Range(0, 12)]
    public float moveSpeed = 3.5f;
    [Tooltip("Seconds without a key before the game plays itself")]
    public float idleDelay = 3;
    public bool invincible;
    public Vector2 spawnPoint = Vector2.zero;

    [SerializeField]
    PlayerState state;
    Vector3 velocity;
    float lastKeyTime = float.NegativeInfinity;

    public static PlayerController Current { get; private set; }
    public Health Health { get; private set; }
    public Inventory Inventory { get; private set; }
    public Transform Effects { get; private set; }
    public PlayerState State => state;
    public float Speed => velocity.magnitude;

    void Awake()
    {
        Current = this;
        Health = GetComponent<Health>();
        Inventory = GetComponent<Inventory>();
        Health.Died += OnDied;
    }

    void Start()
    {
        Effects = GameObject.Find("/Effects")?.transform;
    }

    void Update()
    {
        if (state == PlayerState.Recovering)
            return;
        var keys = new Vector3(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
        if (keys != Vector3.zero)
            lastKeyTime = Time.time;
        state = Time.time - lastKeyTime < idleDelay ? PlayerState.Manual : PlayerState.Autopilot;
        Move(state == PlayerState.Manual ? keys : Destination() - transform.position);

        if (Health.Fraction < 0.4f && Inventory.Take(ItemKind.Potion))
            Health.Heal(40);
    }

    Vector3 Destination()
    {
        Pickup best = null;
        float nearest = 6;
        foreach (Pickup pickup in Pickup.All)
        {
            float distance = Vector3.Distance(pickup.transform.position, transform.position);
            if (distance >= nearest || !Level.Field.Contains(pickup.transform.position))
                continue;
            nearest = distance;
            best = pickup;
        }
        return best != null ? best.transform.position
                            : (Vector3)GameManager.Instance.GetComponent<ThreatMap>().SafestSpot;
    }

    void Move(Vector3 direction)
    {
        velocity = Vector3.Lerp(velocity, Vector3.ClampMagnitude(direction, 1) * moveSpeed, 5 * Time.deltaTime);
        transform.position = Level.Clamp(transform.position + velocity * Time.deltaTime);
        if (Speed > 0.2f)
            transform.up = velocity;
        GameManager.Instance.stats.distance += Speed * Time.deltaTime;
    }

    public void Hurt(int damage)
    {
        if (invincible || state == PlayerState.Recovering)
            return;
        Spark.Burst(transform.position, Art.Rose, 5);
        Health.TakeDamage(damage);
    }

    void OnDied()
    {
        state = PlayerState.Recovering;
        GameManager.Instance.stats.deaths++;
        Debug.LogWarning(displayName + " went dark");
        Invoke(nameof(Respawn), 1);
    }

    void Respawn()
    {
        transform.position = spawnPoint;
        Health.Heal(Health.max);
        Spark.Burst(transform.position, Art.Gold, 14);
        state = PlayerState.Autopilot;
    }
}
}
