// The kernels that compare every gnat with every other.
#pragma once

#include "Swarm/Kernels/Pack.h"

namespace swarmline::kernel
{
/** Writes a pack for each of `atOnce` neighbouring gnats: its squared distance from the eight of a group. */
template <typename P, int atOnce>
inline void measureFrom(const float* group, const float* others, int dimensions, P* squares) noexcept
{
    const auto square = [&](int cell, int other)
    {
        const P gap = P::all(others[cell + other]) - P::load(group + cell);
        return gap * gap;
    };
    for (int other = 0; other < atOnce; ++other)
        squares[other] = square(0, other);
    for (int cell = groupSize; cell < dimensions * groupSize; cell += groupSize)
        for (int other = 0; other < atOnce; ++other)
            squares[other] += square(cell, other);
}

/** Calls use(lane, squares) for each gnat of the group at `others`, with its squared distances from another group. */
template <typename P, typename Use>
inline void measureBetween(const float* group, const float* others, int dimensions, Use use) noexcept
{
    constexpr int atOnce = P::partCount == 1 ? 8 : 4; // as many as stay in registers
    for (int lane = 0; lane < groupSize; lane += atOnce)
    {
        P squares[unsigned{atOnce}];
        measureFrom<P, atOnce>(group, others + lane, dimensions, squares);
        for (int other = 0; other < atOnce; ++other)
            use(lane + other, squares[other]);
    }
}

template <typename P>
void findNeighbours(const GnatCells& gnats, float* work, float* squares, float* labels) noexcept
{
    const int dimensions = gnats.dimensions;
    for (int first = 0; first < gnats.count; first += groupSize)
    {
        for (int others = 0; others < gnats.count; others += groupSize)
            measureBetween<P>(gnats.positions + first * dimensions, gnats.positions + others * dimensions, dimensions,
                              [=](int lane, P square) { square.store(work + (others + lane) * groupSize); });
        for (int lane = 0; lane < groupSize; ++lane)
            work[(first + lane) * groupSize + lane] = farAway;

        P best = P::all(farAway);
        P label = P::zero();
        P number = P::zero();
        for (int other = 0; other < gnats.count; ++other, number += P::all(1.0F))
        {
            const P square = P::load(work + other * groupSize);
            label = ifLess(square, best, number, label);
            best = lesser(square, best);
        }
        best.store(squares + first);
        label.store(labels + first);
    }
}

/** Swaps the rows and columns of eight bytes of bits. */
static constexpr std::uint64_t transposeBits(std::uint64_t bits) noexcept
{
    const auto swap = [&](std::uint64_t mask, unsigned distance)
    {
        const std::uint64_t differing = (bits ^ (bits >> distance)) & mask;
        bits ^= differing ^ (differing << distance);
    };
    swap(0x00AA00AA00AA00AAU, 7);
    swap(0x0000CCCC0000CCCCU, 14);
    swap(0x00000000F0F0F0F0U, 28);
    return bits;
}

/** Distance is mutual, so each pair of groups is measured once and its bits are mirrored. */
template <typename P>
void findWithin(const GnatCells& gnats, const Reach& outer, const Reach& inner) noexcept
{
    const P outerSquared = P::all(outer.radiusSquared);
    const P innerSquared = P::all(inner.radiusSquared);
    std::uint64_t* const outerBlocks = outer.blocks;
    std::uint64_t* const innerBlocks = inner.blocks;
    const int groups = gnats.groups;
    const int dimensions = gnats.dimensions;
    const float* const positions = gnats.positions;
    for (int row = 0; row < groups; ++row)
    {
        for (int column = row; column < groups; ++column)
        {
            std::uint64_t outerBits = 0;
            std::uint64_t innerBits = 0;
            const auto compare = [&](int lane, P squares)
            {
                outerBits |= std::uint64_t{bitsLess(squares, outerSquared)} << (lane * groupSize);
                innerBits |= std::uint64_t{bitsLess(squares, innerSquared)} << (lane * groupSize);
            };
            measureBetween<P>(positions + column * groupSize * dimensions, positions + row * groupSize * dimensions,
                              dimensions, compare);
            outerBlocks[row * groups + column] = outerBits;
            innerBlocks[row * groups + column] = innerBits;
            outerBlocks[column * groups + row] = transposeBits(outerBits);
        }
    }
}

template <typename P>
Clearance sweep(const GnatCells& gnats, const float* from, const float* step, float stepSquared, float contactSquared,
                const float* ignored, float* squares) noexcept
{
    const P wholeStep = P::all(stepSquared);
    P free = wholeStep;
    P nearest = P::all(farAway);
    const float* positions = gnats.positions;
    for (int gnat = 0; gnat < gnats.count; gnat += groupSize)
    {
        P square = P::zero();
        P ahead = P::zero();
        for (int dimension = 0; dimension < gnats.dimensions; ++dimension, positions += groupSize)
        {
            const P gap = P::load(positions) - P::all(from[dimension]);
            square += gap * gap;
            ahead += gap * P::all(step[dimension]);
        }
        square += P::load(ignored + gnat);
        square.store(squares + gnat);
        nearest = lesser(nearest, square);

        // The first root of |gap - t * step| = contact, times stepSquared. Only a body ahead can be in the way.
        const P discriminant = ahead * ahead - wholeStep * (square - P::all(contactSquared));
        const P contact = ahead - squareRoot(greater(discriminant, P::zero()));
        free = lesser(free, ifLess(P::zero(), lesser(ahead, discriminant), contact, wholeStep));
    }
    return {greater(free, P::zero()).least() / stepSquared, nearest.least()};
}
} // namespace swarmline::kernel
