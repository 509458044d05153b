// One preset file, anywhere: import, export, and a file dropped on the window.
#pragma once

#include "Patch/Preset.h"
#include "Preset/Loaded.h"

#include <juce_core/juce_core.h>

#include <string_view>

namespace swarmline
{
Loaded<Preset> loadPresetFile(const juce::File& file);

/** Atomic. It replaces what is there, so ask first. */
juce::Result savePresetFile(const Preset& preset, const juce::File& file);

/** A file name without an extension that is legal, visible and inside its folder on every system. */
juce::String safeFileName(std::string_view name);
} // namespace swarmline
