// Decides when a window is brought up to date: in step with the display, and no more often than is of use.
#pragma once

#include "Editor/CoverWatch.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>

namespace swarmline
{
enum class Pace
{
    thrifty, ///< About 30 frames a second, and the full rate while the mouse is at work in the window.
    full     ///< Every refresh of a display up to 75 Hz, and every second or third of a faster one.
};

/** The rules, apart from any window. Times are in milliseconds. */
class FrameSchedule
{
public:
    explicit FrameSchedule(Pace paceToKeep) noexcept : pace(paceToKeep) {}

    /** Whether this refresh of the display gets a frame. With no painting or mouse, a few a second look for news. */
    bool isDue(double now) noexcept;

    /** Slow painting is followed by as long a rest, so that the mouse and the host keep half of the thread's time. */
    void notePainting(double began, double ended) noexcept;
    void noteMouse(double now) noexcept;

    /** Nothing is in motion, though a readout may change now and then. */
    bool isAtRest(double now) const noexcept { return now >= std::max(awakeUntil, handledUntil); }

    /** How many refreshes a second are of use. */
    int hertz(double now) const noexcept;

private:
    Pace pace;
    double lastFrame = 0.0;
    double restUntil = 0.0;
    double movingUntil = 0.0;
    double handledUntil = 0.0;
    double awakeUntil = 0.0;
};

/** How long a frame is, if the last was at `lastSeconds`, which is moved on to now. After a gap, as when the window has
    been hidden, it is only a tenth of a second. */
float secondsSince(double& lastSeconds);

/** It draws nothing. Keep it behind everything and over the whole window, where it is the first to be painted. */
class FramePacer final : public juce::Component
{
public:
    /** Adds itself to the window. `onFrame` is not called while that is hidden, minimised or wholly covered. */
    FramePacer(juce::Component& window, Pace pace, std::function<void()> onFrame);
    ~FramePacer() override;

    /** Whether any window of this process shows motion. */
    static bool isAnyAwake();

    /** A window that does its own painting calls this first, and need give the pacer no bounds. */
    void startPainting();

    /** Call it when everything has been painted. */
    void finishPainting();

    void paint(juce::Graphics& g) override;
    void mouseMove(const juce::MouseEvent& event) override;
    void mouseDown(const juce::MouseEvent& event) override { mouseMove(event); }
    void mouseDrag(const juce::MouseEvent& event) override { mouseMove(event); }
    void mouseWheelMove(const juce::MouseEvent& event, const juce::MouseWheelDetails&) override { mouseMove(event); }

private:
    void refresh();
    void keepTimerInStep(double time);

    juce::Component& window;
    std::function<void()> onFrame;
    FrameSchedule schedule;
    CoverWatch cover;
    double paintBegan = 0.0;
    double nextLook = 0.0;
    bool isInSight = false;
    int timerHertz = 0;
    double timerSet = 0.0;
    double lastRefresh = 0.0;
    juce::Rectangle<int> peerBounds;
    double peerMoved = 0.0;
    juce::VBlankAttachment display{this, [this] { refresh(); }};
};
} // namespace swarmline
