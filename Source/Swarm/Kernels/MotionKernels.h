// The kernels whose work grows with gnats times dimensions: flying and measuring.
#pragma once

#include "Swarm/Kernels/Pack.h"

namespace swarmline::kernel
{
/** The sum of term(i) squared. Four running totals keep each addition from waiting on the one before. */
template <typename P, typename Term>
inline P sumOfSquares(int count, Term term) noexcept
{
    const auto square = [&](int index)
    {
        const P value = term(index);
        return value * value;
    };
    P total = P::zero();
    int index = 0;
    if (count >= 4)
    {
        total = square(0);
        P second = square(1);
        P third = square(2);
        P fourth = square(3);
        for (index = 4; index + 4 <= count; index += 4)
        {
            total += square(index);
            second += square(index + 1);
            third += square(index + 2);
            fourth += square(index + 3);
        }
        total = (total + second) + (third + fourth);
    }
    for (; index < count; ++index)
        total += square(index);
    return total;
}

/** `factor`, or less if that would stretch a vector of this squared length beyond `maxLength`. */
template <typename P>
inline P limitFactor(P factor, P lengthSquared, P maxLength) noexcept
{
    return lesser(factor, maxLength / squareRoot(greater(lengthSquared, P::all(1.0e-30F))));
}

/** The model's fly() on `rows` packs. `lengthSquared` turns each lane's sum of squares into its agent's. */
template <typename P, typename Gap, typename LengthSquared>
inline void fly(float* positions, float* velocities, int rows, Gap gap, LengthSquared lengthSquared, P pull,
                P maxAcceleration, P maxSpeed, const Motion& motion) noexcept
{
    const P seconds = P::all(motion.seconds);
    const P kept = P::all(motion.velocityKept);
    const P kick = limitFactor(pull, lengthSquared(sumOfSquares<P>(rows, gap)), maxAcceleration) * seconds;
    const auto accelerate = [=](int row)
    {
        const P velocity = P::load(velocities + row * groupSize) * kept + gap(row) * kick;
        velocity.store(velocities + row * groupSize);
        return velocity;
    };
    const P brake = limitFactor(P::all(1.0F), lengthSquared(sumOfSquares<P>(rows, accelerate)), maxSpeed);
    for (int cell = 0; cell < rows * groupSize; cell += groupSize)
    {
        const P velocity = P::load(velocities + cell) * brake;
        velocity.store(velocities + cell);
        (P::load(positions + cell) + velocity * seconds).store(positions + cell);
    }
}

template <typename P>
float distanceSquared(const float* from, const float* to, int dimensions) noexcept
{
    const auto gap = [=](int row) { return P::load(to + row * groupSize) - P::load(from + row * groupSize); };
    return sumOfSquares<P>((dimensions + groupSize - 1) / groupSize, gap).sum();
}

template <typename P>
void flyAlone(float* position, float* velocity, const float* goal, int dimensions, const Motion& motion) noexcept
{
    const auto gap = [=](int row) { return P::load(goal + row * groupSize) - P::load(position + row * groupSize); };
    fly<P>(
        position, velocity, (dimensions + groupSize - 1) / groupSize, gap,
        [](P squares) { return P::all(squares.sum()); }, P::all(motion.pull), P::all(motion.maxAcceleration),
        P::all(motion.maxSpeed), motion);
}

/** `gap` takes a cell's index and its dimension. */
template <typename P, typename Gap>
inline void flyGroups(const GnatCells& gnats, Gap gap, bool agilityPulls, const Motion& motion) noexcept
{
    for (int group = 0; group < gnats.groups; ++group)
    {
        const int first = group * gnats.dimensions * groupSize;
        const P agility = P::load(gnats.agilities + group * groupSize);
        fly<P>(
            gnats.positions + first, gnats.velocities + first, gnats.dimensions,
            [=](int dimension) { return gap(first + dimension * groupSize, dimension); },
            [](P squares) { return squares; }, agilityPulls ? agility * P::all(motion.pull) : P::all(motion.pull),
            agility * P::all(motion.maxAcceleration),
            P::load(gnats.topSpeeds + group * groupSize) * P::all(motion.maxSpeed), motion);
    }
}

template <typename P>
void flyAt(const GnatCells& gnats, const float* goal, const float* aims, float spread, const Motion& motion) noexcept
{
    const float* const positions = gnats.positions;
    const auto toGoal = [=](int cell, int dimension) { return P::all(goal[dimension]) - P::load(positions + cell); };
    const auto toAim = [=, reach = P::all(spread)](int cell, int dimension)
    { return toGoal(cell, dimension) + P::load(aims + cell) * reach; };

    if (spread > 0.0F)
        flyGroups<P>(gnats, toAim, true, motion);
    else
        flyGroups<P>(gnats, toGoal, true, motion);
}

template <typename P>
void flyPushed(const GnatCells& gnats, const float* pushes, const Motion& motion) noexcept
{
    flyGroups<P>(gnats, [=](int cell, int) { return P::load(pushes + cell); }, false, motion);
}

template <typename P>
void sumCells(const GnatCells& gnats, const float* cells, const float* extra, float scale, float* sum) noexcept
{
    // Eight dimensions at a time. The last eight may run into the cells that follow, so the surplus is cleared.
    const int dimensions = gnats.dimensions;
    const int groups = gnats.groups;
    int first = 0;
    for (; first < dimensions; first += groupSize)
    {
        const float* rows = cells + first * groupSize;
        P totals[groupSize];
        for (int row = 0; row < groupSize; ++row)
            totals[row] = P::load(rows + row * groupSize);
        for (int group = 1; group < groups; ++group)
        {
            rows += dimensions * groupSize;
            for (int row = 0; row < groupSize; ++row)
                totals[row] += P::load(rows + row * groupSize);
        }
        ((P::load(extra + first) + P::sums(totals)) * P::all(scale)).store(sum + first);
    }
    for (int surplus = dimensions; surplus < first; ++surplus)
        sum[surplus] = 0.0F;
}

template <typename P>
inline P squaresFrom(const float* point, const float* positions, int dimensions) noexcept
{
    return sumOfSquares<P>(dimensions,
                           [=](int row) { return P::load(positions + row * groupSize) - P::all(point[row]); });
}

template <typename P>
SquareSums sumSquares(const GnatCells& gnats, const float* centre) noexcept
{
    P offsets = P::zero();
    P velocities = P::zero();
    for (int group = 0; group < gnats.groups; ++group)
    {
        const int first = group * gnats.dimensions * groupSize;
        const P squares = squaresFrom<P>(centre, gnats.positions + first, gnats.dimensions);
        offsets += ifLess(P::zero(), P::load(gnats.agilities + group * groupSize), squares, P::zero());
        velocities += sumOfSquares<P>(gnats.dimensions,
                                      [&](int row) { return P::load(gnats.velocities + first + row * groupSize); });
    }
    return {offsets.sum(), velocities.sum()};
}

template <typename P>
void markNearer(const GnatCells& gnats, const float* point, float label, float* squares, float* labels) noexcept
{
    for (int gnat = 0; gnat < gnats.count; gnat += groupSize)
    {
        const P square = squaresFrom<P>(point, gnats.positions + gnat * gnats.dimensions, gnats.dimensions);
        const P best = P::load(squares + gnat);
        ifLess(square, best, P::all(label), P::load(labels + gnat)).store(labels + gnat);
        lesser(square, best).store(squares + gnat);
    }
}
} // namespace swarmline::kernel
