// Changes to a path that keep its keyframes in order, on the beat grid and within its length.
#pragma once

#include "Swarm/FlightSettings.h"

#include <optional>

namespace swarmline::view
{
inline constexpr int noKeyframe = -1;
inline constexpr double finestBeat = 0.25;

// Keyframes that are spread evenly over the path stay so as they come and go, and as its length changes. Once a beat
// has been set by hand, no keyframe's beat moves by itself.

/** Adds one after the keyframe `after`, or at the end for noKeyframe. Returns its index, if there was room. */
std::optional<int> addKeyframe(Path& path, int after, float x, float y) noexcept;
void removeKeyframe(Path& path, int index) noexcept;
void moveKeyframe(Path& path, int index, float x, float y) noexcept;

/** The nearest beat on the grid that lies between its neighbours'. */
void setKeyframeBeat(Path& path, int index, double beat) noexcept;

/** The nearest whole number of beats that has room for every keyframe. */
void setPathLength(Path& path, double beats) noexcept;
} // namespace swarmline::view
