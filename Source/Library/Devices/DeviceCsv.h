// Device maps from a table with the columns of the pencilresearch/midi database. It needs no JUCE.
#pragma once

#include "Library/Devices/DeviceCollector.h"

namespace swarmline
{
LoadedDevices readDeviceCsv(std::string_view bytes, std::string_view fileName);
} // namespace swarmline
