// Paints the set: the floor, each behaviour's bounds, the destination, ripples and what steers the wasp.
#pragma once

#include "View/Paint/Glow.h"
#include "View/Paint/Pen.h"

namespace swarmline::view
{
void paintScenery(const Pen& pen);

/** For the stage: a flash for each new destination, knock-out, enemy destroyed and crumb brought home. */
void shedLightOfEvents(Glow& glow, const Frame& frame) noexcept;

/** The path, or the point that the pointer leads to. These are handles, and go in front of the agents. */
void paintSteering(const Pen& pen);

/** Whether the point that Steer X and Y lead the wasp to is drawn, and so can be picked up. */
bool showsSteeringPoint(const Frame& frame) noexcept;
} // namespace swarmline::view
