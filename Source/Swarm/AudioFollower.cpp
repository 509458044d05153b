#include "Swarm/AudioFollower.h"

#include "Core/ExactMath.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace swarmline
{
namespace
{
constexpr double nepersPerDecibel = std::numbers::ln10 / 20.0;
constexpr double levelRangeDecibels = 36.0;
constexpr double silence = 1.0e-6;

double keptPerSample(double timeConstantSeconds, double sampleRate) noexcept
{
    return exact::exp(-1.0 / (timeConstantSeconds * sampleRate));
}

double loudestAt(std::span<const float* const> channels, int sample) noexcept
{
    // A wild sample must not hold the level up for seconds.
    constexpr float ceiling = 2.0F;
    float loudest = 0.0F;
    for (const float* channel : channels)
        if (std::isfinite(channel[sample]))
            loudest = std::max(loudest, std::abs(channel[sample]));
    return std::min(loudest, ceiling);
}
} // namespace

void AudioFollower::prepare(double sampleRate) noexcept
{
    *this = {};
    peakKept = keptPerSample(0.05, sampleRate); // slow enough to bridge the cycles of a bass note
    backgroundKept = keptPerSample(0.06, sampleRate);
    envelopeKept = keptPerSample(0.12, sampleRate);
    samplesBetweenOnsets = static_cast<int>(0.06 * sampleRate);
}

bool AudioFollower::listen(std::span<const float* const> channels, int from, int to, float sensitivity) noexcept
{
    quietest = exact::exp((-36.0 - 24.0 * sensitivity) * nepersPerDecibel);
    const double onsetRatio = 2.5 - sensitivity;

    bool onset = false;
    for (int sample = from; sample < to; ++sample)
    {
        const double loudest = loudestAt(channels, sample);
        peak = std::max(loudest, peak * peakKept);
        envelope = std::max(loudest, envelope * envelopeKept);
        background = exact::lerp(peak, background, backgroundKept);
        if (envelope < silence)
            peak = background = envelope = 0.0;

        // An onset is a leap above the recent past. The next must wait until this one has levelled off.
        if (samplesToWait > 0)
            --samplesToWait;
        else if (!armed)
            armed = peak <= background * 1.1;
        else if (peak > background * onsetRatio && peak > 2.0 * quietest)
        {
            onset = true;
            armed = false;
            samplesToWait = samplesBetweenOnsets;
        }
    }
    return onset;
}

float AudioFollower::level() const noexcept
{
    if (envelope <= quietest)
        return 0.0F;
    return static_cast<float>(std::min(exact::log(envelope / quietest) / (levelRangeDecibels * nepersPerDecibel), 1.0));
}
} // namespace swarmline
