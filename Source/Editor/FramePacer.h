// Drops frames when drawing is slow, so that the message thread keeps half its time for the mouse and for the host.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

#include <algorithm>

namespace swarmline
{
/** It draws nothing. Put it behind everything and over the whole window, where it is the first to be painted. */
class FramePacer final : public juce::Component
{
public:
    FramePacer()
    {
        setInterceptsMouseClicks(false, false);
        setAccessible(false);
    }

    void paint(juce::Graphics&) override { paintBegan = now(); }

    /** Call it when everything has been painted. */
    void finishPainting()
    {
        constexpr double longestRestMilliseconds = 250.0;
        restUntil = now() + std::min(now() - paintBegan, longestRestMilliseconds);
    }

    bool isResting() const { return now() < restUntil; }

private:
    static double now() { return juce::Time::getMillisecondCounterHiRes(); }

    double paintBegan = 0.0;
    double restUntil = 0.0;
};
} // namespace swarmline
