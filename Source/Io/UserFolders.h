// Where each platform keeps a user's presets and their trash.
#pragma once

#include <juce_core/juce_core.h>

namespace swarmline
{
juce::File userPresetFolder();

/** So that the desktop can put it back. */
juce::Result sendToTrash(const juce::File& file);
} // namespace swarmline
