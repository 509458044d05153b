#include "Engine/LoopEdits.h"

#include "Engine/LoopTracks.h"
#include "Lanes/Sources.h"
#include "Patch/Parameters.h"

#include <algorithm>
#include <numeric>

namespace swarmline
{
namespace
{
using Track = Recording::Track;

/** How long the end of a stroke takes to meet the rest of the curve. */
constexpr double joinBars = 1.0 / 16.0;

double barsOf(const Recording& loop) noexcept
{
    return wholeLoopBars(loop.bars);
}

bool isLoopLength(double bars)
{
    return wholeLoopBars(parameterOf(ParameterId::loopBars).constrain(bars)) == bars;
}

/** Whether an edit of this source, or of everything, can change the track. */
bool isMovedBy(const Track& track, const std::optional<Source>& only) noexcept
{
    return track.frames.size() > 1 &&
           (!only || (track.part == Recording::Part::value && plainSource(track.source) == plainSource(*only)));
}

void setValues(Track& track, std::span<const float> values)
{
    track = quantise(track.source, track.part, values);
}

/** With fewer frames, a pulse keeps its height. */
void resample(Track& track, std::size_t count)
{
    auto values = valuesOf(track, count);
    if (isPulse(track.source.kind) && count < track.frames.size())
    {
        const auto before = valuesOf(track, track.frames.size());
        for (std::size_t frame = 0; frame < before.size(); ++frame)
        {
            auto& value = values[frame * count / before.size()];
            value = std::max(value, before[frame]);
        }
    }
    setValues(track, values);
}

/** Takes detail from the tracks that have the most. */
Recording withinLimit(Recording loop)
{
    while (loop.frameCount() > Recording::maxFrames)
    {
        auto& longest = *std::ranges::max_element(loop.tracks, {}, [](const Track& t) { return t.frames.size(); });
        resample(longest, longest.frames.size() / 2);
    }
    return loop;
}

Recording twiceRound(Recording loop)
{
    for (auto& track : loop.tracks)
        if (const auto once = track.frames; once.size() > 1)
            track.frames.insert(track.frames.end(), once.begin(), once.end());
    return withinLimit(std::move(loop));
}

std::optional<Recording> lasting(Recording loop, double bars)
{
    loop.bars = bars;
    return isLoopLength(bars) ? std::optional(std::move(loop)) : std::nullopt;
}

/** The values that a stroke gives to a run of frames. */
struct DrawnFrames
{
    DrawnFrames(std::span<const StrokePoint> stroke, std::size_t count) : values(count), first(count)
    {
        const auto frameOf = [count](const StrokePoint& point)
        { return std::min(toSize(std::lround(clipToUnit(point.phase) * static_cast<double>(count))), count - 1); };

        for (auto previous = stroke.front(); const auto& point : stroke)
        {
            const auto from = static_cast<double>(frameOf(previous));
            const auto to = static_cast<double>(frameOf(point));
            const auto [left, right] = std::minmax({frameOf(previous), frameOf(point)});
            for (auto frame = left; frame <= right; ++frame)
                values[frame] = exact::lerp(previous.value, point.value,
                                            from == to ? 1.0 : (static_cast<double>(frame) - from) / (to - from));
            first = std::min(first, left);
            last = std::max(last, right);
            previous = point;
        }
    }

