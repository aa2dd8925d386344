using System;
using UnityEngine.Native;

namespace UnityEngine
{
public class Input
{
    public static Vector3 mousePosition =>
        MainThread.Checked(new Vector3(Devices.Display.MouseX, Devices.Display.MouseY, 0));
    public static bool anyKey => MainThread.Checked(Devices.Held).Count > 0;
    public static bool anyKeyDown => MainThread.Checked(Devices.Pressed).Count > 0;

    public static bool GetKey(KeyCode key) => MainThread.Checked(Devices.Held).Contains((int)key);
    public static bool GetKeyDown(KeyCode key) => MainThread.Checked(Devices.Pressed).Contains((int)key);
    public static bool GetKeyUp(KeyCode key) => MainThread.Checked(Devices.Released).Contains((int)key);
    public static bool GetMouseButton(int button) => GetKey(KeyCode.Mouse0 + button);
    public static bool GetMouseButtonDown(int button) => GetKeyDown(KeyCode.Mouse0 + button);
    public static bool GetMouseButtonUp(int button) => GetKeyUp(KeyCode.Mouse0 + button);
    public static bool GetButton(string buttonName) => GetKey(KeyOf(buttonName));
    public static bool GetButtonDown(string buttonName) => GetKeyDown(KeyOf(buttonName));
    public static bool GetButtonUp(string buttonName) => GetKeyUp(KeyOf(buttonName));

    /// <summary>Not smoothed.</summary>
    public static float GetAxis(string axisName) => GetAxisRaw(axisName);

    public static float GetAxisRaw(string axisName)
    {
        if (axisName == "Horizontal")
            return Either(KeyCode.D, KeyCode.RightArrow) - Either(KeyCode.A, KeyCode.LeftArrow);
        if (axisName == "Vertical")
            return Either(KeyCode.W, KeyCode.UpArrow) - Either(KeyCode.S, KeyCode.DownArrow);
        throw new ArgumentException("Input Axis " + axisName + " is not setup.");
    }

    static float Either(KeyCode first, KeyCode second) => GetKey(first) || GetKey(second) ? 1 : 0;

    static KeyCode KeyOf(string button)
    {
        switch (button)
        {
        case "Jump":
            return KeyCode.Space;
        case "Fire1":
            return KeyCode.Mouse0;
        case "Fire2":
            return KeyCode.Mouse1;
        case "Submit":
            return KeyCode.Return;
        case "Cancel":
            return KeyCode.Escape;
        default:
            throw new ArgumentException("Input Button " + button + " is not setup.");
        }
    }
}
}
