// The wasp's own frame of reference, for gnats that keep their places around it however it swerves.
#pragma once

#include "Swarm/Swarm.h"

#include <cmath>

namespace swarmline
{
class WaspFrame
{
public:
    void start(const Swarm& swarm) noexcept { velocityBefore = swarm.wasp.velocity; }

    /** Call once in each pass, after the wasp has flown. */
    void follow(const Swarm& swarm) noexcept
    {
        const auto& wasp = swarm.wasp;
        float squares = 0.0F;
        for (int dimension = 0; dimension < swarm.dimensions(); ++dimension)
        {
            origin[dimension] = wasp.position[dimension] - wasp.velocity[dimension] * swarm.passSeconds();
            swerve[dimension] = wasp.velocity[dimension] - velocityBefore[dimension];
            velocityBefore[dimension] = wasp.velocity[dimension];
            squares += swerve[dimension] * swerve[dimension];
        }
        acceleration = std::sqrt(squares) / swarm.passSeconds();
    }

    Point origin; ///< Where the wasp was when the gnats were where they still are.
    Point swerve; ///< The change in its velocity.
    float acceleration = 0.0F;

private:
    Point velocityBefore;
};

/** How fast a gnat that keeps station makes up the difference from the velocity that it wants, per second. */
inline constexpr float stationKeepingRate = 8.0F;

/** A top speed that is never reached, for rules that limit the speed relative to the wasp themselves. */
inline constexpr float noSpeedLimit = 1.0e3F;
} // namespace swarmline
