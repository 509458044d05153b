// What the behaviours that have things in their world share: putting them in a snapshot, and timing their pulses.
#pragma once

#include "Swarm/Reading.h"
#include "Swarm/Snapshot.h"

namespace swarmline
{
/** `coordinate` is called with each dimension. */
template <typename Coordinate>
void addProp(Snapshot& snapshot, Prop::Kind kind, std::uint32_t id, float strength, Coordinate coordinate) noexcept
{
    auto& prop = snapshot.props[toSize(snapshot.propCount++)];
    prop.kind = kind;
    prop.id = id;
    prop.strength = strength;
    for (int dimension = 0; dimension < snapshot.dimensions; ++dimension)
        prop.position[toSize(dimension)] = coordinate(dimension);
}

/** Things that come by the schedule keep their ids from phrase to phrase. The top bits keep the three sorts apart. */
class PropIds
{
public:
    static constexpr std::uint32_t mound = 0;

    static std::uint32_t scheduled(std::int64_t number) noexcept
    {
        return 1U << 30U | (static_cast<std::uint32_t>(number) & numberMask);
    }

    std::uint32_t next() noexcept { return 1U << 31U | (made++ & numberMask); }

private:
    static constexpr std::uint32_t numberMask = (1U << 30U) - 1;
    std::uint32_t made = 0;
};

class PulseAge
{
public:
    void nextPass() noexcept { passes += 1.0; }

    /** Dates the pulse from the start of the pass being flown. */
    void fire() noexcept { passes = 1.0; }

    void report(Pulse pulse, Reading& reading) const noexcept
    {
        reading.passesSincePulse[static_cast<std::size_t>(pulse)] =
            passes < neverPulsed ? static_cast<float>(passes) : neverPulsed;
    }

private:
    double passes = neverPulsed;
};
} // namespace swarmline
