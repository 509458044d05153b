// Arithmetic on whole sets of signals.
#pragma once

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Lanes/Signals.h"

namespace swarmline
{
/** Sets each coordinate of `result`, in its own dimensions, to the function of the same coordinate of the inputs. */
template <typename Function, typename... Inputs>
void combinePositions(Signals& result, Function function, const Inputs&... inputs) noexcept
{
    for (std::size_t d = 0; d < toSize(result.dimensions); ++d)
    {
        result.reading.average[d] = function(inputs.reading.average[d]...);
        result.reading.wasp[d] = function(inputs.reading.wasp[d]...);
    }
    for (std::size_t i = 0; i < result.reading.probes.size(); ++i)
        result.reading.probes[i] = function(inputs.reading.probes[i]...);
}

/** The same for the measures and the swings. Pulses cannot be mixed, and are left alone. */
template <typename Function, typename... Inputs>
void combineLevels(Signals& result, Function function, const Inputs&... inputs) noexcept
{
    for (std::size_t i = 0; i < result.reading.measures.size(); ++i)
        result.reading.measures[i] = function(inputs.reading.measures[i]...);
    for (std::size_t i = 0; i < result.swings.size(); ++i)
        result.swings[i] = {function(inputs.swings[i].centre...), function(inputs.swings[i].deviation...)};
}

template <typename Function, typename... Inputs>
void combine(Signals& result, Function function, const Inputs&... inputs) noexcept
{
    combinePositions(result, function, inputs...);
    combineLevels(result, function, inputs...);
}

/** Gives `signals` the dimensions that only `model` has. */
inline void extendLike(Signals& signals, const Signals& model) noexcept
{
    for (std::size_t d = toSize(signals.dimensions); d < toSize(model.dimensions); ++d)
    {
        signals.reading.average[d] = model.reading.average[d];
        signals.reading.wasp[d] = model.reading.wasp[d];
    }
    signals.dimensions = model.dimensions;
    signals.gnats = model.gnats;
}

/** Restores the swing that a mix of two flights loses: 30% half way if they are unrelated, at an unlikeness of 1. */
inline float equalPowerGain(float share, float unlikeness) noexcept
{
    return 1.0F / std::sqrt(1.0F - 2.0F * unlikeness * share * (1.0F - share));
}

/** Catmull-Rom between the middle two of four passes. At a share of 0 it is exactly `from`. */
struct BetweenPasses
{
    float share;

    float operator()(float before, float from, float to, float after) const noexcept
    {
        const float rise = to - from;
        const float slopeFrom = 0.5F * (to - before);
        const float slopeTo = 0.5F * (after - from);
        const float cubic = slopeFrom + slopeTo - 2.0F * rise;
        return from + share * (slopeFrom + share * (rise - slopeFrom - cubic + share * cubic));
    }
};

/** A place among the passes. It is rounded so that the last bits of a position, which depend on how a host cut its
    blocks, cannot reach the output. */
struct PassPosition
{
    explicit PassPosition(double position) noexcept
    {
        constexpr std::int64_t steps = 16384;
        constexpr double bias = 0.4142; // not a half, which simple ratios would hit exactly
        const auto rounded = static_cast<std::int64_t>(std::floor(position * steps + bias));
        pass = exact::floorDivide(rounded, steps);
        share = static_cast<float>(rounded - pass * steps) / static_cast<float>(steps);
    }

    std::int64_t pass = 0;
    float share = 0.0F;
};

/** Hides a break in the signals: the gap is added back, and then dies away to exactly nothing. */
class Glide
{
public:
    /** `before` is what was being sent, this glide included; `after` is what would now be sent without it. */
    void begin(Signals before, const Signals& after, double nowSeconds, double seconds) noexcept
    {
        extendLike(before, after);
        gap = {};
        gap.dimensions = after.dimensions;
        combine(gap, [](float old, float fresh) { return old - fresh; }, before, after);
        lengthSeconds = std::max(seconds, endSeconds - nowSeconds);
        endSeconds = nowSeconds + lengthSeconds;
    }

    void cancel() noexcept { endSeconds = 0.0; }
    bool activeAt(double nowSeconds) const noexcept { return nowSeconds < endSeconds; }

    void apply(Signals& signals, double nowSeconds) const noexcept
    {
        if (!activeAt(nowSeconds))
            return;
        const auto left = static_cast<float>(exact::smoothStep((endSeconds - nowSeconds) / lengthSeconds));
        combine(signals, [left](float value, float offset) { return value + left * offset; }, signals, gap);
    }

private:
    Signals gap;
    double lengthSeconds = 1.0;
    double endSeconds = 0.0;
};
} // namespace swarmline
