using System.Collections;
using UnityEngine;

namespace Firefly
{
public class EnemySpawner : MonoBehaviour
{
    public Enemy prefab;
    public float interval = 0.8f;
    public int maxAlive = 12;

    public int Spawned { get; private set; }
    public int Wave => Spawned / 20 + 1;

    IEnumerator Start()
    {
        prefab = GameManager.Instance.EnemyPrefab;
        for (int i = 0; i < 5; i++)
            Spawn((EnemyKind)(i % 3));
        while (true)
        {
            yield return new WaitForSeconds(interval * (1.5f - 0.5f * (int)GameManager.Instance.difficulty));
            if (enabled && prefab != null && Enemy.All.Count < maxAlive)
                Spawn((EnemyKind)Random.Range(0, 3));
        }
    }

    public Enemy Spawn(EnemyKind kind)
    {
        Vector3 edge = Level.Clamp(Quaternion.Euler(0, 0, Random.Range(0f, 360f)) * Vector3.right * 11);
        Enemy enemy = Instantiate(prefab, edge, Quaternion.identity, transform);
        enemy.name = kind + " " + ++Spawned;
        enemy.kind = kind;
        enemy.target = PlayerController.Current != null ? PlayerController.Current.transform : null;
        enemy.gameObject.SetActive(true);
        return enemy;
    }
}
}
