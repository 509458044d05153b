// Where each platform keeps a user's presets, device maps and trash.
#pragma once

#include <juce_core/juce_core.h>

namespace swarmline
{
juce::File userPresetFolder();
juce::File userDeviceFolder();

/** So that the desktop can put it back. */
juce::Result sendToTrash(const juce::File& file);
} // namespace swarmline
