#include "Editor/FramePacer.h"

#include "Editor/StrandedInput.h"

#include <algorithm>
#include <utility>

namespace swarmline
{
namespace
{
// In milliseconds.
constexpr double fullFrame = 13.0; // each is a little short, so that a refresh that comes early is not missed
constexpr double thriftyFrame = 31.0;
constexpr double idleFrame = 95.0;
constexpr double movingAfterPainting = 250.0;
constexpr double handledAfterMouse = 2000.0;
constexpr double longestRest = 250.0;
constexpr double betweenLooks = 250.0;

double now()
{
    return juce::Time::getMillisecondCounterHiRes();
}
} // namespace

float secondsSince(double& lastSeconds)
{
    constexpr double longestFrameSeconds = 0.1;
    const double seconds = now() / 1000.0;
    return static_cast<float>(std::min(seconds - std::exchange(lastSeconds, seconds), longestFrameSeconds));
}

bool FrameSchedule::isDue(double now) noexcept
{
    const double whileMoving = pace == Pace::full ? fullFrame : thriftyFrame;
    const double frame = now < handledUntil ? fullFrame : (now < movingUntil ? whileMoving : idleFrame);
    if (now < restUntil || now - lastFrame < frame)
        return false;
    lastFrame = now;
    return true;
}

void FrameSchedule::notePainting(double began, double ended) noexcept
{
    restUntil = ended + std::min(ended - began, longestRest);
    movingUntil = restUntil + movingAfterPainting;
}

void FrameSchedule::noteMouse(double now) noexcept
{
    handledUntil = now + handledAfterMouse;
}

FramePacer::FramePacer(juce::Component& windowToPace, Pace pace, std::function<void()> frame)
    : window(windowToPace), onFrame(std::move(frame)), schedule(pace)
{
    setInterceptsMouseClicks(false, false);
    setAccessible(false);
    window.addAndMakeVisible(*this, 0);
    window.addMouseListener(this, true);
}

FramePacer::~FramePacer()
{
    window.removeMouseListener(this);
}

void FramePacer::paint(juce::Graphics& /*g*/)
{
    startPainting();
}

void FramePacer::startPainting()
{
    paintBegan = now();
    if (!isInSight)
        nextLook = 0.0;
}

void FramePacer::finishPainting()
{
    schedule.notePainting(paintBegan, now());
}

void FramePacer::mouseMove(const juce::MouseEvent& /*event*/)
{
    schedule.noteMouse(now());
}

void FramePacer::refresh()
{
    rescueStrandedInput();
    const double time = now();
    if (!schedule.isDue(time))
        return;

    // On X11 isShowing() waits for the server's answer.
    if (time >= nextLook)
    {
        nextLook = time + betweenLooks;
        isInSight = !cover.isCovered(*this) && isShowing();
    }
    if (isInSight)
        onFrame();
}
} // namespace swarmline
