// Where the captured sounds lie: evenly round a circle in the first two dimensions.
#pragma once

#include "Core/ExactMath.h"

#include <array>

namespace swarmline
{

/** A unit vector. The first lies on the diagonal, so that even with two sounds both dimensions move. */
inline std::array<float, 2> directionOfCapture(int capture, int count) noexcept
{
    const double turns = 0.625 - static_cast<double>(capture) / count;
    return {static_cast<float>(exact::cosTurns(turns)), static_cast<float>(exact::sinTurns(turns))};
}

} // namespace swarmline
