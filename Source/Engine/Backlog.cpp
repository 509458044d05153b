#include "Engine/Backlog.h"

#include "Core/Index.h"
#include "Midi/MidiMerger.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace swarmline
{
namespace
{
constexpr std::size_t mostLines = 8192;
constexpr std::size_t mostEvents = 65536;
constexpr std::size_t mostBytes = std::size_t{512} * 1024;

/** However much is played, there is room to end every note. */
constexpr std::size_t roomForEndings = std::size_t{128} * 16;

constexpr std::int64_t longAgo = std::numeric_limits<std::int64_t>::min() / 2;
} // namespace

Backlog::Backlog()
{
    lines.items.reserve(mostLines);
    events.items.reserve(mostEvents);
    bytes.items.reserve(mostBytes);
    due.reserve(events.items.capacity());
}

void Backlog::beginBlock(int samples, const Reader& slowest) noexcept
{
    blockStart += std::exchange(blockSamples, samples);

    if (slowest.events > events.dropped)
        bytes.dropBefore(std::max(events[slowest.events - 1].bytesEnd, bytes.dropped));

    lines.dropBefore(std::min(slowest.lines, lines.end()));
    events.dropBefore(slowest.events);
}

void Backlog::onLine(const Line& line) noexcept
{
    auto& held = lines.room() > 0 ? lines.items.emplace_back() : lines.items.back();
    held = {blockStart + line.sample, line.number, line.seconds,       line.beats, line.lengthSeconds, line.onGrid,
            line.afterJump,           line.lanes,  line.values.size(), {}};
    std::ranges::copy(line.values, held.values.begin());
}

void Backlog::addMidi(std::span<const MidiEvent> sent, bool hasLatency) noexcept
{
    borrowed = hasLatency || !events.items.empty() ? std::span<const MidiEvent>() : sent;
    if (!borrowed.empty())
        return;

    // A delay cuts the events into other blocks, none of which may then hold more than a host carries.
    mostDue = std::max(sent.size(), toSize(MidiMerger::eventsPerBlock));

    for (const auto& event : sent)
    {
        const auto longSize = event.longData != nullptr ? toSize(event.size) : 0;
        const bool ends = event.isNoteOff() || event.endsAllNotes();
        if (events.room() <= (ends ? 0 : roomForEndings) || bytes.room() < longSize)
            continue;

        bytes.items.insert(bytes.items.end(), event.data(), event.data() + longSize);
        events.items.push_back({blockStart + event.sample, event, bytes.end(), false});
    }
}

std::optional<int> Backlog::sampleOf(std::int64_t time, int delay) const noexcept
{
    const auto sample = std::max<std::int64_t>(time + delay - blockStart, 0);
    return sample < blockSamples ? std::optional(static_cast<int>(sample)) : std::nullopt;
}

void Backlog::readLines(Reader& reader, int delay, LineListener& listener) const noexcept
{
    for (; reader.lines < lines.end(); ++reader.lines)
    {
        const auto& held = lines[reader.lines];
        const auto sample = sampleOf(held.time, delay);
        if (!sample)
            break;

        listener.onLine({*sample, held.number, held.seconds, held.beats, held.lengthSeconds, held.onGrid,
                         held.afterJump, std::span(held.values).first(held.width), held.lanes});
    }
}

std::span<const MidiEvent> Backlog::readMidi(Reader& reader, int delay) noexcept
{
    if (!borrowed.empty())
        return borrowed;

    due.clear();
    for (; reader.events < events.end() && due.size() < mostDue; ++reader.events)
    {
        const auto& held = events[reader.events];
        const auto sample = sampleOf(held.time, delay);
        if (!sample)
            break;

        if (held.cancelled)
            continue;

        auto& event = due.emplace_back(held.event);
        event.sample = *sample;
        if (event.longData != nullptr)
            event.longData = &bytes[held.bytesEnd - toSize(event.size)];
    }

    return due;
}

void Backlog::flush() noexcept
{
    for (auto& held : lines.items)
        held.time = longAgo;

    for (auto& held : events.items)
    {
        held.time = longAgo;
        held.cancelled = held.event.isNoteOn();
    }
}
} // namespace swarmline
