// What a flight costs, worked out from its settings alone. An operation is about a nanosecond of a modest processor.
#pragma once

#include "Swarm/FlightSettings.h"

namespace swarmline
{
/** One pass, with its share of the work done at each new destination. */
double operationsPerPass(const FlightSettings& settings) noexcept;

/** One Flight::read. */
double operationsPerReading(const FlightSettings& settings) noexcept;

/** The settings with as many gnats as keep a pass and a reading within `operations`, and within maxLiveCells. */
FlightSettings limitWork(FlightSettings settings, double operations) noexcept;
} // namespace swarmline
