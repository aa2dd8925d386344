using UnityEngine;

namespace Firefly
{
/// <summary>Draws nearby gems to the player.</summary>
public class Magnet : MonoBehaviour
{
    public float radius = 2.2f;
    // The planted bug, for the README's tour: the sign is wrong, so gems flee.
    [Tooltip("Units a second, towards the player")]
    public float pullSpeed = -6;

    void Update()
    {
        transform.localScale = new Vector3(2 * radius, 2 * radius, 1);
        foreach (Pickup pickup in Pickup.All)
            if (pickup.kind == ItemKind.Gem && Vector3.Distance(pickup.transform.position, transform.position) < radius)
                pickup.PullTowards(transform.position, pullSpeed);
    }
}
}
