#include "Hosting/Mappings.h"

#include <algorithm>
#include <functional>
#include <iterator>

namespace swarmline
{

Mappings mappingsOf(const Preset& preset)
{
    const auto& structure = preset.patch.structure;
    Mappings mappings{preset.mappedPlugin};
    for (std::size_t slot = 0; slot < preset.lanes.size(); ++slot)
    {
        if (!structure.lanes[slot].used)
            continue;
        std::ranges::copy_if(preset.lanes[slot].targets, std::back_inserter(mappings.targets[slot]),
                             std::not_fn(&KnobTarget::builtIn));
        mappings.rests[slot] = structure.lanes[slot].shaping.rest;
    }
    if (structure.captures && !structure.captures->builtIn)
        mappings.captures = structure.captures;
    return mappings;
}

} // namespace swarmline
