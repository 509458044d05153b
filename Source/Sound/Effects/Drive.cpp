#include "Sound/Effects/Drive.h"

#include "Core/ExactMath.h"

namespace swarmline
{
namespace
{
/** A sample of this size comes out as large at any Drive. */
constexpr double steadyLevel = 0.15;

/** Stepping in or out shifts the phase of the highs, so a lane that keeps touching 0 must not cause it. */
constexpr double staySeconds = 2.0;
constexpr double engageSeconds = 0.004;
} // namespace

/** The mean of x / sqrt(1 + (gain x)^2) since the last sample. Written so, the difference of its antiderivative over
    the difference of the samples never divides by zero. */
float Drive::Channel::saturated(float sample, float gain) noexcept
{
    const float driven = gain * sample;
    const float root = std::sqrt(1.0F + driven * driven);
    const float mean = (sample + lastSample) / (root + lastRoot);
    lastSample = sample;
    lastRoot = root;
    return mean;
}

float Drive::Channel::process(float sample, float gain) noexcept
{
    auto halves = up.doubled(sample);
    for (auto& half : halves)
    {
        auto quarters = upAgain.doubled(half);
        for (auto& quarter : quarters)
            quarter = saturated(quarter, gain);
        half = downAgain.halved(quarters);
    }
    return down.halved(halves);
}

void Drive::update(double amount, const Tick& tick) noexcept
{
    secondsToStay = amount > 0.0 ? staySeconds : std::max(secondsToStay - tick.seconds, 0.0);

    // The filters start from silence, so they run for a tick before they are heard.
    const bool isHeard = secondsToStay > 0.0 && (isRunning || tick.isFirst);
    wetShare.aim(engagement.follow(isHeard ? 1.0 : 0.0, engageSeconds, tick), tick);
    isRunning = secondsToStay > 0.0 || !wetShare.staysAt(0.0F);
    if (!isRunning)
        left = right = {};

    const double gain = amount * (4.0 + 36.0 * amount * amount);
    inputGain.aim(gain, tick);
    outputGain.aim(std::sqrt(1.0 + gain * steadyLevel * gain * steadyLevel), tick);
}

void Drive::process(Run& run) noexcept
{
    if (!isRunning)
        return;

    for (auto sample = run.first; sample < run.last; ++sample)
    {
        const auto driven = [&](Channel& channel, float dry)
        {
            const float wet = outputGain.at(sample) * channel.process(dry, inputGain.at(sample));
            return exact::lerp(dry, wet, wetShare.at(sample));
        };
        run.left[sample] = driven(left, run.left[sample]);
        run.right[sample] = driven(right, run.right[sample]);
    }
}

} // namespace swarmline
