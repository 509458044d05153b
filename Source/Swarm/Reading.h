// What can be measured of a swarm after a pass.
#pragma once

#include "Core/Limits.h"

#include <array>
#include <optional>

namespace swarmline
{
/** Asks for one coordinate of one gnat. A probe of a gnat or dimension that is not flying reads 0. */
struct Probe
{
    int gnat = -1;
    int dimension = 0;

    bool operator==(const Probe&) const = default;
};

inline constexpr int maxProbes = 104;
using Probes = std::array<Probe, maxProbes>;

/** Lengths are root mean squares for each dimension, so they keep their size when dimensions are added. */
enum class Measure
{
    spread,  ///< Of the gnats around the average.
    speed,   ///< Of the agents.
    lag,     ///< From the gnats' centre to the wasp.
    shield,  ///< 0 to 1, in Guard; otherwise 0.
    carrying ///< 0 to 1, in Forage; otherwise 0.
};
inline constexpr int measureCount = 5;

enum class Pulse
{
    destination,
    hit,
    delivery
};
inline constexpr int pulseCount = 3;

/** The age of a pulse that has not happened. */
inline constexpr float neverPulsed = 1.0e9F;

/** Only the entries of the dimensions being flown are filled in. */
struct Reading
{
    std::array<float, maxDimensions> average{}; ///< As it is heard.
    std::array<float, maxDimensions> wasp{};
    std::array<float, maxProbes> probes{};
    std::array<float, measureCount> measures{};

    /** The even average's mean square, where `average` is not that one. It is for one flight, and is never blended. */
    std::optional<float> evenSquare;

    /** A turn at the very start of the latest pass is one pass old. A turn on a grid has its exact age. */
    std::array<float, pulseCount> passesSincePulse{neverPulsed, neverPulsed, neverPulsed};
};
} // namespace swarmline
