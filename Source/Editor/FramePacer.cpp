#include "Editor/FramePacer.h"

#include "Core/Update.h"
#include "Editor/RefreshTimer.h"
#include "Editor/XlibQueues.h"

#include <algorithm>
#include <utility>

namespace swarmline
{
namespace
{
// In milliseconds.
constexpr double fullFrame = 13.0; // each is a little short, so that a refresh that comes early is not missed
constexpr double thriftyFrame = 27.0;
constexpr double idleFrame = 185.0;
constexpr double movingAfterPainting = 250.0;
constexpr double handledAfterMouse = 2000.0;
constexpr double longestGapInMotion = 180.0;
constexpr double awakeAfterMotion = 1000.0;
constexpr double betweenTimerRepairs = 1000.0;
constexpr double settlingAfterMove = 1000.0;
constexpr double longestRest = 250.0;
constexpr double betweenLooks = 250.0;

double now()
{
    return juce::Time::getMillisecondCounterHiRes();
}

double anyAwakeAt = 0.0; // on the message thread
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
    if (began - restUntil < longestGapInMotion)
        awakeUntil = ended + awakeAfterMotion;
    restUntil = ended + std::min(ended - began, longestRest);
    movingUntil = restUntil + movingAfterPainting;
}

void FrameSchedule::noteMouse(double now) noexcept
{
    handledUntil = now + handledAfterMouse;
}

int FrameSchedule::hertz(double now) const noexcept
{
    if (isAtRest(now))
        return 10;
    return pace == Pace::full || now < handledUntil ? 60 : 30;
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

bool FramePacer::isAnyAwake()
{
    return now() - anyAwakeAt < awakeAfterMotion;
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
    sendFrameSoon();
    schedule.notePainting(paintBegan, now());
}

void FramePacer::mouseMove(const juce::MouseEvent& /*event*/)
{
    schedule.noteMouse(now());
    keepTimerInStep(now());
}

void FramePacer::keepTimerInStep(double time)
{
    // Until the window manager has answered a change of size, JUCE would read the old one back.
    if (const auto* peer = getPeer(); peer != nullptr && update(peerBounds, peer->getBounds()))
        peerMoved = time;
    const int wanted = schedule.hertz(time);
    if (wanted == timerHertz || time - peerMoved < settlingAfterMove)
        return;
    timerHertz = wanted;
    timerSet = time;
    setRefreshTimer(*this, wanted);
}

void FramePacer::refresh()
{
    rescueStrandedInput();
    const double time = now();
    if (!schedule.isAtRest(time))
        anyAwakeAt = time;
    stopMousePolling();

    // A refresh that comes early shows that JUCE has put its timer back to the display's rate.
    if ((time - std::exchange(lastRefresh, time)) * timerHertz < 750.0 && time - timerSet > betweenTimerRepairs)
        timerHertz = 0;
    keepTimerInStep(time);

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
