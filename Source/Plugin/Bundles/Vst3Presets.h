// The factory presets as .vstpreset files.
#pragma once

#include <juce_core/juce_core.h>

namespace swarmline
{
/** They replace any in the folder. `classId` is the plugin's, as 32 hexadecimal digits. */
juce::Result writeVst3Presets(const juce::File& folder, const juce::String& classId);
} // namespace swarmline
