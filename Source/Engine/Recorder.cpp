#include "Engine/Recorder.h"

#include "Core/ExactMath.h"
#include "Engine/LoopTracks.h"
#include "Lanes/Soloists.h"
#include "Notes/Ensemble.h"

#include <algorithm>
#include <utility>

namespace swarmline
{
namespace
{
constexpr int longestBars = 64;

/** Eight bars more than can be kept, so that the frames being read are not the ones being overwritten. */
constexpr int ringFrames = (longestBars + 8) * loopFramesPerBar;

constexpr auto relaxed = std::memory_order_relaxed;
} // namespace

Recorder::Recorder() : ring(ringFrames) {}

const Recorder::Frame& Recorder::frame(std::int64_t number) const noexcept
{
    return ring[toSize(number % ringFrames)];
}

Source Recorder::noteSource(int noteColumn, int dimensions) const noexcept
{
    if (noteColumn == noteColumns - 1)
        return {eventOf(noteRhythm.load(relaxed))};
    return soloistSource(noteColumn / soloistAxes, noteColumn % soloistAxes, noteDimension.load(relaxed),
                         gnats.load(relaxed), dimensions);
}

void Recorder::record(const Signals& signals, const LaneSlots& lanes, const NoteSettings& notes, double barsHeard,
                      double bar) noexcept
{
    const auto count = recorded.load(relaxed);
    if (count > 0 && barsHeard - frame(count - 1).barsHeard.load(relaxed) < 0.98 / loopFramesPerBar)
        return;

    auto& next = ring[toSize(count % ringFrames)];
    const auto store = [&](int column, float value) { next.columns[toSize(column)].store(value, relaxed); };
    const auto storeSource = [&](int column, const std::optional<Source>& source, int probe)
    {
        if (std::exchange(sources[toSize(column)], source) != source || !source)
            sourceSince[toSize(column)].store(source ? count : count + 1, relaxed);
        store(column, source ? signalOf(signals, *source, probe) : 0.0F);
    };
    next.barsHeard.store(barsHeard, relaxed);
    next.bar.store(bar, relaxed);
    next.dimensions.store(signals.dimensions, relaxed);
    for (int slot = 0; slot < maxLanes; ++slot)
    {
        const auto& lane = lanes[toSize(slot)];
        const bool flown = lane.used && lane.source.kind != SourceKind::notePulse &&
                           isFlown(lane.source, signals.dimensions, signals.gnats);
        storeSource(slot, flown ? std::optional(lane.source) : std::nullopt, slot);
    }

    gnats.store(signals.gnats, relaxed);
    noteDimension.store(notes.dimension, relaxed);
    noteRhythm.store(notes.rhythm, relaxed);
    for (int column = 0; column < noteColumns; ++column)
        storeSource(maxLanes + column, notes.on ? std::optional(noteSource(column, signals.dimensions)) : std::nullopt,
                    soloistProbe(0, 0) + column);

    for (int d = 0; d < lineColumns; ++d)
        store(firstLineColumn + d, signals.reading.average[toSize(d)]);
    for (int d = 0; d < waspColumns; ++d)
        store(firstWaspColumn + d, signals.reading.wasp[toSize(d)]);
    for (int i = 0; i < swingCount; ++i)
    {
        store(firstSwingColumn + 2 * i, signals.swings[toSize(i)].centre);
        store(firstSwingColumn + 2 * i + 1, signals.swings[toSize(i)].deviation);
    }
    recorded.store(count + 1, std::memory_order_release);
}

std::vector<Recorder::Column> Recorder::columnsFor(const LaneSlots& lanes, std::int64_t first, int dimensions) const
{
    std::vector<Column> columns;
    const auto add = [&](Source source, Recording::Part part, int index)
    {
        source = plainSource(source, part);
        if (std::ranges::none_of(columns, [&](const Column& c) { return c.source == source && c.part == part; }))
            columns.push_back({source, part, index});
    };
    const auto addSwing = [&](const Source& source)
    {
        if (const auto swing = swingOf(source.kind))
        {
            add(source, Recording::Part::centre, firstSwingColumn + 2 * static_cast<int>(*swing));
            add(source, Recording::Part::deviation, firstSwingColumn + 2 * static_cast<int>(*swing) + 1);
        }
    };

    for (int d = 0; d < std::min(lineColumns, dimensions); ++d)
        add({SourceKind::line, d}, Recording::Part::value, firstLineColumn + d);
    for (int d = 0; d < std::min(waspColumns, dimensions); ++d)
        add({SourceKind::wasp, d}, Recording::Part::value, firstWaspColumn + d);
    for (int slot = 0; slot < maxLanes; ++slot)
    {
        const auto& lane = lanes[toSize(slot)];
        if (!lane.used || !isFlown(lane.source, dimensions, maxGnats))
            continue;
        if (sourceSince[toSize(slot)].load(relaxed) <= first)
            add(lane.source, Recording::Part::value, slot);
        addSwing(lane.source);
    }

    for (int column = 0; column < noteColumns; ++column)
    {
        if (sourceSince[toSize(maxLanes + column)].load(relaxed) > first)
            continue;
        add(noteSource(column, dimensions), Recording::Part::value, maxLanes + column);
        addSwing(noteSource(column, dimensions));
        addSwing({SourceKind::speed});
    }
    return columns;
}

std::vector<float> Recorder::resample(int column, std::int64_t first, std::int64_t last,
                                      std::span<const double> times) const
{
    const auto timeOf = [&](std::int64_t number) { return frame(number).barsHeard.load(relaxed); };
    const auto valueOf = [&](std::int64_t number) { return frame(number).columns[toSize(column)].load(relaxed); };

    std::vector<float> values;
    auto from = first;
    for (const double time : times)
    {
        while (from + 1 < last && timeOf(from + 1) <= time)
            ++from;
        const double length = timeOf(from + 1) - timeOf(from);
        const double share = length > 0.0 ? std::clamp((time - timeOf(from)) / length, 0.0, 1.0) : 0.0;
        values.push_back(exact::lerp(valueOf(from), valueOf(from + 1), static_cast<float>(share)));
    }
    return values;
}

std::shared_ptr<const Recording> Recorder::keep(double bars, const LaneSlots& lanes) const
{
    const auto last = recorded.load(std::memory_order_acquire) - 1;
    if (last < 1)
        return nullptr;
    const double endHeard = frame(last).barsHeard.load(relaxed);
    const double endBar = frame(last).bar.load(relaxed);

    auto first = last - 1;
    while (frame(first).barsHeard.load(relaxed) > endHeard - bars + 1.0e-3)
        if (--first < std::max<std::int64_t>(0, last - ringFrames + loopFramesPerBar))
            return nullptr;

    const auto columns = columnsFor(lanes, first, frame(last).dimensions.load(relaxed));
    auto count = std::max<std::int64_t>(2, std::llround(bars * loopFramesPerBar));
    while (count * std::ssize(columns) > Recording::maxFrames)
        count /= 2;

    // The frames lie on the loop's own grid, so that everything comes round on the beat where it was heard.
    const double barsPerFrame = bars / static_cast<double>(count);
    const auto newest = static_cast<std::int64_t>(std::floor(endBar / barsPerFrame + 1.0e-6));
    std::vector<double> times;
    for (auto number = newest - count; number <= newest; ++number)
        times.push_back(endHeard - (endBar - static_cast<double>(number) * barsPerFrame));
    const auto newestInLoop = exact::floorModulo(newest, count);

    auto recording = std::make_shared<Recording>();
    recording->bars = bars;
    for (const auto& column : columns)
    {
        auto values = resample(column.index, first, last, times);
        const float valueBeforeStart = values.front();
        values.erase(values.begin());
        if (!isPulse(column.source.kind))
            closeSeam(values, valueBeforeStart);
        std::rotate(values.begin(), values.end() - 1 - newestInLoop, values.end());
        recording->tracks.push_back(quantise(column.source, column.part, values));
    }
    return recording;
}
} // namespace swarmline
