// The preset's lanes, as the pictures label them.
#pragma once

#include "Lanes/Sources.h"
#include "Patch/Preset.h"
#include "View/Paint/Frame.h"
#include "View/Theme.h"

namespace swarmline::view
{
inline std::vector<LaneMark> marksOf(const Preset& preset)
{
    std::vector<LaneMark> marks;
    for (const int slot : preset.laneOrder)
    {
        const auto& details = preset.lanes[toSize(slot)];
        const auto& source = preset.patch.structure.lanes[toSize(slot)].source;
        marks.push_back({slot, fromUtf8(details.name.empty() ? describeSource(source) : details.name),
                         theme::laneColour(details.colour), source});
    }
    return marks;
}
} // namespace swarmline::view
