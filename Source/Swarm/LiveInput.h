// What a player does to a flight while it flies.
#pragma once

#include <array>

namespace swarmline
{
/** What lasts from pass to pass. The default is no input at all. */
struct LiveInput
{
    int pitch = -1; ///< Of the latest note, or -1.
    int velocity = 0;
    float level = 0.0F; ///< Of the audio, 0 to 1.
};

/** A point given in up to three dimensions, as a click in a projection is. An unused dimension is -1. */
struct Place
{
    std::array<int, 3> dimensions{0, 1, -1};
    std::array<float, 3> coordinates{};
};
} // namespace swarmline
