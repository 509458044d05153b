// The sizes for which storage is reserved.
#pragma once

namespace swarmline
{
inline constexpr int maxDimensions = 256;
inline constexpr int maxGnats = 1024;
inline constexpr int maxLanes = 32;
inline constexpr int maxSoloists = 8; ///< The first gnats, which play the notes and make the built-in voice.
inline constexpr int maxCaptures = 8; ///< Sounds to fly between.
inline constexpr double maxLinesPerSecond = 2000.0;
} // namespace swarmline
