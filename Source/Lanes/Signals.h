// Everything that lanes can read of the swarm at the moment of a line.
#pragma once

#include "Swarm/Reading.h"

#include <array>

namespace swarmline
{
/** How a signal has ranged lately. It is part of the flight, so auto-range repeats whenever the flight does. */
struct Swing
{
    float centre = 0.0F;
    float deviation = 1.0F;
};

/** Positions swing about 0, with one deviation for all their dimensions. */
enum class SwingOf
{
    average,
    wasp,
    gnat,
    spread,
    speed,
    lag
};
inline constexpr int swingCount = 6;

struct Signals
{
    int dimensions = 0;
    int gnats = 0;
    Reading reading;
    std::array<Swing, swingCount> swings{};
    std::array<float, pulseCount> pulses{}; ///< 1 on the first line at or after the event, then falling to 0.
};
} // namespace swarmline
