// Paints the room's axes, on which the lanes read the swarm.
#pragma once

#include "View/Paint/Captions.h"

namespace swarmline::view
{
/** Along the room's edges, behind the agents. While the camera is close it paints nothing. */
void paintRails(const Pen& pen, Captions& captions);

/** While the camera is close: the whole room, small, in a corner. */
void paintSmallRoom(Canvas& canvas, const Frame& frame, Captions& captions);

/** The body that a source is measured on. Null if it is not flying. */
const Body* subjectOf(const Frame& frame, const Source& source) noexcept;
} // namespace swarmline::view
