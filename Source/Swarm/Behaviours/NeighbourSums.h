// Sums a quantity over each gnat's neighbours, four neighbours and four terms to an addition.
#pragma once

#include "Core/Limits.h"
#include "Swarm/Kernels/Kernels.h"

#include <array>
#include <cstdint>

namespace swarmline
{
/** A blend of a gnat's position and velocity. */
struct Quantity
{
    float perPosition = 0.0F;
    float perVelocity = 0.0F;

    float at(const GnatCells& gnats, int cell) const noexcept
    {
        return perPosition * gnats.positions[cell] + perVelocity * gnats.velocities[cell];
    }
};

/** Each four gnats have sixteen subsets. Their sums go in a table, which the bits of a Reach then index. */
class NeighbourSums
{
public:
    static constexpr int termsAtOnce = 4;
    using Terms = std::array<float, termsAtOnce>;

    /** Term 0 is 1 for each gnat, and so counts them. Term d + 1 is dimension d of the quantity. */
    void tabulate(const GnatCells& gnats, Quantity quantity, int firstTerm) noexcept;

    /** For each gnat of a group, the terms' sum over all within its reach, itself included. */
    std::array<Terms, groupSize> sum(const Reach& reach, int group) const noexcept;

private:
    static constexpr int gnatsInTable = 4;
    using Table = std::array<Terms, 1U << gnatsInTable>;

    alignas(64) std::array<Table, maxGnats / gnatsInTable> tables{};
    int groups = 0;
};
} // namespace swarmline
