// Keeps the keyboard on what was clicked, in a window that lies inside a host's under X11.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
/** At every click a window manager gives the keyboard to the host's window, and JUCE takes it back. It hears that it
    has done so only after handling the click, and then restores the focus of before. This restores it ahead of the
    click, and leaves JUCE nothing to restore. After a quick click the host's turn may come last, so a text field then
   takes the keyboard again. It does nothing on other systems. */
class FocusKeeper final : private juce::ComponentMovementWatcher, private juce::Timer
{
public:
    explicit FocusKeeper(juce::Component& editor) : ComponentMovementWatcher(&editor) {}

private:
    using ComponentMovementWatcher::componentMovedOrResized;
    using ComponentMovementWatcher::componentVisibilityChanged;

    void componentBroughtToFront(juce::Component& window) override;
    void componentMovedOrResized(bool, bool) override {}
    void timerCallback() override;
    void componentPeerChanged() override {}
    void componentVisibilityChanged() override {}
};
} // namespace swarmline
