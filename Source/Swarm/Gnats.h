// The gnats' positions, velocities and traits, laid out for the kernels.
#pragma once

#include "Swarm/DrawSchedule.h"
#include "Swarm/Kernels/Kernels.h"
#include "Swarm/Point.h"
#include "Swarm/SwarmRoom.h"

#include <vector>

namespace swarmline
{
/** The gnat speed at which the top speeds are as drawn. */
inline constexpr float classicGnatSpeed = 29.0F;

/** How far from the middle, in each dimension, a gnat starts. */
inline constexpr float gnatStartReach = 5.0F;

/** One gnat's cells in one of the arrays, indexed by dimension. */
template <typename Value>
struct Strided
{
    Value* first;

    Value& operator[](int dimension) const noexcept { return first[dimension * groupSize]; }
};

class Gnats
{
public:
    Gnats(SwarmRoom reserved, const Kernels& kernelsToUse);
    Gnats(const Gnats&) = delete;
    Gnats& operator=(const Gnats&) = delete;

    int count() const noexcept { return view.count; }
    int dimensions() const noexcept { return view.dimensions; }
    int mostThatFit(int dimensionCount) const noexcept;
    const GnatCells& cells() const noexcept { return view; }

    /** The model's start: at rest, near the origin. */
    void startAtRest(const Seed& seed, int newCount, int newDimensions) noexcept;

    /** Starts them scattered about a position and a velocity, up to the given reach in each dimension. */
    void startAround(const DrawSchedule& schedule, std::int64_t phrase, const Point& position, float positionReach,
                     const Point& velocity, float velocityReach) noexcept;

    /** Sets the size and the traits, and leaves everyone at the origin. */
    void clear(const Seed& seed, int newCount, int newDimensions) noexcept;

    /** Moves no gnat that stays. New gnats gather round `position`, and new dimensions start as the model does. */
    void reshape(const Seed& seed, int newCount, int newDimensions, const Point& position,
                 const Point& velocity) noexcept;

    // NOLINTBEGIN(readability-make-member-function-const): these give write access
    Strided<float> position(int gnat) noexcept { return {view.positions + firstCell(gnat)}; }
    Strided<float> velocity(int gnat) noexcept { return {view.velocities + firstCell(gnat)}; }
    // NOLINTEND(readability-make-member-function-const)
    Strided<const float> position(int gnat) const noexcept { return {view.positions + firstCell(gnat)}; }
    Strided<const float> velocity(int gnat) const noexcept { return {view.velocities + firstCell(gnat)}; }
    float agility(int gnat) const noexcept { return agilities[gnat]; }
    float topSpeed(int gnat) const noexcept { return topSpeeds[gnat]; }

    /** Where each gnat aims while the wasp flies to this destination: -1 to 1 in each dimension.
    The favoured gnats' aims are scaled by the share. */
    const float* aims(const DrawSchedule& schedule, Address destination, float favouredShare = 1.0F) noexcept;

    /** Accelerations, for a behaviour to fill and fly within one pass. */
    float* pushes() noexcept { return pushCells; }
    Strided<float> push(int gnat) noexcept { return {pushCells + firstCell(gnat)}; }
    float* work() noexcept { return workCells; }

    /** Writes (extra + the sum of all gnats' cells) / (count + 1), padded like a Point. */
    void averageWith(const float* cellArray, const Point& extra, float* average) const noexcept;

    int firstCell(int gnat) const noexcept { return (gnat & -groupSize) * view.dimensions + (gnat & (groupSize - 1)); }

private:
    void resize(const Seed& seed, int newCount, int newDimensions) noexcept;
    void restride(float* cellArray, int newDimensions) const noexcept;
    void scatter(const VariedDraws& draws, float* cellArray) noexcept;
    void clearSparePlaces() noexcept;
    int cellCount() const noexcept { return view.groups * groupSize * view.dimensions; }

    const Kernels& kernels;
    SwarmRoom room;
    std::vector<float> storage;
    GnatCells view;
    float* aimCells = nullptr;
    float* pushCells = nullptr;
    float* workCells = nullptr;

    PerGnat<float> agilities;
    PerGnat<float> topSpeeds;
    Seed traitSeed;
    Address aimAddress;
    float aimShare = 1.0F;
    bool aimsAreDrawn = false;
};
} // namespace swarmline
