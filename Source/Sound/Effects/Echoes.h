// What the delay and the reverb are both made of.
#pragma once

#include "Sound/Voice/Tick.h"

#include <numbers>
#include <vector>

namespace swarmline
{

class DelayLine
{
public:
    /** Allocates, and leaves it silent. */
    void setLength(double samples)
    {
        ring = std::vector<float>(static_cast<std::size_t>(std::max(std::round(samples), 1.0)));
        next = 0;
    }

    std::size_t length() const noexcept { return ring.size(); }
    void clear() noexcept { std::ranges::fill(ring, 0.0F); }

    /** What was pushed so many pushes ago, from 1 to length(). */
    float ago(std::size_t pushes) const noexcept { return ring[next - pushes + (next < pushes ? ring.size() : 0)]; }
    float oldest() const noexcept { return ring[next]; }

    void push(float sample) noexcept
    {
        ring[next] = sample;
        if (++next == ring.size())
            next = 0;
    }

private:
    std::vector<float> ring;
    std::size_t next = 0;
};

class OnePole
{
public:
    void setCutoff(double hertz, double sampleRate) noexcept
    {
        rate = static_cast<float>(-std::expm1(-2.0 * std::numbers::pi * hertz / sampleRate));
    }

    void clear() noexcept { state = 0.0F; }
    float lowPass(float sample) noexcept { return state += rate * (sample - state); }
    float highPass(float sample) noexcept { return sample - lowPass(sample); }

private:
    float rate = 1.0F;
    float state = 0.0F;
};

/** Lets an effect rest once all that it holds is inaudible. It falls asleep only on a tick, and is then cleared, so
    skipping silence gives the same samples as processing it would, wherever a run begins. */
class Sleep
{
public:
    /** How long a sound can be in the effect without being passed to hear(). */
    void setMemory(double seconds) noexcept { memorySeconds = seconds; }

    bool isAsleep() const noexcept { return asleep; }

    /** Whether the run must be processed. */
    bool wakesFor(const Run& run, const Ramp& send) noexcept
    {
        asleep = asleep && (send.staysAt(0.0F) || run.isSilent());
        return !asleep;
    }

    void hear(float sample) noexcept { peak = std::max(peak, std::abs(sample)); }

    /** Once a tick. Whether it is time to clear the effect and reset(). */
    bool isDue(const Tick& tick) noexcept
    {
        constexpr float inaudible = 1.0e-7F;
        quietSeconds = asleep || peak > inaudible ? 0.0 : quietSeconds + tick.seconds;
        peak = 0.0F;
        return quietSeconds > memorySeconds;
    }

    void reset() noexcept
    {
        asleep = true;
        peak = 0.0F;
        quietSeconds = 0.0;
    }

private:
    double memorySeconds = 0.0;
    double quietSeconds = 0.0;
    float peak = 0.0F;
    bool asleep = true;
};

} // namespace swarmline
