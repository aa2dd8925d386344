using System;
using System.Diagnostics;

// The phases that player/player_loop.cpp calls, under Unity's names for them.
namespace UnityEngine.Native
{
static class Clock
{
    public static readonly Stopwatch Real = Stopwatch.StartNew();
    public static int Frame;
    public static double Time, UnscaledTime, FixedTime, LevelLoadTime;
    public static float Delta, UnscaledDelta;
    public static float Scale = 1, FixedDelta = 0.02f, MaximumDelta = 1f / 3;
    public static bool InFixedStep;
}

static class TimeUpdate
{
    static double previous;

    static void WaitForLastPresentationAndUpdateTime()
    {
        double now = Clock.Real.Elapsed.TotalSeconds;
        bool first = ++Clock.Frame == 1;
        Clock.UnscaledDelta = first ? 0.02f : (float)(now - previous);
        Clock.Delta = Math.Min(Clock.UnscaledDelta, Clock.MaximumDelta) * Clock.Scale;
        previous = now;
        if (first)
            return;
        Clock.Time += Clock.Delta;
        Clock.UnscaledTime += Clock.UnscaledDelta;
    }
}

static class EarlyUpdate
{
    static void UpdatePreloading()
    {
        Scenes.RunPending();
    }

    static void UpdateInputManager()
    {
        Devices.Poll();
    }

    static void ScriptRunDelayedStartupFrame()
    {
        Scripts.StartPending();
    }
}

static class FixedUpdate
{
    static double nextStep;

    static void ScriptRunBehaviourFixedUpdate()
    {
        Clock.InFixedStep = true;
        for (; nextStep <= Clock.Time; nextStep += Clock.FixedDelta)
        {
            Clock.FixedTime = nextStep;
            Scripts.FixedUpdates.Run();
            Coroutines.Resume(ResumePoint.FixedUpdate);
        }
        Clock.InFixedStep = false;
    }
}

static class Update
{
    static void ScriptRunBehaviourUpdate()
    {
        Scripts.Updates.Run();
    }

    static void ScriptRunDelayedDynamicFrameRate()
    {
        DelayedCalls.RunInvocations();
        Coroutines.Resume(ResumePoint.Update);
    }
}

static class PreLateUpdate
{
    static void ScriptRunBehaviourLateUpdate()
    {
        Scripts.LateUpdates.Run();
    }
}

static class PostLateUpdate
{
    static void ScriptRunDelayedDynamicFrameRate()
    {
        Scripts.StartPending();
        DelayedCalls.RunDestructions();
    }

    static void FinishFrameRendering()
    {
        Drawing.DrawFrame();
    }

    static void PlayerSendFrameComplete()
    {
        Coroutines.Resume(ResumePoint.EndOfFrame);
    }
}
}
