using System;
using System.Collections.Generic;
using UnityEngine.Native;

namespace UnityEngine
{
public class Component : Object
{
    internal override Record NewRecord() => new ComponentRecord();
    internal ComponentRecord Part => (ComponentRecord)Registry.Get(this);

    public GameObject gameObject => Part.Owner.GameObject;
    public Transform transform => Part.Owner.Transform.Transform;
    public string tag
    {
        get => gameObject.tag;
        set => gameObject.tag = value;
    }

#if !UNITY_6000_7
    [Obsolete("Use GetComponent<Rigidbody>().", true)]
    public Component rigidbody
    {
        get {
            throw new NotSupportedException("rigidbody property has been deprecated");
        }
    }
#endif

    public bool CompareTag(string tag) => gameObject.CompareTag(tag);
    public Component GetComponent(Type type) => gameObject.GetComponent(type);
    public Component GetComponent(string type) => gameObject.GetComponent(type);
    public T GetComponent<T>() => gameObject.GetComponent<T>();
    public bool TryGetComponent(Type type, out Component component) => gameObject.TryGetComponent(type, out component);
    public bool TryGetComponent<T>(out T component) => gameObject.TryGetComponent(out component);
    public Component[] GetComponents(Type type) => gameObject.GetComponents(type);
    public T[] GetComponents<T>() => gameObject.GetComponents<T>();
    public void GetComponents(Type type, List<Component> results) => gameObject.GetComponents(type, results);
    public void GetComponents<T>(List<T> results) => gameObject.GetComponents(results);

    public Component GetComponentInChildren(Type t) => gameObject.GetComponentInChildren(t);
    public Component GetComponentInChildren(Type t,
                                            bool includeInactive) => gameObject.GetComponentInChildren(t,
                                                                                                       includeInactive);
    public T GetComponentInChildren<T>() => gameObject.GetComponentInChildren<T>();
    public T GetComponentInChildren<T>(bool includeInactive) => gameObject.GetComponentInChildren<T>(includeInactive);
    public Component[] GetComponentsInChildren(Type t) => gameObject.GetComponentsInChildren(t);
    public Component[] GetComponentsInChildren(Type t, bool includeInactive) =>
        gameObject.GetComponentsInChildren(t, includeInactive);
    public T[] GetComponentsInChildren<T>() => gameObject.GetComponentsInChildren<T>();
    public T[] GetComponentsInChildren<T>(bool includeInactive) =>
        gameObject.GetComponentsInChildren<T>(includeInactive);
    public void GetComponentsInChildren<T>(bool includeInactive,
                                           List<T> results) => gameObject.GetComponentsInChildren(includeInactive,
                                                                                                  results);

    public Component GetComponentInParent(Type t) => gameObject.GetComponentInParent(t);
    public Component GetComponentInParent(Type t,
                                          bool includeInactive) => gameObject.GetComponentInParent(t, includeInactive);
    public T GetComponentInParent<T>() => gameObject.GetComponentInParent<T>();
    public T GetComponentInParent<T>(bool includeInactive) => gameObject.GetComponentInParent<T>(includeInactive);
    public Component[] GetComponentsInParent(Type t) => gameObject.GetComponentsInParent(t);
    public Component[] GetComponentsInParent(Type t,
                                             bool includeInactive) => gameObject.GetComponentsInParent(t,
                                                                                                       includeInactive);
    public T[] GetComponentsInParent<T>() => gameObject.GetComponentsInParent<T>();
    public T[] GetComponentsInParent<T>(bool includeInactive) => gameObject.GetComponentsInParent<T>(includeInactive);
    public void GetComponentsInParent<T>(bool includeInactive,
                                         List<T> results) => gameObject.GetComponentsInParent(includeInactive, results);

    public void GetComponentsInChildren<T>(List<T> results) => gameObject.GetComponentsInChildren(results);

    public void SendMessage(string methodName) => SendMessage(methodName, null, SendMessageOptions.RequireReceiver);
    public void SendMessage(string methodName, object value) => SendMessage(methodName, value,
                                                                            SendMessageOptions.RequireReceiver);
    public void SendMessage(string methodName, SendMessageOptions options) => SendMessage(methodName, null, options);
    public void SendMessage(string methodName, object value,
                            SendMessageOptions options) => gameObject.SendMessage(methodName, value, options);

    public void SendMessageUpwards(string methodName) => SendMessageUpwards(methodName, null,
                                                                            SendMessageOptions.RequireReceiver);
    public void SendMessageUpwards(string methodName,
                                   object value) => SendMessageUpwards(methodName, value,
                                                                       SendMessageOptions.RequireReceiver);
    public void SendMessageUpwards(string methodName, SendMessageOptions options) => SendMessageUpwards(methodName,
                                                                                                        null, options);
    public void SendMessageUpwards(string methodName, object value,
                                   SendMessageOptions options) => gameObject.SendMessageUpwards(methodName, value,
                                                                                                options);

    public void BroadcastMessage(string methodName) => BroadcastMessage(methodName, null,
                                                                        SendMessageOptions.RequireReceiver);
    public void BroadcastMessage(string methodName,
                                 object value) => BroadcastMessage(methodName, value,
                                                                   SendMessageOptions.RequireReceiver);
    public void BroadcastMessage(string methodName, SendMessageOptions options) => BroadcastMessage(methodName, null,
                                                                                                    options);
    public void BroadcastMessage(string methodName, object value,
                                 SendMessageOptions options) => gameObject.BroadcastMessage(methodName, value, options);
}

public class Behaviour : Component
{
    public bool enabled
    {
        get => Part.Enabled;
        set => Part.SetEnabled(value);
    }
    public bool isActiveAndEnabled => Part.Enabled && Part.Owner.ActiveInHierarchy;
}
}
