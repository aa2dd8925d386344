#include "agent-dll/tools/handlers.h"
#include "agent-dll/ui/screen_reader.h"
#include "protocol/screen/pixels.h"
#include "protocol/transport/channel.h"

namespace playscope::agent {
namespace {

/// Link thread: sends Unity's RGBA rows as the picture that the call names, and puts its size into the result.
Result<void> sendPicture(Call& call, std::string_view rgba, int width, int height)
{
    constexpr std::size_t kRoomForOthers = 4 << 20;
    const Picture picture = pictureOfTexture(rgba, width, height, call.arguments.at("max_resolution").get<int>());
    const std::shared_ptr<Channel> link = call.link.lock();
    if (!link || link->backlogBytes() + picture.rgb.size() + kRoomForOthers > LineSocket::kMaxBacklogBytes)
        return fail(ErrorCode::Busy,
                    "The link is still carrying earlier pictures. Try again, or lower 'max_resolution'.");
    const auto number = call.arguments.at("picture").get<std::uint32_t>();
    for (std::size_t at = 0; at < picture.rgb.size(); at += PixelFrame::kMaxBytes)
        link->sendBinary(encode(PixelFrame{number, std::string_view(picture.rgb).substr(at, PixelFrame::kMaxBytes)}));
    call.result["width"] = picture.width;
    call.result["height"] = picture.height;
    return {};
}

/// A frame's end comes within the frame. These allow for a script that was switched off, and for an Editor, which
/// ticks more often than it draws.
constexpr std::size_t kPatientFrames = 10;
constexpr std::chrono::milliseconds kPatientTime{1000};

struct ScreenWait : CallState {
    std::shared_ptr<ScreenReader::Request> request = std::make_shared<ScreenReader::Request>();
    Clock::time_point since = Clock::now();
};

/// Takes the pixels to the link thread at once, since the call's next step is a frame away.
struct Courier {
    EventLoop& loop;
    std::weak_ptr<Call> call;

    void operator()(const ScreenReader::Outcome& outcome) const
    {
        loop.post([weak = call, outcome] {
            const CallPointer waiting = weak.lock();
            if (!waiting || waiting->isAnswered())
                return;
            if (!outcome)
                return waiting->answer(fail(outcome.error()));
            const ScreenShot& shot = **outcome;
            waiting->result = shot.facts;
            waiting->answer(sendPicture(*waiting, shot.pixels, shot.width, shot.height));
        });
    }
};

Result<Progress> awaitScreen(World& world, Call& call)
{
    auto* wait = call.state<ScreenWait>();
    if (!wait) {
        wait = &call.keep<ScreenWait>();
        wait->request->onOutcome = *static_cast<const Courier*>(call.leftovers.get());
    }
    // The courier's answer is ahead of this one in the link thread's queue.
    if (wait->request->isServed)
        return Progress::Done;
    if (call.steps > kPatientFrames && Clock::now() - wait->since > kPatientTime) {
        return fail(ErrorCode::ScreenUnavailable,
                    "No frame was drawn to its end. A game needs a window that is not minimised. An Editor must be "
                    "playing, not paused, with its Game view showing; otherwise pass 'window_name'. A phone gives no "
                    "frame that shows a pairing code.");
    }
    PLAYSCOPE_CHECK(world.screen->ask(wait->request));
    return Progress::NextFrame;
}

void startCaptureScreen(Services& services, const CallPointer& call)
{
    call->leftovers = std::make_shared<Courier>(Courier{services.loop, call});
    runOnMainThread(services, call, awaitScreen);
}

constexpr Handler kUiCaptureHandlers[] = {{"capture_screen", startCaptureScreen}};

} // namespace

std::span<const Handler> uiCaptureHandlers()
{
    return kUiCaptureHandlers;
}

} // namespace playscope::agent
