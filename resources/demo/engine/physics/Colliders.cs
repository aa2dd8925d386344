using UnityEngine.Native;

// These hold their settings, as scenes are full of them. Nothing is simulated.
namespace UnityEngine
{
struct ColliderSettings
{
    public bool IsTrigger;
    public Vector3 Center, Size;
    public float Radius, Height;
    public Mesh Mesh;
}

public class Collider : Component
{
    internal override Record NewRecord() => new SettingsRecord<ColliderSettings> {
        Settings = new ColliderSettings { Size = Vector3.one, Radius = 0.5f, Height = 2 }
    };
    internal SettingsRecord<ColliderSettings> Self => (SettingsRecord<ColliderSettings>)Registry.Get(this);

    public bool enabled
    {
        get => Self.Enabled;
        set => Self.SetEnabled(value);
    }
    public bool isTrigger
    {
        get => Self.Settings.IsTrigger;
        set => Self.Settings.IsTrigger = value;
    }
}

public class BoxCollider : Collider
{
    public Vector3 center
    {
        get => Self.Settings.Center;
        set => Self.Settings.Center = value;
    }
    public Vector3 size
    {
        get => Self.Settings.Size;
        set => Self.Settings.Size = value;
    }
}

public class SphereCollider : Collider
{
    public Vector3 center
    {
        get => Self.Settings.Center;
        set => Self.Settings.Center = value;
    }
    public float radius
    {
        get => Self.Settings.Radius;
        set => Self.Settings.Radius = value;
    }
}

public class CapsuleCollider : Collider
{
    public Vector3 center
    {
        get => Self.Settings.Center;
        set => Self.Settings.Center = value;
    }
    public float radius
    {
        get => Self.Settings.Radius;
        set => Self.Settings.Radius = value;
    }
    public float height
    {
        get => Self.Settings.Height;
        set => Self.Settings.Height = value;
    }
}

public class MeshCollider : Collider
{
    public Mesh sharedMesh
    {
        get => Self.Settings.Mesh;
        set => Self.Settings.Mesh = value;
    }
}

[DisallowMultipleComponent]
public class Rigidbody : Component
{
    struct Settings
    {
        public float Mass;
        public bool UseGravity, IsKinematic;
    }

    internal override Record NewRecord() => new SettingsRecord<Settings> {
        Settings = new Settings { Mass = 1, UseGravity = true }
    };
    SettingsRecord<Settings> Self => (SettingsRecord<Settings>)Registry.Get(this);

    public float mass
    {
        get => Self.Settings.Mass;
        set => Self.Settings.Mass = value;
    }
    public bool useGravity
    {
        get => Self.Settings.UseGravity;
        set => Self.Settings.UseGravity = value;
    }
    public bool isKinematic
    {
        get => Self.Settings.IsKinematic;
        set => Self.Settings.IsKinematic = value;
    }
}
}
