#include "Sound/Effects/ResonantFilter.h"

#include "Core/ExactMath.h"

#include <numbers>

namespace swarmline
{
namespace
{
using std::numbers::pi, std::numbers::sqrt2;

/** Full Resonance multiplies Butterworth's Q by this. */
constexpr double mostSharpness = 20.0;

constexpr double typeSeconds = 0.004;
constexpr double topShareOfRate = 0.47;

/** Between these cutoffs a low filter gives way to its input. */
constexpr double openingHertz = 14000.0;
constexpr double openHertz = 20000.0;

double sharpnessOf(const SoundSettings& settings) noexcept
{
    return std::pow(mostSharpness, settings.resonance);
}
} // namespace

double ResonantFilter::tailSeconds(const SoundSettings& settings) noexcept
{
    // Its peak stands up to 17 dB above the rest, so it has that much further to fall.
    constexpr double timeConstants = 9.0;
    return timeConstants * sharpnessOf(settings) / (sqrt2 * pi * settings.cutoffHertz);
}

void ResonantFilter::update(const SoundSettings& settings, const Tick& tick) noexcept
{
    const double sharpness = sharpnessOf(settings);
    warpedCutoff.aim(std::tan(pi * std::min(settings.cutoffHertz / tick.sampleRate, topShareOfRate)), tick);
    damping.aim(sqrt2 / sharpness, tick);

    const auto shareOf = [&](Slew& slew, FilterType type)
    { return slew.follow(settings.filterType == type ? 1.0 : 0.0, typeSeconds, tick); };
    const double low = shareOf(lowShare, FilterType::low);
    const double open = exact::smoothStep((settings.cutoffHertz - openingHertz) / (openHertz - openingHertz));

    // The power that a band lets through grows as its Q, and its gain undoes that. Low and high give up half as much.
    const double bandLevel = 1.0 / std::sqrt(sharpness);
    const double level = std::sqrt(bandLevel);
    dryGain.aim(low * open, tick);
    lowGain.aim(low * (1.0 - open) * level, tick);
    bandGain.aim(shareOf(bandShare, FilterType::band) * sqrt2 * bandLevel, tick);
    highGain.aim(shareOf(highShare, FilterType::high) * level, tick);
}

void ResonantFilter::process(Run& run) noexcept
{
    for (auto sample = run.first; sample < run.last; ++sample)
    {
        const double gain = warpedCutoff.at(sample);
        const double feedback = gain + damping.at(sample);
        const double scale = 1.0 / (1.0 + gain * feedback);
        const auto filtered = [&](Integrators& state, double input)
        {
            const double high = (input - feedback * state.band - state.low) * scale;
            const double band = gain * high + state.band;
            const double low = gain * band + state.low;
            state = {band + gain * high, low + gain * band};
            return static_cast<float>(dryGain.at(sample) * input + lowGain.at(sample) * low +
                                      bandGain.at(sample) * band + highGain.at(sample) * high);
        };
        run.left[sample] = filtered(left, run.left[sample]);
        run.right[sample] = filtered(right, run.right[sample]);
    }
}

} // namespace swarmline
