using System;

namespace UnityEngine
{
[Flags]
public enum HideFlags
{
    None = 0,
    HideInHierarchy = 1,
    HideInInspector = 2,
    DontSaveInEditor = 4,
    NotEditable = 8,
    DontSaveInBuild = 16,
    DontUnloadUnusedAsset = 32,
    DontSave = 52,
    HideAndDontSave = 61
}

public enum FindObjectsInactive
{
    Exclude,
    Include
}

public enum FindObjectsSortMode
{
    None,
    InstanceID
}

public enum LogType
{
    Error,
    Assert,
    Warning,
    Log,
    Exception
}

public enum PrimitiveType
{
    Sphere,
    Capsule,
    Cylinder,
    Cube,
    Plane,
    Quad
}

public enum SendMessageOptions
{
    RequireReceiver,
    DontRequireReceiver
}

public enum Space
{
    World,
    Self
}

public enum LightType
{
    Spot,
    Directional,
    Point
}

public enum RuntimeInitializeLoadType
{
    AfterSceneLoad,
    BeforeSceneLoad,
    AfterAssembliesLoaded,
    BeforeSplashScreen,
    SubsystemRegistration
}

public enum RuntimePlatform
{
    OSXEditor = 0,
    OSXPlayer = 1,
    WindowsPlayer = 2,
    WindowsEditor = 7,
    IPhonePlayer = 8,
    Android = 11,
    LinuxPlayer = 13,
    LinuxEditor = 16,
    WebGLPlayer = 17
}

public enum KeyCode
{
    None = 0,
    Backspace = 8,
    Tab = 9,
    Return = 13,
    Escape = 27,
    Space = 32,
    Alpha0 = 48,
    Alpha1,
    Alpha2,
    Alpha3,
    Alpha4,
    Alpha5,
    Alpha6,
    Alpha7,
    Alpha8,
    Alpha9,
    A = 97,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
    J,
    K,
    L,
    M,
    N,
    O,
    P,
    Q,
    R,
    S,
    T,
    U,
    V,
    W,
    X,
    Y,
    Z,
    UpArrow = 273,
    DownArrow,
    RightArrow,
    LeftArrow,
    LeftShift = 304,
    LeftControl = 306,
    LeftAlt = 308,
    Mouse0 = 323,
    Mouse1,
    Mouse2
}
}
