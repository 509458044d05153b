#include "Swarm/Gnats.h"

#include "Swarm/Character.h"

#include <algorithm>
#include <cstring>
#include <memory>

namespace swarmline
{
namespace
{
constexpr int cacheLine = 16; // floats
constexpr int workSize = groupSize * maxGnats;

/** Room for the last group's spare places and for sumCells to read past the end. The odd lines keep the arrays from
    lying a multiple of 4 KB apart, where loads from one would wait on stores to another. */
constexpr int arraySize(int maxCells)
{
    return (maxCells + groupSize * maxDimensions + 1023) / 1024 * 1024 + 17 * cacheLine;
}

/** An odd 24-bit number. The product of two is as good as a draw, for a fraction of the work. */
std::uint32_t oddKey(const Draws& draws, int number) noexcept
{
    return static_cast<std::uint32_t>(draws.unit(number) * 0x1p24F) | 1U;
}

/** Adds up to `reach` either way to every cell, for one draw a gnat and one a dimension. */
void addScatter(const GnatCells& gnats, const Draws& draws, float reach, float* cells) noexcept
{
    std::array<std::uint32_t, maxDimensions> dimensionKeys;
    for (int dimension = 0; dimension < gnats.dimensions; ++dimension)
        dimensionKeys[toSize(dimension)] = oddKey(draws, maxGnats + dimension) << 8U;

    const float scale = reach * 0x1p-31F;
    for (int first = 0; first < gnats.count; first += groupSize)
    {
        std::array<std::uint32_t, groupSize> gnatKeys{};
        for (int lane = 0; lane < std::min(groupSize, gnats.count - first); ++lane)
            gnatKeys[toSize(lane)] = oddKey(draws, first + lane);
        for (int dimension = 0; dimension < gnats.dimensions; ++dimension)
            for (const auto gnatKey : gnatKeys)
                *cells++ +=
                    static_cast<float>(static_cast<std::int32_t>(gnatKey * dimensionKeys[toSize(dimension)])) * scale;
    }
}
} // namespace

Gnats::Gnats(SwarmRoom reserved, const Kernels& kernelsToUse)
    : kernels(kernelsToUse), room(reserved), storage(toSize(4 * arraySize(room.cells) + workSize + cacheLine))
{
    const int maxCells = room.cells;
    void* start = storage.data();
    auto space = storage.size() * sizeof(float);
    view.positions = static_cast<float*>(std::align(cacheLine * sizeof(float), sizeof(float), start, space));
    view.velocities = view.positions + arraySize(maxCells);
    aimCells = view.velocities + arraySize(maxCells);
    pushCells = aimCells + arraySize(maxCells);
    workCells = pushCells + arraySize(maxCells);
    view.agilities = agilities.data();
    view.topSpeeds = topSpeeds.data();
}

int Gnats::mostThatFit(int dimensionCount) const noexcept
{
    return room.mostGnats(dimensionCount);
}

void Gnats::clear(const Seed& seed, int newCount, int newDimensions) noexcept
{
    resize(seed, newCount, newDimensions);
    std::fill_n(view.positions, cellCount(), 0.0F);
    std::fill_n(view.velocities, cellCount(), 0.0F);
}

void Gnats::startAtRest(const Seed& seed, int newCount, int newDimensions) noexcept
{
    clear(seed, newCount, newDimensions);
    for (int gnat = 0; gnat < count(); ++gnat)
    {
        const auto draws = drawsAt(seed, DrawKind::gnatStart, gnat);
        for (int dimension = 0; dimension < dimensions(); ++dimension)
            position(gnat)[dimension] = draws.between(-gnatStartReach, gnatStartReach, dimension);
    }
}

void Gnats::startAround(const DrawSchedule& schedule, std::int64_t phrase, const Point& middle, float positionReach,
                        const Point& meanVelocity, float velocityReach) noexcept
{
    const auto place = [&](float* cell, DrawKind kind, const Point& centre, float reach)
    {
        scatter(schedule.draws({kind, phrase}), cell);
        for (int group = 0; group < view.groups; ++group)
            for (int dimension = 0; dimension < dimensions(); ++dimension)
                for (int lane = 0; lane < groupSize; ++lane, ++cell)
                    *cell = centre[dimension] + *cell * reach;
    };
    place(view.positions, DrawKind::gnatOffset, middle, positionReach);
    place(view.velocities, DrawKind::gnatVelocity, meanVelocity, velocityReach);
    clearSparePlaces();
}

void Gnats::reshape(const Seed& seed, int newCount, int newDimensions, const Point& middle,
                    const Point& meanVelocity) noexcept
{
    const int staying = std::min(count(), newCount);
    const int keptDimensions = std::min(dimensions(), newDimensions);
    resize(seed, staying, dimensions());
    restride(view.positions, newDimensions);
    restride(view.velocities, newDimensions);
    resize(seed, newCount, newDimensions);

    for (int gnat = keptDimensions < newDimensions ? 0 : staying; gnat < newCount; ++gnat)
    {
        const auto draws = drawsAt(seed, DrawKind::gnatStart, gnat);
        for (int dimension = gnat < staying ? keptDimensions : 0; dimension < newDimensions; ++dimension)
        {
            position(gnat)[dimension] = middle[dimension] + draws.between(-gnatStartReach, gnatStartReach, dimension);
            velocity(gnat)[dimension] = meanVelocity[dimension];
        }
    }
    clearSparePlaces();
}

const float* Gnats::aims(const DrawSchedule& schedule, Address destination, float favouredShare) noexcept
{
    if (!aimsAreDrawn || destination != aimAddress || favouredShare != aimShare)
    {
        // Complementing the index keeps an extra destination's aims apart from those of the slot with its number.
        const bool extra = destination.kind == DrawKind::extraDestination;
        const auto kind = destination.kind == DrawKind::flutter ? DrawKind::flutter : DrawKind::aim;
        scatter(schedule.draws({kind, extra ? ~destination.index : destination.index}), aimCells);
        for (int gnat = 0; favouredShare != 1.0F && gnat < favouredAmong(count()); ++gnat)
            for (int dimension = 0; dimension < dimensions(); ++dimension)
                aimCells[firstCell(gnat) + dimension * groupSize] *= favouredShare;

        aimShare = favouredShare;
        aimAddress = destination;
        aimsAreDrawn = true;
    }
    return aimCells;
}

void Gnats::averageWith(const float* cellArray, const Point& extra, float* average) const noexcept
{
    if (count() > 0)
        kernels.sumCells(view, cellArray, extra.data(), 1.0F / static_cast<float>(count() + 1), average);
    else
        std::copy_n(extra.data(), (dimensions() + groupSize - 1) & -groupSize, average);
}

void Gnats::resize(const Seed& seed, int newCount, int newDimensions) noexcept
{
    for (int gnat = seed == traitSeed ? count() : 0; gnat < newCount; ++gnat)
    {
        topSpeeds[gnat] = drawsAt(seed, DrawKind::gnatTopSpeed, gnat).between(26.0F, 32.0F);
        agilities[gnat] = drawsAt(seed, DrawKind::gnatAgility, gnat).between(1.0F, 3.0F);
    }
    for (int gone = newCount; gone < count(); ++gone)
        topSpeeds[gone] = agilities[gone] = 0.0F;

    traitSeed = seed;
    view.count = newCount;
    view.groups = (newCount + groupSize - 1) / groupSize;
    view.dimensions = newDimensions;
    aimsAreDrawn = false;
}

void Gnats::restride(float* cellArray, int newDimensions) const noexcept
{
    if (newDimensions == dimensions())
        return;
    const auto bytes = toSize(std::min(dimensions(), newDimensions) * groupSize) * sizeof(float);
    for (int step = 0; step < view.groups; ++step)
    {
        const int first = (newDimensions < dimensions() ? step : view.groups - 1 - step) * groupSize;
        std::memmove(cellArray + first * newDimensions, cellArray + first * dimensions(), bytes);
    }
}

void Gnats::scatter(const VariedDraws& draws, float* cellArray) noexcept
{
    std::fill_n(cellArray, cellCount(), 0.0F);
    addScatter(view, draws.first, draws.firstWeight, cellArray);
    if (draws.secondWeight > 0.0F)
        addScatter(view, draws.second, draws.secondWeight, cellArray);
}

void Gnats::clearSparePlaces() noexcept
{
    for (int spare = count(); spare < view.groups * groupSize; ++spare)
        for (int dimension = 0; dimension < dimensions(); ++dimension)
            position(spare)[dimension] = velocity(spare)[dimension] = 0.0F;
}
} // namespace swarmline
