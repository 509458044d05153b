// The kernels whose work grows with gnats times dimensions: flying and measuring.
#pragma once

#include "Swarm/Kernels/Pack.h"

#include <cmath>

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

/** What a pass needs to know of each agent. The gap is the vector that it accelerates along. */
template <typename P>
struct Products
{
    P gapSquared;
    P gapByVelocity;
    P speedSquared;
};

/** Fills in all but the speed. */
template <typename P, typename Gap>
inline Products<P> multiplyOut(const float* velocities, int rows, Gap gap) noexcept
{
    Products<P> even{P::zero(), P::zero(), P::zero()};
    Products<P> odd = even;
    const auto add = [&](Products<P>& totals, int row)
    {
        const P toGoal = gap(row);
        totals.gapSquared += toGoal * toGoal;
        totals.gapByVelocity += toGoal * P::load(velocities + row * groupSize);
    };
    int row = 0;
    for (; row + 4 <= rows; row += 4)
    {
        add(even, row);
        add(odd, row + 1);
        add(even, row + 2);
        add(odd, row + 3);
    }
    for (; row < rows; ++row)
        add(even, row);
    return {even.gapSquared + odd.gapSquared, even.gapByVelocity + odd.gapByVelocity, P::zero()};
}

template <typename P>
inline P squaresOf(const float* cells, int rows) noexcept
{
    return sumOfSquares<P>(rows, [=](int row) { return P::load(cells + row * groupSize); });
}

template <typename P>
struct Limits
{
    P pull;
    P maxAcceleration;
    P maxSpeed;
};

/** The new velocity is ofVelocity * velocity + ofGap * gap. */
template <typename P>
struct Turn
{
    P ofVelocity;
    P ofGap;
    P speedSquared;
};

/** The model's new speed follows from the products before any cell has changed. So both of its limits fold into two
    factors, and each cell is written only once. */
template <typename P>
inline Turn<P> planTurn(const Products<P>& products, const Limits<P>& limits, const Motion& motion) noexcept
{
    const P kept = P::all(motion.velocityKept);
    const P kick = limitFactor(limits.pull, products.gapSquared, limits.maxAcceleration) * P::all(motion.seconds);
    const P speedSquared = kept * kept * products.speedSquared +
                           kick * ((kept + kept) * products.gapByVelocity + kick * products.gapSquared);
    const P brake = limitFactor(P::all(1.0F), speedSquared, limits.maxSpeed);
    return {kept * brake, kick * brake, greater(speedSquared, P::zero()) * brake * brake};
}

template <typename P, typename Gap>
inline void advance(float* positions, float* velocities, int rows, Gap gap, P ofVelocity, P ofGap, P seconds) noexcept
{
    const auto advanceRow = [=](int row)
    {
        const P position = P::load(positions + row * groupSize);
        const P velocity = P::load(velocities + row * groupSize) * ofVelocity + gap(row) * ofGap;
        velocity.store(velocities + row * groupSize);
        (position + velocity * seconds).store(positions + row * groupSize);
    };
    int row = 0;
    for (; row + 4 <= rows; row += 4)
        for (int next = 0; next < 4; ++next)
            advanceRow(row + next);
    for (; row < rows; ++row)
        advanceRow(row);
}

/** One float that can stand in for a pack, since a lone root or quotient is ready sooner than eight. */
template <typename P>
struct Single
{
    float value;

    static Single all(float number) noexcept { return {number}; }
    static Single zero() noexcept { return {0.0F}; }
    friend Single operator+(Single a, Single b) noexcept { return {a.value + b.value}; }
    friend Single operator*(Single a, Single b) noexcept { return {a.value * b.value}; }
    friend Single operator/(Single a, Single b) noexcept { return {a.value / b.value}; }
    friend Single squareRoot(Single a) noexcept { return {::sqrtf(a.value)}; }
    friend Single lesser(Single a, Single b) noexcept { return a.value < b.value ? a : b; }
    friend Single greater(Single a, Single b) noexcept { return a.value > b.value ? a : b; }
};