    std::vector<double> values;
    std::size_t first;
    std::size_t last = 0;
};

/** Eases from the last frame drawn, round the loop, to the first. A stroke that leaves no room gives up its end. */
void joinEnds(std::vector<float>& values, std::size_t first, std::size_t last, std::size_t joinFrames)
{
    const auto count = values.size();
    last = std::min(last, first + count - 1 - joinFrames);
    const auto gap = count - 1 - (last - first);
    const auto ease = [](std::size_t frame, std::size_t frames)
    { return exact::smoothStep(static_cast<float>(frame) / static_cast<float>(frames + 1)); };

    for (std::size_t after = 1; after <= gap; ++after)
    {
        auto& value = values[(last + after) % count];
        if (gap < 2 * joinFrames)
            value = exact::lerp(values[last], values[first], ease(after, gap));
        else if (after <= joinFrames)
            value = exact::lerp(values[last], value, ease(after, joinFrames));
        else if (const auto before = gap + 1 - after; before <= joinFrames)
            value = exact::lerp(values[first], value, ease(before, joinFrames));
    }
}

std::vector<float> signalsBeforeStroke(const KeptLane& lane, std::size_t count)
{
    std::vector<float> signals(count);
    if (lane.track() != nullptr)
        signals = valuesOf(*lane.track(), count);
    else if (!isPulse(lane.source().kind))
        for (std::size_t frame = 0; frame < count; ++frame)
            signals[frame] = lane.signalFor(lane.valueAt(0.0), static_cast<double>(frame) / static_cast<double>(count));

    // The stroke is positive, and on its way to a negative neighbour the lane would dip through 0.
    if (lane.folds())
        std::ranges::transform(signals, signals.begin(), [](float signal) { return std::abs(signal); });
    return signals;
}

/** Each value becomes the mean of `width` in a row round the loop, the first of which is `lead` before it. */
std::vector<float> runningMean(const std::vector<float>& values, std::size_t width, std::size_t lead)
{
    const auto at = [&](std::size_t frame) { return values[(frame + values.size() - lead) % values.size()]; };
    double sum = 0.0;
    for (std::size_t frame = 0; frame < width; ++frame)
        sum += at(frame);

    std::vector<float> means(values.size());
    for (std::size_t frame = 0; frame < means.size(); ++frame)
    {
        means[frame] = static_cast<float>(sum / static_cast<double>(width));
        sum += static_cast<double>(at(frame + width)) - at(frame);
    }
    return means;
}

std::ptrdiff_t framesOf(const Track& track, LoopShare share) noexcept
{
    return std::llround(static_cast<double>(track.frames.size()) * share.steps / share.stepsInLoop);
}

void keepFirstHalf(Track& track)
{
    if (track.frames.size() % 2 != 0)
        resample(track, track.frames.size() + 1);
    const auto half = track.frames.size() / 2;
    if (half == 0)
        return;

    auto values = valuesOf(track, track.frames.size());
    const float afterEnd = values[half];
    const bool needsBend = track.frames[half] != track.frames.front() && !isPulse(track.source.kind);
    track.frames.resize(half);
    if (!needsBend)
        return;

    // Backward, so that the downbeat stays as it was.
    values.resize(half);
    std::ranges::reverse(values);
    closeSeam(values, afterEnd);
    std::ranges::reverse(values);
    setValues(track, values);
}
} // namespace

Recording withStroke(const Recording& loop, const KeptLane& lane, std::span<const StrokePoint> stroke)
{
    if (stroke.empty() || !lane.canBeDrawn())
        return loop;

    // A whole number of frames for each that there was leaves the rest of the curve as it is.
    const auto had = lane.track() != nullptr ? lane.track()->frames.size() : 1;
    const auto count = had * toSize(std::lround(std::ceil(barsOf(loop) * loopFramesPerBar / static_cast<double>(had))));

    auto signals = signalsBeforeStroke(lane, count);
    const DrawnFrames drawn(stroke, count);
    for (auto frame = drawn.first; frame <= drawn.last; ++frame)
        signals[frame] = lane.signalFor(drawn.values[frame], static_cast<double>(frame) / static_cast<double>(count));
    if (!isPulse(lane.source().kind))
        joinEnds(signals, drawn.first, drawn.last,
                 toSize(std::lround(static_cast<double>(count) * joinBars / barsOf(loop))));

    auto edited = loop;
    auto& track = lane.track() != nullptr ? edited.tracks[toSize(lane.track() - loop.tracks.data())]
                                          : edited.tracks.emplace_back();
    track = quantise(plainSource(lane.source()), Recording::Part::value, signals);
    edited.tracks.insert(edited.tracks.end(), lane.missingSwing().begin(), lane.missingSwing().end());
    return withinLimit(std::move(edited));
}

LoopShare shareOfLoop(const Recording& loop, double beats, double beatsPerBar) noexcept
{
    constexpr double stepsPerBeat = 32.0; // a whole number even in a quarter of a bar of 32nds
    const auto stepsIn = [](double length) { return static_cast<int>(std::lround(length * stepsPerBeat)); };
    const int steps = stepsIn(beats);
    const int stepsInLoop = std::max(stepsIn(barsOf(loop) * beatsPerBar), 1);
    const int common = std::gcd(steps, stepsInLoop);
    return {steps / common, stepsInLoop / common};
}

Recording smoothed(const Recording& loop, LoopShare reach, std::optional<Source> only)
{
    auto edited = loop;
    for (auto& track : edited.tracks)
    {
        if (!isMovedBy(track, only) || (!only && isPulse(track.source.kind)))
            continue;

        // Two running means, one ahead and one behind, so that nothing is made late.
        const auto longest = std::max<std::ptrdiff_t>(std::ssize(track.frames) / 2, 2);
        const auto width = toSize(std::clamp<std::ptrdiff_t>(framesOf(track, reach), 2, longest));
        setValues(track, runningMean(runningMean(valuesOf(track, track.frames.size()), width, 0), width, width - 1));
    }
    return edited;
}

Recording shifted(const Recording& loop, LoopShare by, std::optional<Source> only)
{
    const std::ptrdiff_t steps = by.stepsInLoop;
    auto edited = loop;
    for (auto& track : edited.tracks)
    {
        if (!isMovedBy(track, only))
            continue;

        // Rounding each shift to a frame would let a bar of three beats creep off its bar line.
        if (const auto count = std::ssize(track.frames); count * by.steps % steps != 0)
        {
            const auto fewer = count / steps * steps;
            const bool hasRoom = edited.frameCount() - count + fewer + steps <= Recording::maxFrames;
            if (hasRoom || fewer > 0)
                resample(track, toSize(hasRoom ? fewer + steps : fewer));
        }
        const auto frames = exact::floorModulo(framesOf(track, by), std::ssize(track.frames));
        std::ranges::rotate(track.frames, track.frames.end() - frames);
    }
    return edited;
}

std::optional<Recording> halved(const Recording& loop)
{
    auto edited = lasting(loop, barsOf(loop) / 2.0);
    if (edited)
        std::ranges::for_each(edited->tracks, keepFirstHalf);
    return edited;
}

std::optional<Recording> doubled(const Recording& loop)
{
    auto edited = atHalfSpeed(loop);
    return edited ? std::optional(twiceRound(std::move(*edited))) : std::nullopt;
}

std::optional<Recording> atHalfSpeed(const Recording& loop)
{
    return lasting(loop, 2.0 * barsOf(loop));
}

std::optional<Recording> atDoubleSpeed(const Recording& loop)
{
    if (auto edited = lasting(loop, barsOf(loop) / 2.0); edited || barsOf(loop) < 1.0)
        return edited;
    return twiceRound(loop);
}
} // namespace swarmline
