#include "Engine/KeptLane.h"

#include "Engine/LoopTracks.h"
#include "Lanes/SourceLevel.h"

#include <numeric>
#include <utility>

namespace swarmline
{
namespace
{
using Part = Recording::Part;

/** Far beyond any flight, and near enough that a track which reaches it keeps its detail. */
constexpr double widestSignal = 1000.0;

/** Where a test that fails at first begins to pass: the last point before, and the first after. */
std::pair<double, double> boundary(double low, double high, const auto& passes) noexcept
{
    for (int halving = 0; halving < 32; ++halving)
    {
        const double middle = std::midpoint(low, high);
        (passes(middle) ? high : low) = middle;
    }
    return {low, high};
}

/** The stretch over which a function that only rises, or only falls, is nearest to a value. Steps and clipping make it
    more than a point. */
std::pair<double, double> nearestStretch(double low, double high, double wanted, const auto& function) noexcept
{
    const double sign = function(high) < function(low) ? -1.0 : 1.0;
    const auto excess = [&](double at) { return sign * (function(at) - wanted); };
    const auto [under, over] = boundary(low, high, [&](double at) { return excess(at) >= 0.0; });
    const double least = -excess(under) < excess(over) ? excess(under) : excess(over);
    return std::minmax({boundary(low, high, [&](double at) { return excess(at) >= least; }).second,
                        boundary(low, high, [&](double at) { return excess(at) > least; }).first});
}

/** The track's own, or without one that of a lively swarm. */
Swing usualSwing(const Recording::Track* track, bool isPosition)
{
    constexpr float usualUnits = 8.0F;
    if (track == nullptr || track->frames.size() < 2)
        return {isPosition ? 0.0F : 2.0F * usualUnits, usualUnits};

    const auto values = valuesOf(*track, track->frames.size());
    const auto count = static_cast<double>(values.size());
    const double mean = isPosition ? 0.0 : std::accumulate(values.begin(), values.end(), 0.0) / count;
    double squares = 0.0;
    for (const float value : values)
        squares += (value - mean) * (value - mean);
    return {static_cast<float>(mean), static_cast<float>(std::sqrt(squares / count))};
}
} // namespace

KeptLane::KeptLane(const Recording& loop, const LaneSlots& lanes, int slot, const Settings& settings)
    : lane(lanes[toSize(slot)]), line(settings.lanes.line),
      shaper(lane.shaping, settings.lanes.depth[toSize(slot)], settings.lanes.centre[toSize(slot)]),
      flown(isFlown(lane.source, settings.flight.dimensions, settings.flight.gnats))
{
    if (!flown || lane.source.kind == SourceKind::notePulse)
        return;
    signal = findTrack(loop, lane.source);

    if (lane.shaping.autoRange && swingOf(lane.source.kind))
    {
        centre = findTrack(loop, lane.source, Part::centre);
        deviation = findTrack(loop, lane.source, Part::deviation);
        assumed = usualSwing(signal, usesDimension(lane.source.kind));
        if (centre == nullptr)
            standIns.push_back(quantise({lane.source.kind}, Part::centre, {&assumed.centre, 1}));
        if (deviation == nullptr)
            standIns.push_back(quantise({lane.source.kind}, Part::deviation, {&assumed.deviation, 1}));
    }
    hasRoom = std::ssize(loop.tracks) + std::ssize(standIns) + (signal == nullptr ? 1 : 0) <= Recording::maxTracks;
}

KeptLane::Standing KeptLane::standing() const noexcept
{
    if (lane.source.kind == SourceKind::notePulse)
        return Standing::played;
    if (!flown)
        return Standing::notFlown;
    if (shaped(levelOf(folds() ? 0.0 : -widestSignal, {})) == shaped(levelOf(widestSignal, {})))
        return Standing::flat;
    if (!hasRoom)
        return Standing::noRoom;
    return signal != nullptr ? Standing::kept : Standing::live;
}

bool KeptLane::folds() const noexcept
{
    return line.abs && usesDimension(lane.source.kind);
}

Swing KeptLane::swingAt(double phase) const noexcept
{
    return {centre != nullptr ? swarmline::valueAt(*centre, phase) : assumed.centre,
            deviation != nullptr ? swarmline::valueAt(*deviation, phase) : assumed.deviation};
}

double KeptLane::levelOf(double signalValue, const Swing& swing) const noexcept
{
    return clipToUnit(swingOf(lane.source.kind) ? sourceLevel(static_cast<float>(signalValue), swing, lane, line)
                                                : signalValue);
}

double KeptLane::shaped(double level) const noexcept
{
    return exact::lerp(lane.shaping.minimum, lane.shaping.maximum, shaper(level));
}

double KeptLane::valueAt(double phase) const noexcept
{
    return shaped(signal != nullptr ? levelOf(swarmline::valueAt(*signal, phase), swingAt(phase)) : 0.5);
}

float KeptLane::signalFor(double value, double phase) const noexcept
{
    // The middle of a step, so that rounding cannot tip it into the next.
    const auto [lowest, highest] = nearestStretch(0.0, 1.0, value, [this](double level) { return shaped(level); });

    const auto swing = swingAt(phase);
    const auto [from, to] = nearestStretch(folds() ? 0.0 : -widestSignal, widestSignal, std::midpoint(lowest, highest),
                                           [&](double candidate) { return levelOf(candidate, swing); });
    return static_cast<float>(std::clamp<double>(swing.centre, from, to));
}
} // namespace swarmline
