#include "agent-dll/frame_hook.h"

#include "agent-dll/changes/change_log.h"
#include "agent-dll/engine/survey.h"
#include "agent-dll/text/text.h"
#include "agent-dll/trace/tracer.h"
#include "agent-dll/ui/screen_reader.h"
#include "agent-dll/watches/watches.h"

#include <algorithm>

namespace playscope::agent {
namespace {

using namespace std::chrono_literals;

/// The list of scenes is polled: often while a snapshot of them may be in use, and otherwise hardly at all.
constexpr auto kWatchedInterval = 100ms;
constexpr auto kUnwatchedInterval = 1s;
constexpr auto kWatchedTime = 2min;

/// An Editor builds its index of types again after each reload, and may tick only ten times a second. So the agent
/// takes a share of the time between two ticks: in Play Mode that of a game at 60 fps, and more where nothing plays.
Clock::duration budgetInEditor(Clock::duration sinceLastTick, bool isInEditMode)
{
    return std::clamp<Clock::duration>(sinceLastTick / (isInEditMode ? 2 : 17), Pump::kFrameBudget, 50ms);
}

} // namespace

void FrameHook::attachToEngine()
{
    m_runtime.watchInvocations({
        {EngineCalls::kNamespace, EngineCalls::kClass, EngineCalls::kFrame, [this] { runFrame(); }},
        // Early, so that the log has what the first scripts write.
        {EngineCalls::kNamespace, EngineCalls::kClass, EngineCalls::kStart,
         [this] { guarded([this] { enterWorld(); }); }},
        watchOfCoroutines(),
    });
}

WatchedMethod FrameHook::watchOfCoroutines()
{
    m_watchesCoroutines = true;
    return {CoroutineCall::kNamespace, CoroutineCall::kClass, CoroutineCall::kResume,
            [this] { whenScreenIsAsked(&ScreenReader::noteCoroutine); }};
}

void FrameHook::endFrame() noexcept
{
    whenScreenIsAsked(&ScreenReader::noteEndOfFrame);
}

void FrameHook::whenScreenIsAsked(void (ScreenReader::*note)()) noexcept
{
    if (m_world && m_world->screen->isAsked())
        guarded([&] { (*m_world->screen.*note)(); });
}

template <typename Work>
void FrameHook::guarded(Work work) noexcept
{
    // A method that we run may make the engine run its tasks.
    if (m_isInFrame || m_hasFailed || m_isBetweenDomains || !m_shared.pump.isOpen())
        return;
    m_isInFrame = true;
    try {
        work();
    } catch (const std::exception& error) {
        stop(error.what());
    }
    m_isInFrame = false;
}

void FrameHook::stop(std::string_view cause)
{
    m_hasFailed = true;
    m_logTap.leaveWorld();
    m_shared.board.update([cause](Vitals& vitals) { vitals.unsupported = concat("The agent has stopped: ", cause); });
}

void FrameHook::beginDomain(std::function<void()> onReady) noexcept
{
    m_onReady = std::move(onReady);
    m_isBetweenDomains = false;
    // Early, so that traces see what the scripts do as they wake.
    guarded([this] {
        enterWorld();
        m_tracer.restore(*m_world, Tracer::Moment::BeforeObjects);
    });
}

void FrameHook::endDomain(std::function<void()> forget) noexcept
try {
    if (std::exchange(m_isBetweenDomains, true))
        return;
    m_shared.board.noteDomainEnding();
    // Unity reloads only when no managed code is on the main thread's stack, so never inside a step.
    if (m_isInFrame)
        return stop("the scripts were unloaded inside one of its calls. Restart the Editor.");
    if (m_world) {
        m_logTap.leaveWorld();
        m_tracer.leaveDomain(*m_world);
        m_shared.pump.endDomain(*m_world, std::move(forget));
        m_world->watches->leaveDomain(*m_world);
        m_world->changes->leaveDomain();
        m_world.reset();
    }
    m_runtime.leaveDomain();
    m_isIntroduced = false;
    m_lastSample = {};
} catch (const std::exception& error) {
    stop(error.what());
}

bool FrameHook::runFrame() noexcept
{
    bool isBusy = false;
    guarded([&] {
        if (!m_isIntroduced)
            introduce();
        const Clock::time_point now = Clock::now();
        m_world->knownFrame.reset();
        m_tracer.noteFrame(*m_world);
        if (now - m_lastSample >=
            (m_lastWork && now - *m_lastWork < kWatchedTime ? kWatchedInterval : kUnwatchedInterval))
            sample(now);
        const Clock::duration sinceLastTick = now - std::exchange(m_lastFrame, now);
        m_shared.board.noteFrame(now);
        if (m_onReady)
            announceDomain();

        isBusy = m_world->watches->sample(*m_world, now, now + Pump::kFrameBudget / 2);
        Clock::duration budget = Pump::kFrameBudget;
        if (m_shared.board.isEditor()) {
            followPlayMode();
            budget = budgetInEditor(sinceLastTick, m_wasInEditMode);
            m_tracer.restore(*m_world, Tracer::Moment::InFrame);
        }
        isBusy |= m_shared.pump.run(*m_world, now, budget);
        if (isBusy) {
            m_lastWork = now;
            m_shared.board.noteWork(Clock::now() - now);
        }
    });
    return isBusy;
}

void FrameHook::enterWorld()
{
    if (!m_world)
        m_logTap.listen(m_world.emplace(m_runtime, m_shared, m_heritage));
}

void FrameHook::introduce()
{
    enterWorld();
    m_isIntroduced = true;
    std::string productName = m_world->engine.getStaticText(Binding::ProductName);
    std::string unityVersion = m_world->engine.getStaticText(Binding::UnityVersion);
    auto survey = std::make_shared<Survey>(
        surveyGame(m_runtime, m_world->types, m_world->engine.bindings(), m_shared.board.status().backend));
    std::ranges::move(m_world->ui->gaps(), std::back_inserter(survey->gaps));
    if (m_watchesCoroutines)
        m_world->screen->useCoroutines();
    m_shared.board.update([&](Vitals& vitals) {
        vitals.productName = std::move(productName);
        vitals.unityVersion = std::move(unityVersion);
        vitals.survey = std::move(survey);
        vitals.hasEngine = m_world->engine.bindings().hasEngine();
    });
}

void FrameHook::announceDomain()
{
    m_wasInEditMode = m_world->engine.isInEditMode();
    m_world->watches->restore(*m_world, "The Editor reloaded its scripts");
    m_shared.board.noteDomainStarted();
    m_shared.pump.startDomain(*m_world);
    std::exchange(m_onReady, nullptr)();
}

/// Without a reload too, Unity replaces the scene's objects when Play Mode begins or ends.
void FrameHook::followPlayMode()
{
    const bool isInEditMode = m_world->engine.isInEditMode();
    if (std::exchange(m_wasInEditMode, isInEditMode) == isInEditMode)
        return;
    m_shared.board.noteEdit();
    m_world->watches->restore(*m_world, isInEditMode ? "Play Mode ended" : "Play Mode began");
}

void FrameHook::sample(Clock::time_point now)
{
    m_lastSample = now;
    m_world->references.releaseKept(now);
    m_world->watches->dropForgotten(now);
    try {
        const bool runsInBackground = m_world->engine.runsInBackground();
        m_shared.board.update([runsInBackground](Vitals& vitals) { vitals.runsInBackground = runsInBackground; });
        if (m_world->engine.bindings().has(Binding::SceneCount) && m_world->engine.bindings().has(Binding::SceneAt))
            m_shared.board.noteScenes(m_world->engine.listedScenes());
    } catch (const EngineFailure&) {
        // The last sample stands. A tool that needs the scenes meets the same failure, and reports it.
        return;
    }
}

} // namespace playscope::agent
