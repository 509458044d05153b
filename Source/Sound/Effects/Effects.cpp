#include "Sound/Effects/Effects.h"

#include "Core/ExactMath.h"
#include "Sound/Voice/PanLaw.h"

namespace swarmline
{
namespace
{
/** The bottom of the knob closes smoothly on silence. */
double gainOf(double decibels) noexcept
{
    constexpr double closingDecibels = 6.0;
    return std::pow(10.0, decibels / 20.0) *
           exact::smoothStep((decibels - SoundSettings::silentDecibels) / closingDecibels);
}
} // namespace

double Effects::tailSeconds(const SoundSettings& settings, double tempo) noexcept
{
    // Drive raises the quiet end of the filter's ringing by up to 16 dB.
    constexpr double driveStretch = 0.3;
    const double ringSeconds = ResonantFilter::tailSeconds(settings);
    return ringSeconds * (1.0 + driveStretch * settings.drive) + PingPongDelay::tailSeconds(settings, tempo) +
           Reverb::tailSeconds(settings);
}

void Effects::prepare(const Tick& tick)
{
    delay.prepare(tick);
    reverb.prepare(tick);
    limiter.prepare(tick.sampleRate);
}

void Effects::reset() noexcept
{
    filter = {};
    drive = {};
    delay.reset();
    reverb.reset();
    limiter.reset();
}

void Effects::update(const SoundSettings& settings, double tempo, const Tick& tick) noexcept
{
    filter.update(settings, tick);
    drive.update(settings.drive, tick);

    const double gain = gainOf(settings.volumeDecibels);
    const auto [left, right] = panGains(settings.pan);
    leftGain.aim(gain * left, tick);
    rightGain.aim(gain * right, tick);

    delay.update(settings, tempo, tick);
    reverb.update(settings, tick);
}

void Effects::process(Run& run) noexcept
{
    filter.process(run);
    drive.process(run);
    for (auto sample = run.first; sample < run.last; ++sample)
    {
        run.left[sample] *= leftGain.at(sample);
        run.right[sample] *= rightGain.at(sample);
    }
    delay.process(run);
    reverb.process(run);
    limiter.process(run);
}

} // namespace swarmline
