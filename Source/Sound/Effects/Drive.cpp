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
StereoPair Drive::Saturator::saturated(const StereoPair& samples, float gain) noexcept
{
    StereoPair roots{};
    for (std::size_t index = 0; index < roots.size(); ++index)
        roots[index] = std::sqrt(1.0F + (gain * samples[index]) * (gain * samples[index]));

    const StereoPair samplesBefore{lastSamples[2], lastSamples[3], samples[0], samples[1]};
    const StereoPair rootsBefore{lastRoots[2], lastRoots[3], roots[0], roots[1]};
    lastSamples = samples;
    lastRoots = roots;

    StereoPair means{};
    for (std::size_t index = 0; index < means.size(); ++index)
        means[index] = (samples[index] + samplesBefore[index]) / (roots[index] + rootsBefore[index]);
    return means;
}

void Drive::update(double amount, const Tick& tick) noexcept
{
    secondsToStay = amount > 0.0 ? staySeconds : std::max(secondsToStay - tick.seconds, 0.0);

    // The filters start from silence, so they run for a tick before they are heard.
    const bool isHeard = secondsToStay > 0.0 && (isRunning || tick.isFirst);
    wetShare.aim(engagement.follow(isHeard ? 1.0 : 0.0, engageSeconds, tick), tick);
    isRunning = secondsToStay > 0.0 || !wetShare.staysAt(0.0F);
    if (!isRunning)
        saturator = {};

    const double gain = amount * (4.0 + 36.0 * amount * amount);
    inputGain.aim(gain, tick);
    outputGain.aim(std::sqrt(1.0 + gain * steadyLevel * gain * steadyLevel), tick);
}

void Drive::process(Run& run) noexcept
{
    if (!isRunning)
        return;

    // In three passes, so that the processor can overlap the work of one sample with that of the next.
    for (auto sample = run.first; sample < run.last; ++sample)
        doubled[sample] = saturator.up.doubled(run.left[sample], run.right[sample]);

    for (auto sample = run.first; sample < run.last; ++sample)
    {
        const float gain = inputGain.at(sample);
        const auto driven = [&](float left, float right)
        { return saturator.downAgain.halved(saturator.saturated(saturator.upAgain.doubled(left, right), gain)); };
        auto& pair = doubled[sample];
        const auto first = driven(pair[0], pair[1]);
        const auto second = driven(pair[2], pair[3]);
        pair = {first[0], first[1], second[0], second[1]};
    }

    for (auto sample = run.first; sample < run.last; ++sample)
    {
        const auto [left, right] = saturator.down.halved(doubled[sample]);
        run.left[sample] = exact::lerp(run.left[sample], outputGain.at(sample) * left, wetShare.at(sample));
        run.right[sample] = exact::lerp(run.right[sample], outputGain.at(sample) * right, wetShare.at(sample));
    }
}

} // namespace swarmline
