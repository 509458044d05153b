// Auto Level: follows how far each dimension has lately swung, and gives the gain that brings it to one size.
#pragma once

#include "Swarm/FlightSettings.h"
#include "Swarm/Point.h"

namespace swarmline
{
/** It goes by peaks, so that a circle, a step and a rare trip all fill the line alike. A closed loop is centred too. */
class Leveller
{
public:
    /** With a gain of 5, this swing just fills the line. */
    static constexpr float wantedSwing = 24.5F;

    /** From a gain of 1. */
    void start(const FlightSettings& settings, double seconds) noexcept;

    /** New dimensions start as the first stands. */
    void widen(int fromDimensions, int toDimensions) noexcept;

    /** Once a pass. `seconds` is the schedule's time, so phrases that overlap forget their peaks together. */
    void follow(const Point& signal, const FlightSettings& settings, double seconds) noexcept;

    float gain(int dimension) const noexcept { return tracks[toSize(dimension)].gain; }
    float centre(int dimension) const noexcept { return tracks[toSize(dimension)].centre; }

private:
    static constexpr int binsKept = 4;

    struct Extent
    {
        float low;
        float high;
    };

    struct Track
    {
        std::array<Extent, binsKept> bins; ///< Oldest first.
        Extent kept;                       ///< Of those together.
        Extent latest;
        float gain;
        float centre;
    };

    static std::int64_t binAt(const FlightSettings& settings, double seconds) noexcept;

    std::array<Track, maxDimensions> tracks{};
    std::int64_t bin = 0;
};
} // namespace swarmline
