// Where a player's hand, notes, audio or path lead the wasp.
#pragma once

#include "Swarm/FlightSettings.h"
#include "Swarm/LiveInput.h"

#include <array>

namespace swarmline
{
/** -1 to 1 along the two steered dimensions. */
using SteeringPoint = std::array<float, 2>;

/** The path runs straight from each keyframe to the next, and from the last back to the first. It needs a keyframe. */
SteeringPoint pointOnPath(const Path& path, double beat) noexcept;

/** Middle C is in the middle and two octaves reach the edge. Velocity runs from the bottom to the top. */
SteeringPoint pointOfNote(int pitch, int velocity) noexcept;

/** A pull along one steered dimension. */
struct Lead
{
    float amount = 0.0F;
    float position = 0.0F;
    float velocity = 0.0F; ///< Of the point itself, so that the wasp can keep time with a path.
};

std::array<Lead, 2> leadsFor(const FlightSettings& settings, const LiveInput& input, double pathBeat) noexcept;
} // namespace swarmline
