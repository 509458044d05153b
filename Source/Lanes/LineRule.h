// The rule that turns a dimension of the swarm's average into a dimension of the line.
#pragma once

#include "Lanes/LaneSettings.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
inline constexpr float lineTop = 255.0F;

inline float lineValue(float average, const LineSettings& settings) noexcept
{
    return std::min(std::max((settings.abs ? std::abs(average) : average) * settings.gain + settings.offset, 0.0F),
                    lineTop);
}
} // namespace swarmline
