using UnityEngine;

namespace Firefly
{
public class Health : MonoBehaviour
{
    public int max = 100;
    public int current = 100;

    public event System.Action Died;

    public float Fraction => max > 0? Mathf.Clamp01((float)current / max) : 0;

    public void TakeDamage(int amount)
    {
        current = Mathf.Max(0, current - amount);
        if (current == 0)
            Died?.Invoke();
    }

    public void Heal(int amount)
    {
        current = Mathf.Min(max, current + amount);
    }
}
}
