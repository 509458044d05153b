// Overloads the sound, at about the same loudness.
#pragma once

#include "Sound/Effects/HalfBand.h"
#include "Sound/Voice/Tick.h"

namespace swarmline
{

/** The curve runs at four times the rate, and is averaged between samples, so little of what it adds folds back.
    With the knob at 0 it steps aside, and changes no sample. */
class Drive
{
public:
    void update(double amount, const Tick& tick) noexcept;
    void process(Run& run) noexcept;

private:
    struct Saturator
    {
        HalfBand<steepHalfBand> up, down;
        HalfBand<gentleHalfBand> upAgain, downAgain;
        StereoPair lastSamples{};
        StereoPair lastRoots{1.0F, 1.0F, 1.0F, 1.0F};

        StereoPair saturated(const StereoPair& samples, float gain) noexcept;
    };

    Saturator saturator;
    std::array<StereoPair, Tick::mostSamples> doubled{};
    bool isRunning = false;
    double secondsToStay = 0.0;
    Slew engagement;
    Ramp wetShare, inputGain, outputGain;
};

} // namespace swarmline
