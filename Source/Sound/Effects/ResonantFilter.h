// The two-pole filter: low, band or high.
#pragma once

#include "Patch/SoundSettings.h"
#include "Sound/Voice/Tick.h"

namespace swarmline
{

/** A state-variable filter with trapezoidal integrators, which stays stable however fast its cutoff moves. */
class ResonantFilter
{
public:
    static double tailSeconds(const SoundSettings& settings) noexcept;

    void update(const SoundSettings& settings, const Tick& tick) noexcept;
    void process(Run& run) noexcept;

private:
    struct Integrators
    {
        double band = 0.0;
        double low = 0.0;
    };

    Integrators left, right;
    Ramp warpedCutoff, damping;
    Slew lowShare, bandShare, highShare;
    Ramp dryGain, lowGain, bandGain, highGain;
};

} // namespace swarmline
