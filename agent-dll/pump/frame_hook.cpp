#include "agent-dll/pump/frame_hook.h"

#include "agent-dll/text/text.h"
#include "agent-dll/world.h"

namespace playscope::agent {
namespace {

using namespace std::chrono_literals;

/// The list of scenes is polled: often while a snapshot of them may be in use, and otherwise hardly at all.
constexpr auto kWatchedInterval = 100ms;
constexpr auto kIdleInterval = 2s;
constexpr auto kWatchedTime = 2min;

} // namespace

FrameHook::FrameHook(Runtime& runtime, const ReferenceCodec& codec, StatusBoard& board, Pump& pump)
    : m_runtime(runtime), m_codec(codec), m_board(board), m_pump(pump)
{
}

FrameHook::~FrameHook() = default;

void FrameHook::install()
{
    m_runtime.watchInvocations(FrameMethod::kNamespace, FrameMethod::kClass, FrameMethod::kName, [this] { onFrame(); });
}

void FrameHook::onFrame() noexcept
{
    // A getter that we run may make the engine run its tasks.
    if (m_isInFrame || m_hasFailed)
        return;
    m_isInFrame = true;
    try {
        if (!m_world)
            enterWorld();
        const Clock::time_point now = Clock::now();
        if (now - m_lastSample >= (now - m_lastWork < kWatchedTime ? kWatchedInterval : kIdleInterval))
            sample(now);
        m_board.noteFrame(now);
        if (m_pump.run(*m_world, now))
            m_lastWork = now;
    } catch (const std::exception& error) {
        m_hasFailed = true;
        m_board.update(
            [&error](Vitals& vitals) { vitals.unsupported = concat("The agent has stopped: ", error.what()); });
    }
    m_isInFrame = false;
}

void FrameHook::enterWorld()
{
    m_world = std::make_unique<World>(m_runtime, m_codec, m_board);
    m_lastWork = Clock::now() - kWatchedTime;
    std::string productName = m_world->engine.getStaticText(Binding::ProductName);
    std::string unityVersion = m_world->engine.getStaticText(Binding::UnityVersion);
    std::vector<std::string> unavailable = m_world->engine.bindings().unavailable();
    m_board.update([&](Vitals& vitals) {
        vitals.productName = std::move(productName);
        vitals.unityVersion = std::move(unityVersion);
        vitals.unavailable = std::move(unavailable);
    });
}

void FrameHook::sample(Clock::time_point now)
{
    m_lastSample = now;
    m_world->references.releaseKept(now);
    try {
        const bool runsInBackground = m_world->engine.runsInBackground();
        m_board.update([runsInBackground](Vitals& vitals) { vitals.runsInBackground = runsInBackground; });
        if (m_world->engine.bindings().has(Binding::SceneCount) && m_world->engine.bindings().has(Binding::SceneAt))
            m_board.noteScenes(m_world->engine.listedScenes());
    } catch (const EngineFailure&) {
        // The last sample stands. A tool that needs the scenes meets the same failure, and reports it.
        return;
    }
}

} // namespace playscope::agent
