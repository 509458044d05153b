// A synth's MIDI chart: the names of its controls, and the messages that move them.
#pragma once

#include "Lanes/LaneSettings.h"

#include <string>
#include <vector>

namespace swarmline
{
struct DeviceControl
{
    std::string name;
    std::string section; ///< Such as "Filter". May be empty.
    MidiTarget target;   ///< Its message, number and range.

    bool operator==(const DeviceControl&) const = default;
};

struct DeviceMap
{
    std::string name; ///< The maker and the model. In any letter case, it identifies the device.
    std::vector<DeviceControl> controls;

    bool operator==(const DeviceMap&) const = default;
};
} // namespace swarmline
