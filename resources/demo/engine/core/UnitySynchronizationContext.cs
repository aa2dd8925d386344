using System;
using System.Collections.Generic;
using System.Threading;
using UnityEngine.Native;

namespace UnityEngine
{
sealed class UnitySynchronizationContext : SynchronizationContext
{
    struct WorkRequest
    {
        public SendOrPostCallback Callback;
        public object State;
        public ManualResetEventSlim Done;
    }

    readonly List<WorkRequest> m_AsyncWorkQueue = new List<WorkRequest>();
    readonly List<WorkRequest> m_CurrentFrameWork = new List<WorkRequest>();

    public override SynchronizationContext CreateCopy() => this;

    public override void Post(SendOrPostCallback callback, object state)
    {
        lock (m_AsyncWorkQueue) m_AsyncWorkQueue.Add(new WorkRequest { Callback = callback, State = state });
    }

    public override void Send(SendOrPostCallback callback, object state)
    {
        if (MainThread.IsCurrent)
        {
            callback(state);
            return;
        }
        var done = new ManualResetEventSlim();
        lock (m_AsyncWorkQueue)
            m_AsyncWorkQueue.Add(new WorkRequest { Callback = callback, State = state, Done = done });
        done.Wait();
    }

    void Exec()
    {
        lock (m_AsyncWorkQueue)
        {
            if (m_AsyncWorkQueue.Count == 0)
                return;
            m_CurrentFrameWork.AddRange(m_AsyncWorkQueue);
            m_AsyncWorkQueue.Clear();
        }
        foreach (WorkRequest work in m_CurrentFrameWork)
        {
            try
            {
                work.Callback(work.State);
            }
            catch (Exception error)
            {
                Debug.LogException(error);
            }
            work.Done?.Set();
        }
        m_CurrentFrameWork.Clear();
    }

    static void InitializeSynchronizationContext() => SetSynchronizationContext(new UnitySynchronizationContext());

    /// <summary>The player calls this every frame. As in Unity, it does nothing once the game has replaced the
    /// context.</summary>
    static void ExecuteTasks() => (Current as UnitySynchronizationContext)?.Exec();
}
}
