// A small picture of a patch's flight, as plain data.
#pragma once

#include "Patch/Patch.h"

#include <array>
#include <functional>
#include <vector>

namespace swarmline
{
/** The first seconds of the take. Every value is from 0 to 1. */
struct Thumbnail
{
    static constexpr int points = 128;
    static constexpr int maxTraces = 3;
    static constexpr double seconds = 8.0;

    using Trace = std::array<float, points>;

    /** The line's first two dimensions against each other, each stretched to fill the picture. With one dimension, x is
        time. */
    Trace x{};
    Trace y{};

    struct Lane
    {
        int slot = 0;
        Trace values{};
    };

    std::vector<Lane> lanes; ///< The first few that are not muted, against time.
};

/** Builds an engine and flies it: call it from a background thread, for the rows in sight, and keep the result. */
Thumbnail makeThumbnail(const Patch& patch, const std::function<bool()>& isStillWanted = {});
} // namespace swarmline
