// Shows a window's tooltips, and costs nothing while the mouse is elsewhere.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

#include <optional>

namespace swarmline
{
/** JUCE's has a timer that runs for as long as it exists. */
class Tooltips final : private juce::MouseListener, private juce::AsyncUpdater
{
public:
    explicit Tooltips(juce::Component& windowToServe);
    ~Tooltips() override;

private:
    void mouseEnter(const juce::MouseEvent&) override { triggerAsyncUpdate(); }
    void mouseExit(const juce::MouseEvent&) override { triggerAsyncUpdate(); }
    void handleAsyncUpdate() override;

    juce::Component& window;
    std::optional<juce::TooltipWindow> tip;
};
} // namespace swarmline
