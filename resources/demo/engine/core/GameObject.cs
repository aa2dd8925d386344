using System;
using System.Collections.Generic;
using UnityEngine.Native;
using UnityEngine.SceneManagement;

namespace UnityEngine
{
public sealed class GameObject : Object
{
    public GameObject() : this(null, false)
    {
    }
    public GameObject(string name) : this(name, false)
    {
    }

    public GameObject(string name, params Type[] components)
        : this(name, Array.IndexOf(components, typeof(RectTransform)) >= 0)
    {
        foreach (Type type in components)
            if (!typeof(Transform).IsAssignableFrom(type))
                AddComponent(type);
    }

    internal GameObject(string name, bool rect)
    {
        ((GameObjectRecord)Registry.Add(this)).Initialise(name, rect);
    }

    internal override Record NewRecord() => new GameObjectRecord();
    internal GameObjectRecord Self => (GameObjectRecord)Registry.Get(this);

    public Transform transform => Self.Transform.Transform;
    public GameObject gameObject => this;
    public Scene scene => new Scene(Self.Scene?.Handle ?? 0);
    public bool activeSelf => Self.ActiveSelf;
    public bool activeInHierarchy => Self.ActiveInHierarchy;
    public bool isStatic
    {
        get => Self.IsStatic;
        set => Self.IsStatic = value;
    }
    public string tag
    {
        get => string.Copy(Self.Tag);
        set => Self.Tag = Project.RequireTag(value);
    }

    public int layer
    {
        get => Self.Layer;
        set {
            GameObjectRecord self = Self;
            if (value >= 0 && value < 32)
                self.Layer = value;
            else
                Debug.LogError("A game object can only be in one layer. The layer needs to be in the range [0...31]");
        }
    }

    public void SetActive(bool value)
    {
        GameObjectRecord self = Self;
        self.ActiveSelf = value;
        self.UpdateActivity();
    }

    public bool CompareTag(string tag)
    {
        if (Self.Tag == tag)
            return true;
        if (Project.FindTag(tag) == null)
            Debug.LogError("Tag: " + tag + " is not defined.");
        return false;
    }

    public Component AddComponent(Type componentType) => Self.AddComponent(componentType);
    public T AddComponent<T>()
        where T : Component => (T) AddComponent(typeof(T));

    public Component GetComponent(Type type) => Self.GetComponent(type);
    public T GetComponent<T>() => (T)(object)GetComponent(typeof(T));

    public Component GetComponent(string type)
    {
        foreach (ComponentRecord component in Self.Components)
            for (Type at = component?.Wrapper.GetType(); at != null; at = at.BaseType)
                if (at.Name == type || at.FullName == type)
                    return (Component)component.Wrapper;
        return null;
    }

    public bool TryGetComponent(Type type, out Component component) => (object)(component = GetComponent(type)) != null;
    public bool TryGetComponent<T>(out T component) => (component = GetComponent<T>()) != null;

    public Component[] GetComponents(Type type) => Own(type, new List<Component>()).ToArray();
    public T[] GetComponents<T>() => Own(typeof(T), new List<T>()).ToArray();
    public void GetComponents(Type type, List<Component> results)
    {
        Own(type, results);
    }
    public void GetComponents<T>(List<T> results)
    {
        Own(typeof(T), results);
    }

    public Component GetComponentInChildren(Type type) => GetComponentInChildren(type, false);
    public Component GetComponentInChildren(Type type, bool includeInactive) => First(Downwards(includeInactive), type);
    public T GetComponentInChildren<T>() => GetComponentInChildren<T>(false);
    public T GetComponentInChildren<T>(bool includeInactive) => (T)(object)GetComponentInChildren(typeof(T),
                                                                                                  includeInactive);
    public Component[] GetComponentsInChildren(Type type) => GetComponentsInChildren(type, false);
    public Component[] GetComponentsInChildren(Type type, bool includeInactive) =>
        All(Downwards(includeInactive), type, new List<Component>()).ToArray();
    public T[] GetComponentsInChildren<T>() => GetComponentsInChildren<T>(false);
    public T[] GetComponentsInChildren<T>(bool includeInactive) =>
        All(Downwards(includeInactive), typeof(T), new List<T>()).ToArray();
    public void GetComponentsInChildren<T>(List<T> results)
    {
        GetComponentsInChildren(false, results);
    }
    public void GetComponentsInChildren<T>(bool includeInactive, List<T> results)
    {
        All(Downwards(includeInactive), typeof(T), results);
    }

    public Component GetComponentInParent(Type type) => GetComponentInParent(type, false);
    public Component GetComponentInParent(Type type, bool includeInactive) => First(Upwards(includeInactive), type);
    public T GetComponentInParent<T>() => GetComponentInParent<T>(false);
    public T GetComponentInParent<T>(bool includeInactive) => (T)(object)GetComponentInParent(typeof(T),
                                                                                              includeInactive);
    public Component[] GetComponentsInParent(Type type) => GetComponentsInParent(type, false);
    public Component[] GetComponentsInParent(Type type, bool includeInactive) =>
        All(Upwards(includeInactive), type, new List<Component>()).ToArray();
    public T[] GetComponentsInParent<T>() => GetComponentsInParent<T>(false);
    public T[] GetComponentsInParent<T>(bool includeInactive) =>
        All(Upwards(includeInactive), typeof(T), new List<T>()).ToArray();
    public void GetComponentsInParent<T>(bool includeInactive, List<T> results)
    {
        All(Upwards(includeInactive), typeof(T), results);
    }

