// The kernels that compare every gnat with every other.
#pragma once

#include "Swarm/Kernels/Pack.h"

namespace swarmline::kernel
{
/** Writes a pack for each place in the groups: its squared distance from the eight gnats that start at `first`.
    A gnat is farAway from itself and from every spare place. */
template <typename P>
inline void measureToAll(const GnatCells& gnats, int first, float* squares) noexcept
{
    constexpr int atOnce = 4;
    const int cells = gnats.dimensions * groupSize;
    const int places = gnats.groups * groupSize;
    const float* const own = gnats.positions + first * gnats.dimensions;
    const float* others = gnats.positions;
    for (int place = 0; place < places; place += groupSize, others += cells)
    {
        for (int lane = 0; lane < groupSize; lane += atOnce)
        {
            const auto square = [&](int cell, int other)
            {
                const P gap = P::all(others[cell + lane + other]) - P::load(own + cell);
                return gap * gap;
            };
            P totals[atOnce];
            for (int other = 0; other < atOnce; ++other)
                totals[other] = square(0, other);
            for (int cell = groupSize; cell < cells; cell += groupSize)
                for (int other = 0; other < atOnce; ++other)
                    totals[other] += square(cell, other);
            for (int other = 0; other < atOnce; ++other)
                totals[other].store(squares + (place + lane + other) * groupSize);
        }
    }
    for (int lane = 0; lane < groupSize; ++lane)
        squares[(first + lane) * groupSize + lane] = farAway;
    for (int spare = gnats.count; spare < places; ++spare)
        P::all(farAway).store(squares + spare * groupSize);
}

template <typename P>
void findNeighbours(const GnatCells& gnats, float* work, float* squares, float* labels) noexcept
{
    for (int first = 0; first < gnats.count; first += groupSize)
    {
        measureToAll<P>(gnats, first, work);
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

/** The sum over all places of a pack of weights times that place's cell. `cells` starts at the dimension wanted. */
template <typename P>
inline P weighCells(const GnatCells& gnats, const float* weights, const float* cells) noexcept
{
    P totals[4] = {P::zero(), P::zero(), P::zero(), P::zero()};
    for (int group = 0; group < gnats.groups; ++group)
    {
        for (int lane = 0; lane < groupSize; ++lane)
            totals[lane % 4] += P::load(weights + lane * groupSize) * P::all(cells[lane]);
        weights += groupSize * groupSize;
        cells += gnats.dimensions * groupSize;
    }
    return (totals[0] + totals[1]) + (totals[2] + totals[3]);
}

/** All three rules are linear in the neighbours' positions and velocities. So each pair is weighed once, and each
    dimension then costs two weighted sums. */
template <typename P>
void flock(const GnatCells& gnats, const FlockRules& rules, float* work, float* pushes) noexcept
{
    const int end = gnats.groups * groupSize * groupSize;
    float* const attractions = work;
    float* const seen = work + end;
    const P one = P::all(1.0F);
    const P radiusSquared = P::all(rules.radiusSquared);
    const P separation = P::all(rules.separation);

    // Repulsion falls as 1 / distance to nothing at the crowding distance. The core keeps it finite at contact.
    const P core = P::all(rules.crowdedSquared * 0.02F);
    const P repulsionScale = (P::all(rules.crowdedSquared) + core) * separation;

    for (int first = 0; first < gnats.count; first += groupSize)
    {
        measureToAll<P>(gnats, first, attractions);
        P neighbours = P::zero();
        for (int pair = 0; pair < end; pair += 2 * groupSize)
        {
            const P even = ifLess(P::load(attractions + pair), radiusSquared, one, P::zero());
            const P odd = ifLess(P::load(attractions + pair + groupSize), radiusSquared, one, P::zero());
            even.store(seen + pair);
            odd.store(seen + pair + groupSize);
            neighbours += even + odd;
        }

        const P share = one / greater(neighbours, one);
        const P cohesion = share * P::all(rules.cohesion);
        const P alignment = share * P::all(rules.alignment);
        const auto weigh = [&](int pair)
        {
            const P repulsion = greater(repulsionScale / (P::load(attractions + pair) + core) - separation, P::zero());
            const P attraction = P::load(seen + pair) * cohesion - repulsion;
            attraction.store(attractions + pair);
            return attraction;
        };
        P totalAttraction = P::zero();
        for (int pair = 0; pair < end; pair += 2 * groupSize)
            totalAttraction += weigh(pair) + weigh(pair + groupSize);

        for (int row = 0; row < gnats.dimensions * groupSize; row += groupSize)
        {
            const int cell = first * gnats.dimensions + row;
            const P byPosition = weighCells<P>(gnats, attractions, gnats.positions + row) -
                                 totalAttraction * P::load(gnats.positions + cell);
            const P byVelocity =
                weighCells<P>(gnats, seen, gnats.velocities + row) - neighbours * P::load(gnats.velocities + cell);
            (byPosition + byVelocity * alignment).store(pushes + cell);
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
