#include "Sound/Audition.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Lanes/LineRule.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace swarmline
{
namespace
{
constexpr double rootHertz = 110.0;

/** Of each of the two lags that a level goes through. */
constexpr double glideSeconds = 0.012;
constexpr float inaudible = 1.0e-7F;

/** Short enough that rounding cannot swell an oscillator between two corrections. */
constexpr int longestRun = 256;
} // namespace

double Audition::partialHertz(int partial) noexcept
{
    constexpr std::array bottom{1.0, 1.5, 2.0, 2.5, 3.0};
    constexpr std::array scale{1.0, 9.0 / 8.0, 5.0 / 4.0, 3.0 / 2.0, 5.0 / 3.0};
    if (toSize(partial) < bottom.size())
        return rootHertz * bottom[toSize(partial)];
    const auto degree = toSize(partial) - bottom.size();
    return rootHertz * scale[degree % scale.size()] * (4 << (degree / scale.size()));
}

void Audition::prepare(const PlayFormat& format)
{
    const double sampleRate = format.sampleRate;
    glide = static_cast<float>(1.0 - exact::exp(-1.0 / (glideSeconds * sampleRate)));
    for (int partial = 0; partial < partialCount; ++partial)
    {
        const auto index = toSize(partial);
        const double hertz = partialHertz(partial);
        const double turns = hertz / sampleRate;
        weights[index] = turns < 0.45 ? static_cast<float>(std::sqrt(rootHertz / hertz)) : 0.0F;
        turnCosines[index] = static_cast<float>(exact::cosTurns(turns));
        turnSines[index] = static_cast<float>(exact::sinTurns(turns));

        // Scattered phases keep the partials from peaking together.
        const double phase = 0.5 * partial * partial / partialCount;
        cosines[index] = static_cast<float>(exact::cosTurns(phase));
        sines[index] = static_cast<float>(exact::sinTurns(phase));

        const float farSide = partial == 0 ? 1.0F : 0.5F;
        leftShares[index] = partial % 2 == 0 ? 1.0F : farSide;
        rightShares[index] = partial % 2 == 0 ? farSide : 1.0F;
    }
    easing = levels = {};
    aim();
}

void Audition::begin(const Block& block) noexcept
{
    const auto channels = block.main;
    const bool on = wanted && !block.bypassed;
    left = channels.empty() ? nullptr : channels[0];
    right = channels.size() < 2 ? nullptr : channels[1];
    blockSamples = block.samples;
    rendered = 0;
    if (on != switchedOn)
    {
        switchedOn = on;
        sounding = true;
        aim();
    }
}

void Audition::onLine(const Line& line) noexcept
{
    const auto values = line.values;
    renderUpTo(line.sample);
    partialsHeard = static_cast<int>(std::min(values.size(), heard.size()));
    for (std::size_t partial = 0; partial < toSize(partialsHeard); ++partial)
    {
        float sum = 0.0F;
        float top = 0.0F;
        for (auto dimension = partial; dimension < values.size(); dimension += heard.size())
        {
            sum += values[dimension];
            top += lineTop;
        }
        heard[partial] = sum > 0.0F ? std::min(sum / top, 1.0F) : 0.0F;
    }
    if (switchedOn)
        aim();
}

void Audition::end(const BlockEnd& /*result*/) noexcept
{
    renderUpTo(blockSamples);
}

void Audition::aim() noexcept
{
    // The targets sum to the ceiling at most, and a lag only averages them, so no limiter is needed.
    targets = {};
    const float allWeights = std::accumulate(weights.begin(), weights.begin() + partialsHeard, 0.0F);
    if (!switchedOn || allWeights <= 0.0F)
        return;
    const float scale = 0.99F * ceiling / std::max(allWeights, 2.0F);
    for (std::size_t partial = 0; partial < toSize(partialsHeard); ++partial)
        targets[partial] = heard[partial] * heard[partial] * weights[partial] * scale;
}

void Audition::renderUpTo(int sample) noexcept
{
    sample = std::clamp(sample, rendered, blockSamples);
    while (sounding && left != nullptr && rendered < sample)
    {
        for (const int end = std::min(sample, rendered + longestRun); rendered < end; ++rendered)
        {
            PerPartial tones;
            for (std::size_t partial = 0; partial < tones.size(); ++partial)
            {
                const float cosine = cosines[partial];
                cosines[partial] = cosine * turnCosines[partial] - sines[partial] * turnSines[partial];
                sines[partial] = sines[partial] * turnCosines[partial] + cosine * turnSines[partial];
                easing[partial] += glide * (targets[partial] - easing[partial]);
                levels[partial] += glide * (easing[partial] - levels[partial]);
                tones[partial] = levels[partial] * sines[partial];
            }
            if (right == nullptr)
                left[rendered] += std::accumulate(tones.begin(), tones.end(), 0.0F);
            else
            {
                left[rendered] += std::inner_product(tones.begin(), tones.end(), leftShares.begin(), 0.0F);
                right[rendered] += std::inner_product(tones.begin(), tones.end(), rightShares.begin(), 0.0F);
            }
        }
        settle();
    }
    rendered = sample;
}

void Audition::settle() noexcept
{
    sounding = switchedOn;
    for (std::size_t partial = 0; partial < levels.size(); ++partial)
    {
        const float correction = 1.5F - 0.5F * (cosines[partial] * cosines[partial] + sines[partial] * sines[partial]);
        cosines[partial] *= correction;
        sines[partial] *= correction;

        if (std::max({targets[partial], easing[partial], levels[partial]}) < inaudible)
            easing[partial] = levels[partial] = 0.0F;
        else
            sounding = true;
    }
}
} // namespace swarmline
