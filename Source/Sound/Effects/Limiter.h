// Keeps every sample below full scale, with no latency.
#pragma once

#include "Sound/Voice/Tick.h"

namespace swarmline
{

/** Below the knee it changes nothing. It rounds off the first peak above, and then holds that gain for longer than a
    cycle of any note, so a steady sound is turned down and not distorted. Both channels get the same gain. */
class Limiter
{
public:
    static constexpr double knee = 0.84;    ///< -1.5 dBFS.
    static constexpr double ceiling = 0.98; ///< Approached, but never reached.

    void prepare(double sampleRate) noexcept
    {
        constexpr double holdSeconds = 0.03;
        constexpr double releaseSeconds = 0.15;
        holdSamples = static_cast<int>(holdSeconds * sampleRate);
        release = std::exp(-1.0 / (releaseSeconds * sampleRate));
    }

    void reset() noexcept
    {
        peak = 0.0;
        holding = 0;
    }

    void process(Run& run) noexcept
    {
        for (auto sample = run.first; sample < run.last; ++sample)
        {
            follow(std::max(std::abs(run.left[sample]), std::abs(run.right[sample])));
            if (peak <= knee)
                continue;

            const double over = (peak - knee) / (ceiling - knee);
            const auto gain = static_cast<float>((knee + (ceiling - knee) * over / (1.0 + over)) / peak);
            run.left[sample] *= gain;
            run.right[sample] *= gain;
        }
    }

private:
    void follow(double level) noexcept
    {
        // The samples of a steady tone miss its crest by a little, and must still renew the hold.
        constexpr double nearPeak = 0.98;
        holding = level >= nearPeak * peak ? holdSamples : std::max(holding - 1, 0);
        peak = std::max(level, holding > 0 ? peak : peak * release);
    }

    int holdSamples = 0;
    double release = 0.0;
    double peak = 0.0;
    int holding = 0;
};

} // namespace swarmline
