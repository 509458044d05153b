// The tracks of a kept loop, as curves in the swarm's own units.
#pragma once

#include "Patch/Recording.h"

#include <span>

namespace swarmline
{
/** A loop has as many as this, unless that would make it too large. */
inline constexpr int loopFramesPerBar = 128;

/** With no dimension or gnat that it has no use for, so that those which read the same signal are equal. */
Source plainSource(Source source, Recording::Part part = Recording::Part::value) noexcept;

/** The track that is heard for a source, or null. */
const Recording::Track* findTrack(const Recording& loop, const Source& source,
                                  Recording::Part part = Recording::Part::value) noexcept;

/** Whether the loop holds what auto-range measures a source against. */
bool holdsSwing(const Recording& loop, const Source& source) noexcept;

/** `phase` goes from 0 to 1 round the loop. */
float valueAt(const Recording::Track& track, double phase) noexcept;

/** Evenly spaced round the loop. */
std::vector<float> valuesOf(const Recording::Track& track, std::size_t count);

/** Values that are all the same make one frame. */
Recording::Track quantise(const Source& source, Recording::Part part, std::span<const float> values);

/** Bends the start of a stretch so that it carries on from its end: no faster than the signal moved by itself, if that
    can be done within the first half. */
void closeSeam(std::vector<float>& values, float valueBeforeStart);
} // namespace swarmline
