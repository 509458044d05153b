#include "Engine/Morph.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** From 0 for flights that move as one, however widely, to 1 for unrelated ones. */
float unlikenessOf(const Signals& from, const Signals& to) noexcept
{
    // A kept loop holds no further dimensions. Unrelated flights come near each other now and then, and the margin
    // makes up for that.
    constexpr int mostDimensions = 16;
    constexpr float margin = 1.5F;

    const auto placeOf = [](const Signals& signals, std::size_t dimension)
    {
        const float deviation = signals.swings[static_cast<std::size_t>(SwingOf::average)].deviation;
        return signals.reading.average[dimension] / std::max(deviation, 1.0e-3F);
    };
    const int dimensions = std::clamp(std::min(from.dimensions, to.dimensions), 1, mostDimensions);
    float gap = 0.0F;
    for (std::size_t d = 0; d < toSize(dimensions); ++d)
        gap += (placeOf(from, d) - placeOf(to, d)) * (placeOf(from, d) - placeOf(to, d));
    return std::min(margin * gap / (2.0F * static_cast<float>(dimensions)), 1.0F);
}

struct SpanBlend
{
    LaneSpan fromSpan;
    LaneSpan toSpan;
    float share;
    float unlikeness;

    float operator()(float from, float to) const noexcept
    {
        const float plain = exact::lerp(from, to, share);
        const float deviation = exact::lerp(fromSpan.deviation, toSpan.deviation, share);
        if (deviation <= 0.0F)
            return plain;

        // What counts is each one's share of the swing, so nothing is raised against a lane that stands still.
        const float gain = equalPowerGain(share * toSpan.deviation / deviation, unlikeness);
        const float swing = plain - exact::lerp(fromSpan.middle, toSpan.middle, share);
        return std::clamp(plain + (gain - 1.0F) * swing,
                          std::min(plain, exact::lerp(fromSpan.lowest, toSpan.lowest, share)),
                          std::max(plain, exact::lerp(fromSpan.highest, toSpan.highest, share)));
    }
};

void morphLanes(const LineMaker& from, const LineMaker& to, float share, float unlikeness, LaneValues& lanes) noexcept
{
    const auto& one = from.lanes(false);
    const auto& other = to.lanes(false);
    for (int slot = 0; slot < maxLanes; ++slot)
    {
        const auto at = toSize(slot);
        auto& state = lanes.states[at];
        if (state == LaneState::unused || state == LaneState::soloed || state == LaneState::silenced)
            continue;

        const SpanBlend blend{from.spanOf(slot), to.spanOf(slot), share,
                              from.sourceOf(slot) == to.sourceOf(slot) ? unlikeness : 1.0F};
        lanes.values[at] = static_cast<float>(clipToUnit(blend(one.values[at], other.values[at])));
        if (one.states[at] == LaneState::flying || other.states[at] == LaneState::flying)
            state = LaneState::flying;
    }
}

void morphGnats(const LaneValues& from, const LaneValues& to, float share, float unlikeness, LaneValues& lanes) noexcept
{
    constexpr LaneSpan aboutZero{0.0F, 1.0F, -1.0F, 1.0F};
    const SpanBlend blend{aboutZero, aboutZero, share, unlikeness};
    for (std::size_t voice = 0; voice < lanes.voices.size(); ++voice)
        for (const auto axis : {&VoiceValues::timbre, &VoiceValues::pressure, &VoiceValues::pitch})
            lanes.voices[voice].*axis = blend(from.voices[voice].*axis, to.voices[voice].*axis);
    for (std::size_t soloist = 0; soloist < lanes.strays.size(); ++soloist)
        for (const auto axis : {&Stray::pitch, &Stray::pan, &Stray::level})
            lanes.strays[soloist].*axis = blend(from.strays[soloist].*axis, to.strays[soloist].*axis);
}
} // namespace

void morph(const LineMaker& from, const LineMaker& to, float share, MixedLine& mixed) noexcept
{
    const bool fromLeads = share < 0.5F;
    const float unlikeness = unlikenessOf(from.signals(), to.signals());
    mixed.lanes = (fromLeads ? from : to).lanes(false);
    morphLanes(from, to, share, unlikeness, mixed.lanes);
    morphGnats(from.lanes(false), to.lanes(false), share, unlikeness, mixed.lanes);
    leanBack(mixed.lanes.captures, (fromLeads ? to : from).lanes(false).captures, std::min(share, 1.0F - share));

    // A dimension that only one of them has fades to the middle of the other's line.
    const SpanBlend blend{from.lineSpan(), to.lineSpan(), share, unlikeness};
    mixed.width = std::max(from.line().size(), to.line().size());
    for (std::size_t d = 0; d < mixed.width; ++d)
        mixed.values[d] = blend(d < from.line().size() ? from.line()[d] : blend.fromSpan.middle,
                                d < to.line().size() ? to.line()[d] : blend.toSpan.middle);
}
} // namespace swarmline
