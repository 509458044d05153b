// Device maps from one file, anywhere, and those that are built in.
#pragma once

#include "Library/Devices/DeviceCollector.h"

#include <juce_core/juce_core.h>

#include <span>

namespace swarmline
{
/** By its extension alone: .midnam or .csv. */
bool isDeviceFile(const juce::String& path);

LoadedDevices loadDeviceFile(const juce::File& file);

/** Copies the file into the folder, unless it is refused or is there already. Nothing is overwritten. */
LoadedDevices importDeviceFile(const juce::File& file, const juce::File& folder);

std::span<const DeviceMap> builtInDevices();
} // namespace swarmline
