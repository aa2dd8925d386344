using System;
using System.Collections.Generic;

namespace UnityEngine.Native
{
/// <summary>MonoBehaviour.Invoke and Object.Destroy, which both wait for a time on the game's clock.</summary>
static class DelayedCalls
{
    sealed class Call
    {
        public Record Target;
        public string Method;
        public double Time;
        public float Period;
        public bool Over;
    }

    static readonly List<Call> invocations = new List<Call>(), destructions = new List<Call>();
    static readonly Predicate<Call> isOver = call => call.Over || call.Target.Dying;

    public static void Invoke(ScriptRecord script, string method, float delay, float period)
    {
        invocations.Add(new Call { Target = script, Method = method, Time = Clock.Time + delay, Period = period });
    }

    /// <summary>A null `method` stands for all of them, here and in Cancel.</summary>
    public static bool IsInvoking(ScriptRecord script,
                                  string method) => invocations.Exists(call => Matches(call, script, method));

    public static void Cancel(ScriptRecord script, string method)
    {
        foreach (Call call in invocations)
            call.Over |= Matches(call, script, method);
    }

    static bool Matches(Call call, ScriptRecord script, string method) => !call.Over && call.Target == script &&
                                                                          (method == null || call.Method == method);

    public static void RunInvocations()
    {
        for (int i = 0, count = invocations.Count; i < count; i++)
        {
            Call call = invocations[i];
            if (isOver(call) || call.Time > Clock.Time)
                continue;
            call.Over = call.Period <= 0;
            call.Time += call.Period;
            if (((ScriptRecord)call.Target).Receive(call.Method, null))
                continue;
            call.Over = true;
            Debug.Log("Trying to Invoke method: " + call.Target.Wrapper.GetType().Name + "." + call.Method +
                      " couldn't be called.");
        }
        invocations.RemoveAll(isOver);
    }

    public static void Destroy(Record target, float delay)
    {
        destructions.Add(new Call { Target = target, Time = Clock.Time + delay });
    }

    public static void RunDestructions()
    {
        // OnDestroy may destroy more, and those go in the same frame.
        for (int i = 0; i < destructions.Count; i++)
        {
            Call call = destructions[i];
            if (isOver(call) || call.Time > Clock.Time)
                continue;
            call.Over = true;
            call.Target.Destroy();
        }
        destructions.RemoveAll(isOver);
    }
}
}
