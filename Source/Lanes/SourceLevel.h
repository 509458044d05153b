// How a signal in the swarm's own units comes to fill a lane, before the lane's shaping.
#pragma once

#include "Lanes/LineRule.h"
#include "Lanes/Shaper.h"
#include "Lanes/Sources.h"

namespace swarmline
{
/** For a source that has a swing. 0 to 1 fills the lane, and a measure without auto-range can go beyond. */
inline double sourceLevel(float signal, const Swing& swing, const LaneSettings& lane, const LineSettings& line) noexcept
{
    // Without auto-range, the spread, speed or lag that fills a lane: as far as a destination is from the origin.
    constexpr double fullMeasure = 25.0;

    const bool isPosition = usesDimension(lane.source.kind);
    if (!lane.shaping.autoRange)
        return isPosition ? lineValue(signal, line) / lineTop : signal / fullMeasure;
    const double place = placeInSwing(signal, swing);
    return isPosition && line.abs ? std::abs(place) : 0.5 + 0.5 * place;
}
} // namespace swarmline
