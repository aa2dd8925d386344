using System.Threading;
using UnityEngine;

namespace Firefly
{
/// <summary>Finds, on a worker thread, the spot that is furthest from the enemies.</summary>
public class ThreatMap : MonoBehaviour
{
    const int PeriodMs = 200;

    readonly object gate = new object();
    readonly ManualResetEventSlim stopping = new ManualResetEventSlim();
    Thread worker;
    Vector2[] threats = {};
    Vector2 safestSpot;
    long surveys;

    public Vector2 SafestSpot
    {
        get {
            lock (gate) return safestSpot;
        }
    }
    public long Surveys => Interlocked.Read(ref surveys);

    void OnEnable()
    {
        stopping.Reset();
        worker = new Thread(Work) { Name = "ThreatMap", IsBackground = true };
        worker.Start();
        InvokeRepeating(nameof(Publish), 0, PeriodMs / 1000f);
    }

    void OnDisable()
    {
        CancelInvoke();
        stopping.Set();
        worker.Join();
    }

    /// <summary>The worker may not touch transforms, so it gets copies.</summary>
    void Publish()
    {
        Vector2[] positions = Enemy.All.ConvertAll(enemy => (Vector2)enemy.transform.position).ToArray();
        lock (gate) threats = positions;
    }

    void Work()
    {
        while (!stopping.Wait(PeriodMs))
        {
            Vector2[] positions;
            lock (gate) positions = threats;
            Vector2 spot = Survey(positions);
            lock (gate) safestSpot = spot;
            Interlocked.Increment(ref surveys);
        }
    }

    static Vector2 Survey(Vector2[] positions)
    {
        Vector2 best = Vector2.zero;
        float least = float.MaxValue;
        for (int x = -5; x <= 5; x++)
        {
            for (int y = -3; y <= 2; y++)
            {
                float danger = Danger(new Vector2(x, y), positions);
                if (danger >= least)
                    continue;
                least = danger;
                best = new Vector2(x, y);
            }
        }
        return best;
    }

    static float Danger(Vector2 spot, Vector2[] positions)
    {
        float danger = spot.sqrMagnitude / 200;
        foreach (Vector2 position in positions)
            danger += 1 / (1 + (position - spot).sqrMagnitude);
        return danger;
    }
}
}
