// Echoes in time with the song, left and right in turn, each a little duller than the last.
#pragma once

#include "Patch/SoundSettings.h"
#include "Sound/Effects/Echoes.h"

namespace swarmline
{

/** A new time is crossfaded to, so the echoes never change pitch. */
class PingPongDelay
{
public:
    /** A longer time is halved until it fits, which keeps it on the beat. */
    static constexpr double longestSeconds = 3.0;

    static double tailSeconds(const SoundSettings& settings, double tempo) noexcept;

    void prepare(const Tick& tick);
    void reset() noexcept;
    void update(const SoundSettings& settings, double tempo, const Tick& tick) noexcept;

    /** Adds the echoes to the run. */
    void process(Run& run) noexcept;

private:
    struct Side
    {
        DelayLine line;
        OnePole highCut;
        OnePole lowCut;
    };

    void moveTap(double seconds, const Tick& tick) noexcept;

    std::array<Side, 2> sides;
    Sleep sleep;
    Ramp send, feedback;

    std::size_t tap = 1;
    std::size_t fadingTap = 1;
    double fadeDone = 1.0;
    Ramp fade;
};

} // namespace swarmline
