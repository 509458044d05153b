// The stream as a picture in which time runs from left to right, a row for each dimension.
#pragma once

#include "Editor/Widgets/Polled.h"
#include "Session/Session.h"

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>
#include <memory>

namespace swarmline
{
class Forecaster;

class StreamView final : public juce::Component, public juce::TooltipClient, public Polled
{
public:
    explicit StreamView(Session& session, Forecaster* forecaster = nullptr);
    ~StreamView() override;

    /** A click on a row, or Return: the owner makes a lane of this dimension, counted from 0. */
    std::function<void(int dimension)> onRowClicked;

    /** Outlines the row that the lane in this slot reads. -1 for none. */
    void setHighlightedLane(int slot);

    void poll() override;

    /** As poll(). Returns whether there was anything new to draw. */
    bool advance();

    void paint(juce::Graphics& g) override;
    void resized() override;
    void mouseMove(const juce::MouseEvent& event) override;
    void mouseExit(const juce::MouseEvent& event) override;
    void mouseUp(const juce::MouseEvent& event) override;
    bool keyPressed(const juce::KeyPress& key) override;
    void focusGained(FocusChangeType cause) override;
    void focusLost(FocusChangeType cause) override;
    juce::String getTooltip() override;

private:
    void pointAt(int row);

    struct Parts;
    std::unique_ptr<Parts> parts;
};
} // namespace swarmline
