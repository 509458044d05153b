// Reads the first few gnats, which play the notes and make the built-in voice.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Lanes/LaneValues.h"
#include "Lanes/Signals.h"

namespace swarmline
{

/** What a soloist reads along one of its axes. In a small swarm, gnats and dimensions are used again. */
Source soloistSource(int soloist, int axis, int firstDimension, int gnats, int dimensions) noexcept;

void addSoloistProbes(Probes& probes, int firstDimension, int gnats, int dimensions) noexcept;

/** Sets the values' soloists and strays. */
void readStrays(const Signals& signals, LaneValues& values) noexcept;

} // namespace swarmline
