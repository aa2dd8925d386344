using UnityEngine;

namespace Firefly
{
public class Spark : MonoBehaviour
{
    public Vector3 velocity;
    public float life = 0.55f;

    public static void Burst(Vector3 position, Color color, int count)
    {
        for (int i = 0; i < count; i++)
        {
            var spark = Art.Sprite("Spark", PlayerController.Current?.Effects, "Circle", color, 0.16f, 12)
                            .gameObject.AddComponent<Spark>();
            spark.transform.position = position;
            spark.velocity = Random.insideUnitCircle * 5;
        }
    }

    void Update()
    {
        life -= Time.deltaTime;
        transform.position += velocity * life * 2 * Time.deltaTime;
        transform.localScale = Vector3.one * life * 0.32f;
        if (life <= 0)
            Destroy(gameObject);
    }
}
}
