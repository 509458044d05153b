// A kept loop: what some of the swarm's signals did over a number of bars.
#pragma once

#include "Lanes/LaneSettings.h"

#include <cstdint>
#include <vector>

namespace swarmline
{
/** The Loop clock plays it in place of those signals; any others come from the loop that the settings give. */
struct Recording
{
    /** Over all tracks, which keeps a preset well under its size limit. */
    static constexpr int maxFrames = 200000;
    static constexpr int maxTracks = 96;

    /** What a track holds: the source itself, or the swing that auto-range measures it against. */
    enum class Part
    {
        value,
        centre,
        deviation
    };

    struct Track
    {
        Source source;
        Part part = Part::value;
        float low = 0.0F;                  ///< The value of a frame of 0.
        float high = 0.0F;                 ///< The value of a frame of 65535.
        std::vector<std::uint16_t> frames; ///< At least one, evenly spaced round the loop.

        bool operator==(const Track&) const = default;
    };

    double bars = 4.0; ///< 0.25 to 64.
    std::vector<Track> tracks;

    std::ptrdiff_t frameCount() const noexcept
    {
        std::ptrdiff_t frames = 0;
        for (const auto& track : tracks)
            frames += std::ssize(track.frames);
        return frames;
    }

    bool operator==(const Recording&) const = default;
};
} // namespace swarmline
