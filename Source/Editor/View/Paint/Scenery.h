// Paints what lies behind the cast: the floor, each behaviour's bounds, the destination, the path and ripples.
#pragma once

#include "Editor/View/Paint/Pen.h"

namespace swarmline::view
{
void paintScenery(const Pen& pen);

/** Whether the point that Steer X and Y lead the wasp to is drawn, and so can be picked up. */
bool showsSteeringPoint(const Frame& frame) noexcept;
} // namespace swarmline::view