    List<T> Own<T>(Type type, List<T> results)
    {
        GameObjectRecord self = Self;
        results.Clear();
        self.Collect(type, results);
        return results;
    }

    static List<T> All<T>(List<GameObjectRecord> objects, Type type, List<T> results)
    {
        results.Clear();
        foreach (GameObjectRecord item in objects)
            item.Collect(type, results);
        return results;
    }

    static Component First(List<GameObjectRecord> objects,
                           Type type) => objects.Find(item => item.GetComponent(type) != null)?.GetComponent(type);

    /// <summary>This object, active or not, and its descendants.</summary>
    List<GameObjectRecord> Downwards(bool includeInactive)
    {
        GameObjectRecord self = Self;
        var objects = new List<GameObjectRecord>();
        self.Visit(item =>
                   {
                       if (includeInactive || item == self || item.ActiveInHierarchy)
                           objects.Add(item);
                   });
        return objects;
    }

    List<GameObjectRecord> Upwards(bool includeInactive)
    {
        var objects = new List<GameObjectRecord>();
        for (TransformRecord at = Self.Transform; at != null; at = at.Parent)
            if (includeInactive || at.Owner.ActiveInHierarchy)
                objects.Add(at.Owner);
        return objects;
    }

    public void SendMessage(string methodName) => SendMessage(methodName, null, SendMessageOptions.RequireReceiver);
    public void SendMessage(string methodName, object value) => SendMessage(methodName, value,
                                                                            SendMessageOptions.RequireReceiver);
    public void SendMessage(string methodName, SendMessageOptions options) => SendMessage(methodName, null, options);
    public void SendMessage(string methodName, object value,
                            SendMessageOptions options) => Scripts.Send(new List<GameObjectRecord> { Self }, methodName,
                                                                        value, options);

    public void SendMessageUpwards(string methodName) => SendMessageUpwards(methodName, null,
                                                                            SendMessageOptions.RequireReceiver);
    public void SendMessageUpwards(string methodName,
                                   object value) => SendMessageUpwards(methodName, value,
                                                                       SendMessageOptions.RequireReceiver);
    public void SendMessageUpwards(string methodName, SendMessageOptions options) => SendMessageUpwards(methodName,
                                                                                                        null, options);
    public void SendMessageUpwards(string methodName, object value,
                                   SendMessageOptions options) => Scripts.Send(Upwards(false), methodName, value,
                                                                               options);

    public void BroadcastMessage(string methodName) => BroadcastMessage(methodName, null,
                                                                        SendMessageOptions.RequireReceiver);
    public void BroadcastMessage(string methodName,
                                 object value) => BroadcastMessage(methodName, value,
                                                                   SendMessageOptions.RequireReceiver);
    public void BroadcastMessage(string methodName, SendMessageOptions options) => BroadcastMessage(methodName, null,
                                                                                                    options);
    public void BroadcastMessage(string methodName, object value,
                                 SendMessageOptions options) => Scripts.Send(Downwards(false), methodName, value,
                                                                             options);

    public static GameObject Find(string name)
    {
        MainThread.Require();
        if (name == null)
            return null;
        if (name.StartsWith("/", StringComparison.Ordinal))
        {
            foreach (SceneRecord scene in Scenes.All)
            {
                TransformRecord found = TransformRecord.Find(scene.Roots, name.Substring(1), true);
                if (found != null)
                    return found.Owner.GameObject;
            }
            return null;
        }
        string first = name.Split('/')[0];
        var starts = new List<GameObject>(Active(item => item.Name == first)).ConvertAll(item => item.Self.Transform);
        return TransformRecord.Find(starts, name, true)?.Owner.GameObject;
    }

    public static GameObject FindWithTag(string tag) => FindGameObjectWithTag(tag);

    public static GameObject FindGameObjectWithTag(string tag)
    {
        GameObject[] found = FindGameObjectsWithTag(tag);
        return found.Length > 0 ? found[0] : null;
    }

    public static GameObject[] FindGameObjectsWithTag(string tag)
    {
        string known = Project.RequireTag(tag);
        return Active(item => item.Tag == known);
    }

    static GameObject[] Active(Predicate<GameObjectRecord> matches) => (GameObject[])Registry.FindAll(
        typeof(GameObject), record => record.IsFindable(false) && matches((GameObjectRecord)record));

    public static GameObject CreatePrimitive(PrimitiveType type)
    {
        var primitive = new GameObject(type.ToString());
        primitive.AddComponent<MeshFilter>().sharedMesh = Resources.Load<Mesh>("Meshes/" + type);
        primitive.AddComponent<MeshRenderer>();
        string[] colliders = { "Sphere", "Capsule", "Capsule", "Box", "Mesh", "Mesh" };
        primitive.AddComponent(Project.Collider(colliders[(int)type]));
        return primitive;
    }
}
}
