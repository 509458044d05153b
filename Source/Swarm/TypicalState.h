// An estimate of the state that a swarm settles into, so that a phrase starts as if it had always been flying.
#pragma once

#include "Swarm/FlightSettings.h"

namespace swarmline
{
/** Standard deviations in each dimension. */
struct Scatter
{
    float position = 0.0F;
    float velocity = 0.0F;
};

/** About the origin. */
Scatter typicalWasp(const FlightSettings& settings) noexcept;

/** About the wasp, for gnats that chase it. */
Scatter typicalChasers(const FlightSettings& settings) noexcept;
} // namespace swarmline
