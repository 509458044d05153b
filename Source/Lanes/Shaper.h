// The steps of a lane's shaping that keep no state. Each leaves its input exactly as it is when set to neutral.
#pragma once

#include "Core/ExactMath.h"
#include "Lanes/LaneSettings.h"
#include "Lanes/Signals.h"

#include <algorithm>

namespace swarmline
{
/** Clips to 0 to 1. What is not a number gives 0. */
constexpr double clipToUnit(double value) noexcept
{
    return value > 0.0 ? std::min(value, 1.0) : 0.0;
}

/** Where a signal is in its swing, from -1 to 1. It eases into the ends, which it reaches 2.8 deviations out. */
inline double placeInSwing(float signal, const Swing& swing) noexcept
{
    const double reach = 2.8 * std::max(static_cast<double>(swing.deviation), 1.0e-3);
    return 2.0 * exact::smoothStep(clipToUnit(0.5 + 0.5 * (signal - swing.centre) / reach)) - 1.0;
}

class Shaper
{
public:
    Shaper() = default;

    Shaper(const Shaping& shaping, double depth, double centre) noexcept
        : scale(shaping.invert ? -depth : depth), shift(centre - 0.5 * scale),
          bias(exact::pow(steepestBias, shaping.curve)), steps(shaping.steps)
    {
    }

    /** Invert, depth and centre, curve and steps, in that order, from and to 0 to 1. */
    double operator()(double value) const noexcept
    {
        value = clipToUnit(value * scale + shift);
        if (bias != 1.0)
            value /= value + bias * (1.0 - value);
        if (steps > 1)
            value = std::min(static_cast<int>(value * steps), steps - 1) / (steps - 1.0);
        return value;
    }

private:
    /** The strongest curves take the middle to 0.1 and to 0.9. */
    static constexpr double steepestBias = 9.0;

    double scale = 1.0;
    double shift = 0.0;
    double bias = 1.0;
    int steps = 0;
};
} // namespace swarmline
