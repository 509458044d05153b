// What the standalone app adds to the window.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

#include <functional>
#include <memory>

namespace swarmline
{
struct AppControls
{
    /** The audio and MIDI device settings, shown from Setup. It must come with a size. */
    std::function<std::unique_ptr<juce::Component>()> makeDeviceSettings;

    /** Called when the swarm fills the window, and when it stops doing so. */
    std::function<void(bool isOnStage)> onStage{};

    /** Called with each of the window's frames. */
    std::function<void()> onFrame{};

    /** Whether a MIDI port has been chosen for the lanes. */
    std::function<bool()> hasMidiOutput{};
};
} // namespace swarmline