template <typename P>
float distanceSquared(const float* from, const float* to, int dimensions) noexcept
{
    const auto gap = [=](int row) { return P::load(to + row * groupSize) - P::load(from + row * groupSize); };
    return sumOfSquares<P>((dimensions + groupSize - 1) / groupSize, gap).sum();
}

template <typename P>
void flyAlone(float* position, float* velocity, const float* goal, int dimensions, const Motion& motion) noexcept
{
    const int rows = (dimensions + groupSize - 1) / groupSize;
    const auto gap = [=](int row) { return P::load(goal + row * groupSize) - P::load(position + row * groupSize); };
    const auto lanes = multiplyOut<P>(velocity, rows, gap);
    const auto turn = planTurn<Single<P>>(
        {{lanes.gapSquared.sum()}, {lanes.gapByVelocity.sum()}, {squaresOf<P>(velocity, rows).sum()}},
        {{motion.pull}, {motion.maxAcceleration}, {motion.maxSpeed}}, motion);
    advance<P>(position, velocity, rows, gap, P::all(turn.ofVelocity.value), P::all(turn.ofGap.value),
               P::all(motion.seconds));
}

/** Flies the group that starts at gnat `first`. `gap` takes a dimension. Returns their new speeds, squared. */
template <typename P, typename Gap>
inline P flyGroup(const GnatCells& gnats, int first, Gap gap, P pull, P speedSquared, const Motion& motion) noexcept
{
    float* const velocities = gnats.velocities + first * gnats.dimensions;
    auto products = multiplyOut<P>(velocities, gnats.dimensions, gap);
    products.speedSquared = speedSquared;
    const Limits<P> limits{pull, P::load(gnats.agilities + first) * P::all(motion.maxAcceleration),
                           P::load(gnats.topSpeeds + first) * P::all(motion.maxSpeed)};
    const auto turn = planTurn<P>(products, limits, motion);
    advance<P>(gnats.positions + first * gnats.dimensions, velocities, gnats.dimensions, gap, turn.ofVelocity,
               turn.ofGap, P::all(motion.seconds));
    return turn.speedSquared;
}

template <typename P>
void flyAt(const GnatCells& gnats, const Quarry& quarry, const Motion& motion, float* speedSquares) noexcept
{
    for (int first = 0; first < gnats.count; first += groupSize)
    {
        const auto toGoal = [goal = quarry.goal, positions = gnats.positions + first * gnats.dimensions](int dimension)
        { return P::all(goal[dimension]) - P::load(positions + dimension * groupSize); };
        const auto toAim =
            [toGoal, aims = quarry.aims + first * gnats.dimensions, spread = P::all(quarry.spread)](int dimension)
        { return toGoal(dimension) + P::load(aims + dimension * groupSize) * spread; };

        const P pull = P::load(gnats.agilities + first) * P::all(motion.pull);
        const P before = P::load(speedSquares + first);
        const P after = quarry.spread > 0.0F ? flyGroup<P>(gnats, first, toAim, pull, before, motion)
                                             : flyGroup<P>(gnats, first, toGoal, pull, before, motion);
        after.store(speedSquares + first);
    }
}

template <typename P>
void flyPushed(const GnatCells& gnats, const float* pushes, const Motion& motion) noexcept
{
    for (int first = 0; first < gnats.count; first += groupSize)
    {
        const int cell = first * gnats.dimensions;
        const auto push = [own = pushes + cell](int dimension) { return P::load(own + dimension * groupSize); };
        flyGroup<P>(gnats, first, push, P::all(motion.pull), squaresOf<P>(gnats.velocities + cell, gnats.dimensions),
                    motion);
    }
}

template <typename P>
void squareLengths(const GnatCells& gnats, const float* cells, float* squares) noexcept
{
    for (int first = 0; first < gnats.count; first += groupSize)
        squaresOf<P>(cells + first * gnats.dimensions, gnats.dimensions).store(squares + first);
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
        velocities += squaresOf<P>(gnats.velocities + first, gnats.dimensions);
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
