using System;
using System.Collections;
using UnityEngine.Native;

namespace UnityEngine
{
public class YieldInstruction
{
}

public sealed class WaitForFixedUpdate : YieldInstruction
{
}

public sealed class WaitForEndOfFrame : YieldInstruction
{
}

public sealed class WaitForSeconds : YieldInstruction
{
    internal float m_Seconds;

    public WaitForSeconds(float seconds)
    {
        m_Seconds = seconds;
    }
}

public sealed class Coroutine : YieldInstruction
{
    internal IntPtr m_Ptr;

    internal Coroutine(IntPtr id)
    {
        m_Ptr = id;
    }
}

public class AsyncOperation : YieldInstruction
{
    internal IntPtr m_Ptr;
    Action<AsyncOperation> m_completeCallback;

    public bool isDone => Scenes.IsDone(this);
    public float progress => isDone ? 1 : 0;

    public event Action<AsyncOperation> completed
    {
        add
        {
            if (isDone)
                value(this);
            else
                m_completeCallback += value;
        }
        remove
        {
            m_completeCallback -= value;
        }
    }

    internal void InvokeCompletionEvent() => m_completeCallback?.Invoke(this);
}

public abstract class CustomYieldInstruction : IEnumerator
{
    public abstract bool keepWaiting { get; }
    public object Current => null;
    public bool MoveNext() => keepWaiting;
    public virtual void Reset()
    {
    }
}

public sealed class WaitUntil : CustomYieldInstruction
{
    readonly Func<bool> m_Predicate;

    public WaitUntil(Func<bool> predicate)
    {
        m_Predicate = predicate;
    }
    public override bool keepWaiting => !m_Predicate();
}

public sealed class WaitWhile : CustomYieldInstruction
{
    readonly Func<bool> m_Predicate;

    public WaitWhile(Func<bool> predicate)
    {
        m_Predicate = predicate;
    }
    public override bool keepWaiting => m_Predicate();
}

public class WaitForSecondsRealtime : CustomYieldInstruction
{
    float m_WaitUntilTime = -1;

    public WaitForSecondsRealtime(float time)
    {
        waitTime = time;
    }
    public float waitTime { get; set; }

    public override bool keepWaiting
    {
        get {
            float now = Time.realtimeSinceStartup;
            if (m_WaitUntilTime < 0)
                m_WaitUntilTime = now + waitTime;
            if (now < m_WaitUntilTime)
                return true;
            Reset();
            return false;
        }
    }

    public override void Reset()
    {
        m_WaitUntilTime = -1;
    }
}
}
