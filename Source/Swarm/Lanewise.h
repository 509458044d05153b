// Plain code for a group of eight gnats, in a shape that compilers turn into vectors.
#pragma once

#include "Core/Index.h"
#include "Swarm/Kernels/Kernels.h"

#include <array>

namespace swarmline
{
struct Lanewise
{
    std::array<float, groupSize> values;

    float operator[](int lane) const noexcept { return values[toSize(lane)]; }

    void store(float* target) const noexcept
    {
        for (const float value : values)
            *target++ = value;
    }
};

/** All eight are worked out before any is stored, so no store can alias a load. */
template <typename Value>
inline Lanewise eachLane(Value value) noexcept
{
    Lanewise result;
    for (int lane = 0; lane < groupSize; ++lane)
        result.values[toSize(lane)] = value(lane);
    return result;
}

/** Clamps to -bound to bound without a branch. */
inline float within(float value, float bound) noexcept
{
    const float capped = value < bound ? value : bound;
    return capped > -bound ? capped : -bound;
}
} // namespace swarmline
