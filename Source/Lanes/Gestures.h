// A lane's own sense of time: the envelope of its pulses, and its sample-and-hold.
#pragma once

#include "Lanes/LaneSettings.h"

#include <cstdint>

namespace swarmline
{
/** Seconds since the latest pulse, and since the one before. */
using PulseAges = std::array<double, 2>;
inline constexpr PulseAges neverStruck{1.0e9, 1.0e9};

/** From a pulse to the end of its fall. */
double pulseSeconds(const PulseShape& shape, double secondsPerBeat) noexcept;

/** From 0 to 1. A pulse that comes before the last has ended takes over as it rises above it, so nothing drops. */
double pulseEnvelope(const PulseShape& shape, const PulseAges& ages, double secondsPerBeat) noexcept;

/** Finds the starts of plain pulses, flown or kept, and counts the lines since. */
class PulseCounter
{
public:
    void push(float plainPulse) noexcept;
    bool hasJustStarted() const noexcept { return lines[0] == 0.0; }
    PulseAges ages(double linesPerSecond) const noexcept
    {
        return {lines[0] / linesPerSecond, lines[1] / linesPerSecond};
    }

private:
    PulseAges lines{1.0e15, 1.0e15};
    float previous = 1.0F;
    bool wasRising = false;
};

/** Each step takes the value of the last line at or before it, whether or not it falls on a line. */
class SampleAndHold
{
public:
    /** The first line stands in for all before it. */
    void push(const Hold& hold, double beats, double value) noexcept;

    /** Between lines. */
    void moveTo(const Hold& hold, double beats) noexcept;

    double value() const noexcept { return held; }
    double nextStepBeats(const Hold& hold) const noexcept;

private:
    bool hasStarted = false;
    std::int64_t step = 0;
    double latest = 0.0;
    double held = 0.0;
};
} // namespace swarmline
