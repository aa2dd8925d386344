using System;
using System.Collections;
using UnityEngine.Native;

namespace UnityEngine
{
public class MonoBehaviour : Behaviour
{
    internal override Record NewRecord() => new ScriptRecord(GetType());
    ScriptRecord Self => (ScriptRecord)Registry.Get(this);

#if UNITY_6000_7
    System.Threading.CancellationTokenSource m_CancellationTokenSource;

    public System.Threading.CancellationToken destroyCancellationToken =>
        (m_CancellationTokenSource ?? (m_CancellationTokenSource = new System.Threading.CancellationTokenSource()))
            .Token;
#endif

    internal void RaiseCancellation()
    {
#if UNITY_6000_7
        if (m_CancellationTokenSource != null)
            Scripts.Guard(m_CancellationTokenSource.Cancel);
#endif
    }

    public static void print(object message) => Debug.Log(message);

    public void Invoke(string methodName, float time) => DelayedCalls.Invoke(Self, methodName, time, 0);

    public void InvokeRepeating(string methodName, float time, float repeatRate)
    {
        if (repeatRate <= 0.00001f && repeatRate != 0)
            throw new UnityException("Invoke repeat rate has to be larger than 0.00001F");
        DelayedCalls.Invoke(Self, methodName, time, repeatRate);
    }

    public void CancelInvoke() => DelayedCalls.Cancel(Self, null);
    public void CancelInvoke(string methodName) => DelayedCalls.Cancel(Self, methodName ?? "");
    public bool IsInvoking() => DelayedCalls.IsInvoking(Self, null);
    public bool IsInvoking(string methodName) => DelayedCalls.IsInvoking(Self, methodName ?? "");

    public Coroutine StartCoroutine(IEnumerator routine)
    {
        if (routine == null)
            throw new NullReferenceException("routine is null");
        return Begin(routine, null);
    }

    public Coroutine StartCoroutine(string methodName) => StartCoroutine(methodName, null);

    public Coroutine StartCoroutine(string methodName, object value)
    {
        var method = Self.Type.Receiver(methodName, value);
        var routine = method == null ? null : ScriptType.CallReceiver(method, this, value) as IEnumerator;
        if (routine != null)
            return Begin(routine, methodName);
        Debug.LogError("Coroutine '" + methodName + "' couldn't be started!");
        return null;
    }

    Coroutine Begin(IEnumerator routine, string methodName)
    {
        if (Self.Owner.ActiveInHierarchy && !Self.Dying)
            return Coroutines.Start(Self, routine, methodName);
        Debug.LogError("Coroutine couldn't be started because the game object '" + name + "' is inactive!");
        return null;
    }

    public void StopCoroutine(IEnumerator routine) => Coroutines.Stop(Self, item => item.Body == routine);
    public void StopCoroutine(Coroutine routine) => Coroutines.Stop(Self, item => item.Handle == routine);
    public void StopCoroutine(string methodName) => Coroutines.Stop(Self, item => item.Name != null &&
                                                                                  item.Name == methodName);
    public void StopAllCoroutines() => Coroutines.Stop(Self, item => true);
}
}
