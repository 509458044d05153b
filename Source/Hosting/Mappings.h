// All that a preset asks of a hosted plugin's knobs.
#pragma once

#include "Patch/KnobMapping.h"

namespace swarmline
{

struct Mappings
{
    PluginName plugin;
    std::array<std::vector<KnobTarget>, maxLanes> targets{}; ///< By slot.
    std::array<double, maxLanes> rests{};
    std::shared_ptr<const Captures> captures{};

    bool operator==(const Mappings&) const = default;
};

Mappings mappingsOf(const Preset& preset);

} // namespace swarmline
