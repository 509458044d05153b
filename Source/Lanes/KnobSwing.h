// How far a lane moves a knob, whether that is a hosted plugin's or the built-in sound's.
#pragma once

#include "Lanes/LaneValues.h"

#include <algorithm>
#include <cstddef>

namespace swarmline
{

/** The swings of all the lanes that share a knob are added to its place, as shares of its travel. */
struct KnobSwing
{
    std::size_t lane = 0;
    float pivot = 0.5F; ///< The lane's value that moves it nowhere.
    float width = 0.0F;

    /** Nothing at all while the lane rests, and `depth` at the further of the lane's two ends. */
    static KnobSwing aboutRest(std::size_t lane, double rest, double depth) noexcept
    {
        return {lane, static_cast<float>(rest), static_cast<float>(depth / std::max(rest, 1.0 - rest))};
    }

    float at(const LaneValues& lanes) const noexcept
    {
        return lanes.states[lane] == LaneState::unused ? 0.0F : (lanes.values[lane] - pivot) * width;
    }

    bool operator==(const KnobSwing&) const = default;
};

} // namespace swarmline
