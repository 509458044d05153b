// The parts of a flight that every behaviour shares.
#pragma once

#include "Swarm/Gnats.h"
#include "Swarm/Wasp.h"

namespace swarmline
{
/** In character the gnats draw their aims anew on a quick clock of their own, and the favoured keep nearer the wasp. */
struct Flutter
{
    double seconds = 1.0;
    float favouredShare = 1.0F; ///< Of the spread.
};

struct Swarm
{
    Swarm(SwarmRoom room, const Kernels& kernelsToUse) : kernels(kernelsToUse), gnats(room, kernels) {}

    int dimensions() const noexcept { return settings.dimensions; }
    float passSeconds() const noexcept { return static_cast<float>(settings.passSeconds); }
    float topSpeed(int gnat) const noexcept { return gnats.topSpeed(gnat) * (settings.gnatSpeed / classicGnatSpeed); }

    /** Cells that, times the spread, lead from the wasp to where each gnat aims. With no spread any cells will do. */
    const float* aims() noexcept
    {
        if (settings.spread <= 0.0F)
            return gnats.cells().positions;

        if (settings.character <= 0.0F)
            return gnats.aims(schedule, wasp.destinationAddress());

        return gnats.aims(schedule, {DrawKind::flutter, GridClock::at(schedule.seconds() / flutter.seconds).slot},
                          flutter.favouredShare);
    }

    /** The gnats' limits, as the settings give them. */
    Motion gnatMotion(float pull) const noexcept
    {
        return {pull, settings.gnatAcceleration, settings.gnatSpeed / classicGnatSpeed, velocityKept, passSeconds()};
    }

    const Kernels& kernels;
    FlightSettings settings; ///< As the gnats fly by them, in character.
    WaspPart waspPart;
    Flutter flutter;
    float velocityKept = 1.0F; ///< By drag, over one pass.
    DrawSchedule schedule;
    Wasp wasp{settings, waspPart, schedule, kernels};
    Gnats gnats;
};
} // namespace swarmline
