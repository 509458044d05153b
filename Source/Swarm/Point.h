// A position or direction in the swarm's space.
#pragma once

#include "Core/Index.h"
#include "Core/Limits.h"

#include <array>

namespace swarmline
{
/** The kernels read eight coordinates at a time, so those beyond the dimensions being flown are kept at zero. */
struct alignas(32) Point
{
    std::array<float, maxDimensions> coordinates{};

    float& operator[](int dimension) noexcept { return coordinates[toSize(dimension)]; }
    float operator[](int dimension) const noexcept { return coordinates[toSize(dimension)]; }
    float* data() noexcept { return coordinates.data(); }
    const float* data() const noexcept { return coordinates.data(); }

    void clearFrom(int dimension) noexcept
    {
        for (; dimension < maxDimensions; ++dimension)
            (*this)[dimension] = 0.0F;
    }
};

/** One value for each gnat. */
template <typename Value>
struct alignas(32) PerGnat
{
    std::array<Value, maxGnats> values{};

    Value& operator[](int gnat) noexcept { return values[toSize(gnat)]; }
    const Value& operator[](int gnat) const noexcept { return values[toSize(gnat)]; }
    Value* data() noexcept { return values.data(); }
    const Value* data() const noexcept { return values.data(); }
};
} // namespace swarmline
