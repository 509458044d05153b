// What a listener could tell of a lane, as numbers.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <numeric>
#include <utility>
#include <vector>

namespace swarmline::test
{
using Curve = std::vector<double>;

inline double deviationOf(const Curve& curve)
{
    const auto count = static_cast<double>(curve.size());
    const double mean = std::reduce(curve.begin(), curve.end()) / count;
    return std::sqrt(
        std::max(std::inner_product(curve.begin(), curve.end(), curve.begin(), 0.0) / count - mean * mean, 1.0e-18));
}

/** With a mean of 0 and a deviation of 1. */
inline Curve standardised(Curve curve)
{
    const double mean = std::reduce(curve.begin(), curve.end()) / static_cast<double>(curve.size());
    const double deviation = deviationOf(curve);
    for (auto& value : curve)
        value = (value - mean) / deviation;

    return curve;
}

inline Curve stepsOf(Curve curve)
{
    std::adjacent_difference(curve.begin(), curve.end(), curve.begin());
    return {curve.begin() + 1, curve.end()};
}

/** Of two standardised curves of one length, the second so many lines later. */
inline double correlationAt(const Curve& a, const Curve& b, int lag)
{
    return std::inner_product(a.begin(), a.end() - lag, b.begin() + lag, 0.0) / static_cast<double>(a.size());
}

/** The strongest, of either sign, with either curve up to this many lines late. */
inline double bestCorrelation(const Curve& first, const Curve& second, int mostLag)
{
    const auto a = standardised(first);
    const auto b = standardised(second);
    double best = 0.0;
    for (int lag = 0; lag <= mostLag; ++lag)
        best = std::max({best, std::abs(correlationAt(a, b, lag)), std::abs(correlationAt(b, a, lag))});

    return best;
}

inline double spanOf(const Curve& curve)
{
    const auto [low, high] = std::ranges::minmax(curve);
    return high - low;
}

/** It covers 70% of the range, and is pinned to an end under 5% of the time. */
inline bool isAlive(const Curve& lane)
{
    const auto pinned = std::ranges::count_if(lane, [](double value) { return value <= 0.0 || value >= 1.0; });
    return spanOf(lane) >= 0.7 && 20 * pinned < std::ssize(lane);
}

enum Quality
{
    pace,       ///< The deviation of its steps.
    roughness,  ///< That of its second differences, over that of its steps.
    rest,       ///< The share of steps under a tenth of their deviation.
    overshoot,  ///< How strongly a step is followed by one the other way, within two seconds.
    periodicity ///< The strongest frequency's share of its power.
};

using Qualities = std::array<double, 5>;

/** For 32 lines a second. The floors keep a ratio of two trifles from counting for anything. */
inline Qualities qualitiesOf(const Curve& lane)
{
    const auto curve = standardised(lane);
    const auto steps = stepsOf(curve);
    const auto count = static_cast<double>(curve.size());
    const double stepSize = deviationOf(steps);
    const auto still = std::ranges::count_if(steps, [&](double step) { return std::abs(step) < 0.1 * stepSize; });

    double reversal = 0.05;
    const auto evenSteps = standardised(steps);
    for (int lag = 1; lag <= 64; ++lag)
        reversal = std::max(reversal, -correlationAt(evenSteps, evenSteps, lag));

    // Up to 4 Hz, three neighbouring bins at a time.
    double peak = 0.0;
    std::array<double, 3> powers{};
    for (std::size_t bin = 1; bin < curve.size() / 8; ++bin)
    {
        const double turn = 2.0 * std::cos(2.0 * std::numbers::pi * static_cast<double>(bin) / count);
        double last = 0.0;
        double before = 0.0;
        for (const double value : curve)
            before = std::exchange(last, value + turn * last - before);

        powers[bin % 3] = 2.0 * (last * last + before * before - turn * last * before) / (count * count);
        peak = std::max(peak, powers[0] + powers[1] + powers[2]);
    }

    return {stepSize, deviationOf(stepsOf(steps)) / stepSize, std::max(static_cast<double>(still) / count, 0.02),
            reversal, peak};
}
} // namespace swarmline::test
