// Blends what two scenes give.
#pragma once

#include "Engine/LineMaker.h"

namespace swarmline
{
/** A line and its lanes, as they are sent. */
struct MixedLine
{
    std::array<float, maxDimensions> values{};
    std::size_t width = 1;
    LaneValues lanes;
};

/** Each lane's middle goes straight from the one scene's to the other's. Its swing about that middle would shrink on
   the way, by 30% between unrelated flights, and is raised again as at the join of two phrases. The result depends only
   on the two lines last released. The parts' notes are left alone. */
void morph(const LineMaker& from, const LineMaker& to, float share, MixedLine& mixed) noexcept;
} // namespace swarmline
