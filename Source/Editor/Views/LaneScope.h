// What one lane has lately sent, in its colour, with a meter of its value now.
#pragma once

#include "Editor/Widgets/Polled.h"
#include "Session/Monitor.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <memory>

namespace swarmline
{
class Forecaster;

/** It drifts left as the stream does, and with a forecaster shows what is coming too. Clicks pass through it. */
class LaneScope final : public juce::Component, public Polled
{
public:
    explicit LaneScope(Monitor& monitor, Forecaster* forecaster = nullptr);
    ~LaneScope() override;

    void setLane(int slot, juce::Colour colour);

    void poll() override;

    /** As poll(). Returns whether there was anything new to draw. */
    bool advance();

    void paint(juce::Graphics& g) override;
    void resized() override;

private:
    struct Plot;
    std::unique_ptr<Plot> plot;
};
} // namespace swarmline
