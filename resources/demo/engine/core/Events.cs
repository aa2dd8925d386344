using System;

namespace UnityEngine.Events
{
[Serializable]
public abstract class UnityEventBase
{
    // Replaced, never changed, so that a listener may add or remove listeners.
    Delegate[] m_Calls = {};

    /// <summary>The listeners, less those whose target has been destroyed.</summary>
    internal Delegate[] Calls =>
        Array.FindAll(m_Calls, call => !(call.Target is Object) || (Object)call.Target != null);

    public void RemoveAllListeners()
    {
        m_Calls = new Delegate[0];
    }

    internal void Add(Delegate call)
    {
        if (call == null)
            return;
        Array.Resize(ref m_Calls, m_Calls.Length + 1);
        m_Calls[m_Calls.Length - 1] = call;
    }

    internal void Remove(Delegate call)
    {
        m_Calls = Array.FindAll(m_Calls, item => !item.Equals(call));
    }
}

public delegate void UnityAction();

[Serializable]
public class UnityEvent : UnityEventBase
{
    public void AddListener(UnityAction call) => Add(call);
    public void RemoveListener(UnityAction call) => Remove(call);
    public void Invoke()
    {
        foreach (UnityAction call in Calls)
            call();
    }
}

public delegate void UnityAction<T0>(T0 arg0);

[Serializable]
public class UnityEvent<T0> : UnityEventBase
{
    public void AddListener(UnityAction<T0> call) => Add(call);
    public void RemoveListener(UnityAction<T0> call) => Remove(call);
    public void Invoke(T0 arg0)
    {
        foreach (UnityAction<T0> call in Calls)
            call(arg0);
    }
}

public delegate void UnityAction<T0, T1>(T0 arg0, T1 arg1);

[Serializable]
public class UnityEvent<T0, T1> : UnityEventBase
{
    public void AddListener(UnityAction<T0, T1> call) => Add(call);
    public void RemoveListener(UnityAction<T0, T1> call) => Remove(call);
    public void Invoke(T0 arg0, T1 arg1)
    {
        foreach (UnityAction<T0, T1> call in Calls)
            call(arg0, arg1);
    }
}

public delegate void UnityAction<T0, T1, T2>(T0 arg0, T1 arg1, T2 arg2);

[Serializable]
public class UnityEvent<T0, T1, T2> : UnityEventBase
{
    public void AddListener(UnityAction<T0, T1, T2> call) => Add(call);
    public void RemoveListener(UnityAction<T0, T1, T2> call) => Remove(call);
    public void Invoke(T0 arg0, T1 arg1, T2 arg2)
    {
        foreach (UnityAction<T0, T1, T2> call in Calls)
            call(arg0, arg1, arg2);
    }
}

public delegate void UnityAction<T0, T1, T2, T3>(T0 arg0, T1 arg1, T2 arg2, T3 arg3);

[Serializable]
public class UnityEvent<T0, T1, T2, T3> : UnityEventBase
{
    public void AddListener(UnityAction<T0, T1, T2, T3> call) => Add(call);
    public void RemoveListener(UnityAction<T0, T1, T2, T3> call) => Remove(call);
    public void Invoke(T0 arg0, T1 arg1, T2 arg2, T3 arg3)
    {
        foreach (UnityAction<T0, T1, T2, T3> call in Calls)
            call(arg0, arg1, arg2, arg3);
    }
}
}
