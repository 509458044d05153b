// The parts of a flight that every behaviour shares.
#pragma once

#include "Swarm/Gnats.h"
#include "Swarm/Wasp.h"

namespace swarmline
{
struct Swarm
{
    Swarm(int maxCells, const Kernels& kernelsToUse) : kernels(kernelsToUse), gnats(maxCells, kernels) {}

    int dimensions() const noexcept { return settings.dimensions; }
    float passSeconds() const noexcept { return static_cast<float>(settings.passSeconds); }
    float topSpeed(int gnat) const noexcept { return gnats.topSpeed(gnat) * (settings.gnatSpeed / classicGnatSpeed); }

    /** Cells that, times the spread, lead from the wasp to where each gnat aims. With no spread any cells will do. */
    const float* aims() noexcept
    {
        return settings.spread > 0.0F ? gnats.aims(schedule, wasp.destinationAddress()) : gnats.cells().positions;
    }

    /** The gnats' limits, as the settings give them. */
    Motion gnatMotion(float pull) const noexcept
    {
        return {pull, settings.gnatAcceleration, settings.gnatSpeed / classicGnatSpeed, velocityKept, passSeconds()};
    }

    const Kernels& kernels;
    FlightSettings settings;
    float velocityKept = 1.0F; ///< By drag, over one pass.
    DrawSchedule schedule;
    Wasp wasp{settings, schedule, kernels};
    Gnats gnats;
};
} // namespace swarmline
