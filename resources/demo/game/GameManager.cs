using UnityEngine;
using UnityEngine.SceneManagement;

namespace Firefly
{
public enum Difficulty
{
    Calm,
    Normal,
    Fierce
}

[System.Serializable]
public struct RunStats
{
    public int kills;
    public int deaths;
    public int shotsFired;
    public float distance;
}

/// <summary>Outlives the scenes, and fills each one as it loads.</summary>
public class GameManager : MonoBehaviour
{
    public Difficulty difficulty = Difficulty.Normal;
    public int score;
    public RunStats stats;

    public static GameManager Instance { get; private set; }
    public Enemy EnemyPrefab { get; private set; }
    public int ScenesLoaded { get; private set; }

    [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.BeforeSceneLoad)] static void Boot()
    {
        Application.runInBackground = true;
        new GameObject("GameManager", typeof(GameManager), typeof(ThreatMap)) { tag = "GameController" };
        Hud.Create();
    }

    void Awake()
    {
        Instance = this;
        DontDestroyOnLoad(gameObject);
        EnemyPrefab = Enemy.CreatePrefab();
    }

    void OnEnable()
    {
        SceneManager.sceneLoaded += OnSceneLoaded;
    }

    void OnDisable()
    {
        SceneManager.sceneLoaded -= OnSceneLoaded;
    }

    void OnSceneLoaded(Scene scene, LoadSceneMode mode)
    {
        ScenesLoaded++;
        SceneManager.MoveGameObjectToScene(Level.BuildEnvironment(scene.name), scene);
        if (mode == LoadSceneMode.Single)
            Level.BuildActors(scene.name);
        Debug.Log("Entered " + scene.name);
    }

    public void AddScore(int points)
    {
        score += points;
    }

    public void Travel()
    {
        SceneManager.LoadScene(SceneManager.GetActiveScene().buildIndex == 0 ? 1 : 0);
    }

    public void Restart()
    {
        score = 0;
        stats = new RunStats();
        SceneManager.LoadScene(0);
    }
}
}
