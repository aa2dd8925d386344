using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.SceneManagement;
using UnityEngine.UI;

namespace Firefly
{
/// <summary>The status line and the menu. The game goes on behind the menu.</summary>
public class Hud : MonoBehaviour
{
    public Image healthFill;
    public Text score, gems, potions, hint;
    public GameObject menu;

    public static void Create()
    {
        DontDestroyOnLoad(
            new GameObject("HUD", typeof(RectTransform), typeof(Canvas), typeof(GraphicRaycaster), typeof(Hud)));
        DontDestroyOnLoad(new GameObject("EventSystem", typeof(EventSystem), typeof(StandaloneInputModule)));
    }

    void Awake()
    {
        Image bar = Widgets.Panel("Health Bar", transform, Widgets.TopLeft, new Rect(48, -27, 200, 14),
                                  Color.white.WithAlpha(0.12f));
        healthFill = Widgets.Panel("Fill", bar.transform, Widgets.TopLeft, new Rect(0, 0, 200, 14), Art.Gold);
        gems = Widgets.Label("Gems", transform, Widgets.TopLeft, new Rect(280, -19, 130, 30), Art.Sky, 18);
        potions = Widgets.Label("Nectar", transform, Widgets.TopLeft, new Rect(410, -19, 130, 30), Art.Mint, 18);
        score = Widgets.Label("Score", transform, Widgets.TopLeft, new Rect(550, -19, 220, 30), Color.white, 18);
        hint = Widgets.Label("Hint", transform, new Vector2(0.5f, 0), new Rect(0, 10, 700, 26),
                             Color.white.WithAlpha(0.5f), 13);
        Widgets.Button("Menu", transform, Widgets.TopRight, new Rect(-48, -18, 92, 32), ToggleMenu);

        Transform panel =
            Widgets
                .Panel("Menu", transform, Widgets.Middle, new Rect(0, 0, 280, 300), Art.Hex(0x060E14).WithAlpha(0.92f))
                .transform;
        Widgets.Label("Title", panel, Widgets.Middle, new Rect(0, 108, 260, 40), Art.Gold, 24, Application.productName);
        Widgets.Button("Resume", panel, Widgets.Middle, new Rect(0, 50, 216, 40), ToggleMenu);
        Widgets.Button("Travel", panel, Widgets.Middle, new Rect(0, 0, 216, 40),
                       () => CloseAnd(GameManager.Instance.Travel));
        Widgets.Button("Restart", panel, Widgets.Middle, new Rect(0, -50, 216, 40),
                       () => CloseAnd(GameManager.Instance.Restart));
        Widgets.Button("Quit", panel, Widgets.Middle, new Rect(0, -100, 216, 40), Application.Quit);
        menu = panel.gameObject;
        menu.SetActive(false);
    }

    public void ToggleMenu()
    {
        menu.SetActive(!menu.activeSelf);
    }

    void CloseAnd(System.Action action)
    {
        menu.SetActive(false);
        action();
    }

    void LateUpdate()
    {
        if (Input.GetKeyDown(KeyCode.Escape))
            ToggleMenu();
        PlayerController player = PlayerController.Current;
        if (player == null)
            return;
        healthFill.rectTransform.sizeDelta = new Vector2(200 * player.Health.Fraction, 14);
        gems.text = "Gems " + player.Inventory.Gems;
        potions.text = "Nectar " + player.Inventory.Count(ItemKind.Potion);
        score.text = "Score " + GameManager.Instance.score;
        string pilot = player.State == PlayerState.Manual
                           ? "You are flying"
                           : player.displayName + " flies alone: take over with WASD or the arrow keys";
        hint.text = SceneManager.GetActiveScene().name + "  \u00B7  " + pilot;
    }
}
}
