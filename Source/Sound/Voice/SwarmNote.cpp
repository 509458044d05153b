#include "Sound/Voice/SwarmNote.h"

#include <numbers>
#include <utility>

namespace swarmline
{
namespace
{
/** Leaves a four-note chord at velocity 90 peaking near -9 dBFS. */
constexpr double fullLevel = 0.105;
constexpr double softestShare = 0.08;
constexpr double pressureGain = 0.6;

/** Long enough to join up bends that come at 32 a second. */
constexpr double expressionSeconds = 0.01;
constexpr double velocitySeconds = 0.002;

/** Brightness is the gain of a shelf that starts at this harmonic. */
constexpr double shelfHarmonic = 2.0;
} // namespace

void SwarmNote::update(const SoundSettings& settings, const Formation& formation, Tick tick) noexcept
{
    tick.isFirst = std::exchange(isNew, false);

    const double bend = bendSlew.follow(expression.bendSemitones, expressionSeconds, tick);
    const double hertz = 440.0 * std::exp2((key - 69 + settings.tuneSemitones + bend) / 12.0);
    cluster.update(hertz, settings.waveform, formation, tick);

    const double force = velocitySlew.follow(velocity / double{midi::top7}, velocitySeconds, tick);
    const double pressure = pressureSlew.follow(expression.pressure, expressionSeconds, tick);
    gain.aim(fullLevel * (softestShare + (1.0 - softestShare) * force * force) * (1.0 + pressureGain * pressure), tick);

    const double radians = 2.0 * std::numbers::pi * shelfHarmonic * hertz / tick.sampleRate;
    shelfRate.aim(radians / (1.0 + radians), tick);
    brightness.aim(brightnessSlew.follow(expression.brightness, expressionSeconds, tick), tick);
}

void SwarmNote::render(const Envelope::Rates& rates, Run& scratch, Run& mix) noexcept
{
    cluster.render(scratch);
    for (auto sample = mix.first; sample < mix.last; ++sample)
    {
        const float level = envelope.next(rates) * gain.at(sample);
        const float rate = shelfRate.at(sample);
        const float highs = brightness.at(sample);
        lowLeft += rate * (scratch.left[sample] - lowLeft);
        lowRight += rate * (scratch.right[sample] - lowRight);
        mix.left[sample] += level * (lowLeft + highs * (scratch.left[sample] - lowLeft));
        mix.right[sample] += level * (lowRight + highs * (scratch.right[sample] - lowRight));
    }
}

} // namespace swarmline
