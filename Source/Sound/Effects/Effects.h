// The effects in their order: filter, drive, volume and pan, delay, reverb, limiter.
#pragma once

#include "Sound/Effects/Drive.h"
#include "Sound/Effects/Limiter.h"
#include "Sound/Effects/PingPongDelay.h"
#include "Sound/Effects/ResonantFilter.h"
#include "Sound/Effects/Reverb.h"

namespace swarmline
{

/** Only prepare() allocates. Each effect gets update() once a tick, and then that tick's runs. */
class Effects
{
public:
    static double tailSeconds(const SoundSettings& settings, double tempo) noexcept;

    void prepare(const Tick& tick);
    void reset() noexcept;
    void update(const SoundSettings& settings, double tempo, const Tick& tick) noexcept;
    void process(Run& run) noexcept;

private:
    ResonantFilter filter;
    Drive drive;
    Ramp leftGain;
    Ramp rightGain;
    PingPongDelay delay;
    Reverb reverb;
    Limiter limiter;
};

} // namespace swarmline
