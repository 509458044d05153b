// Where a value that follows the swarm lies, and how far it swings.
#pragma once

#include "Lanes/Signals.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace swarmline
{
struct LaneSpan
{
    float middle = 0.0F;
    float deviation = 0.0F;
    float lowest = 0.0F; ///< That it can ever be.
    float highest = 0.0F;

    static LaneSpan standingAt(float value) noexcept { return {value, 0.0F, value, value}; }

    /** Of a function of a signal that has this swing. The ends may come in either order. */
    static LaneSpan of(const auto& function, const Swing& swing, float oneEnd, float otherEnd) noexcept
    {
        // The middles of the four quarters of a normal distribution.
        constexpr std::array deviationsOut{-1.15F, -0.32F, 0.32F, 1.15F};
        double mean = 0.0;
        double meanSquare = 0.0;
        for (const float out : deviationsOut)
        {
            const double value = function(swing.centre + out * swing.deviation);
            mean += value / deviationsOut.size();
            meanSquare += value * value / deviationsOut.size();
        }
        return {static_cast<float>(mean), static_cast<float>(std::sqrt(std::max(meanSquare - mean * mean, 0.0))),
                std::min(oneEnd, otherEnd), std::max(oneEnd, otherEnd)};
    }
};
} // namespace swarmline
