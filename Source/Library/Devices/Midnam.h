// Device maps from the names of controls in a MIDI Name Document.
#pragma once

#include "Library/Devices/DeviceCollector.h"

namespace swarmline
{
LoadedDevices readMidnam(std::string_view bytes, std::string_view fileName);
} // namespace swarmline
