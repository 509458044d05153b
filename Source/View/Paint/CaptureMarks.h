// The captured sounds, as places that the swarm flies between.
#pragma once

#include "View/Paint/Captions.h"

namespace swarmline::view
{

/** They lie in the first two dimensions alone, so in any other they are drawn level with the swarm's average. */
std::vector<CaptureMark> captureMarksOf(const Snapshot& snapshot, const Frame& frame);

/** Each glows as much as it is heard, and is tied to the average by as much. */
void paintCaptureMarks(const Pen& pen, Captions& captions);

} // namespace swarmline::view
