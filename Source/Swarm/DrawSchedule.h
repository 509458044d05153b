// The endless schedule that a seed gives: its draws, and the clocks that say when each is due.
#pragma once

#include "Core/Draws.h"

#include <cstdint>
#include <utility>

namespace swarmline
{
/** The numbers are part of every preset's sound: never change one. */
enum class DrawKind : std::uint16_t
{
    destination = 0,
    gnatStart = 1,
    gnatTopSpeed = 2,
    gnatAgility = 3,
    extraDestination = 4,
    aim = 5,
    waspPosition = 6,
    waspVelocity = 7,
    gnatOffset = 8,
    gnatVelocity = 9,
    followLag = 10,
    escape = 11,
    enemyTime = 12,
    enemyPlace = 13,
    foodTime = 14,
    foodPlace = 15,
    wander = 16,
    ownDestination = 17,
    linger = 18,
    flutter = 19
};

/** Where in the schedule a draw is. */
struct Address
{
    DrawKind kind = DrawKind::destination;
    std::int64_t index = 0;

    bool operator==(const Address&) const = default;
};

constexpr Draws drawsAt(const Seed& seed, DrawKind kind, std::int64_t index) noexcept
{
    return {seed, static_cast<std::uint16_t>(kind), index};
}

/** One address's draws in two neighbouring variations, with weights of equal power. */
struct VariedDraws
{
    Draws first;
    Draws second;
    float firstWeight = 1.0F;
    float secondWeight = 0.0F;

    /** From -reach to reach, or up to 1.42 times as far between variations. */
    float within(float reach, int dimension) const noexcept
    {
        const float value = first.between(-reach, reach, dimension);
        return secondWeight > 0.0F ? firstWeight * value + secondWeight * second.between(-reach, reach, dimension)
                                   : value;
    }
};

class DrawSchedule
{
public:
    void start(const Seed& newSeed, double variation, double startSeconds) noexcept;
    void reseed(const Seed& newSeed) noexcept { seed = newSeed; }
    void advance(double seconds) noexcept { now += seconds; }

    /** A closed loop has come round. */
    void rewind() noexcept { rewound += std::exchange(now, 0.0); }

    /** The schedule's time at the start of the pass being flown. */
    double seconds() const noexcept { return now; }

    /** The same, but it never goes back. */
    double elapsedSeconds() const noexcept { return rewound + now; }

    /** Variation 0 gives the model's own draws. */
    VariedDraws draws(Address address) const noexcept
    {
        const auto inVariation = [&](std::uint64_t shift)
        {
            return drawsAt(seed, address.kind,
                           static_cast<std::int64_t>(static_cast<std::uint64_t>(address.index) + shift));
        };
        const auto first = inVariation(firstShift);
        return {first, secondWeight > 0.0F ? inVariation(secondShift) : first, firstWeight, secondWeight};
    }

private:
    Seed seed;
    double now = 0.0;
    double rewound = 0.0;
    std::uint64_t firstShift = 0;
    std::uint64_t secondShift = 0;
    float firstWeight = 1.0F;
    float secondWeight = 0.0F;
};

/** A place on a grid of equal slots. It is carried forward, not worked out from the time, so a change of rate never
    makes it leap. */
struct GridClock
{
    std::int64_t slot = 0;
    double fraction = 0.0;

    /** `slots` ahead of slot 0's start. */
    static GridClock at(double slots) noexcept;

    /** Returns whether a new slot began in this step. One that begins at its very end belongs to the next step. */
    bool advance(double slots) noexcept;
};

/** Things that turn up at a set rate but not in step: one in each slot of a grid, at a drawn moment. */
class Arrivals
{
public:
    explicit Arrivals(DrawKind timeKind) noexcept : kind(timeKind) {}

    void start(const DrawSchedule& schedule, double perSecond) noexcept;

    /** Returns whether one arrives in this pass. */
    bool advance(const DrawSchedule& schedule, double perPass) noexcept;

    /** The number of the latest to arrive. */
    std::int64_t latest() const noexcept { return next - 1; }

private:
    double momentOf(const DrawSchedule& schedule, std::int64_t number) const noexcept;

    DrawKind kind;
    std::int64_t next = 0;
    double slotsToWait = 0.0;
};
} // namespace swarmline
