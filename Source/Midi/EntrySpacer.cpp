#include "Midi/EntrySpacer.h"

#include "Midi/MidiMerger.h"
#include "Midi/MidiMessages.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr std::size_t mostCarried = 4096;

/** More than the engine ever sends in a block, with what is carried over. */
constexpr std::size_t capacity = 8 * mostCarried;
} // namespace

EntrySpacer::EntrySpacer()
{
    waiting.reserve(capacity);
    due.reserve(capacity);
}

std::span<const MidiEvent> EntrySpacer::process(std::span<const MidiEvent> events, int samples) noexcept
{
    if (!waiting.empty() || std::ranges::any_of(events, midi::affectsDataEntry))
    {
        for (const auto& event : events.first(std::min(events.size(), capacity - waiting.size())))
            schedule(event);

        // What is carried over must not fill a block beyond what a host takes.
        takeDue(samples, std::max<std::size_t>(events.size(), MidiMerger::eventsPerBlock));
        events = due;
    }
    lastEntry = std::max(lastEntry - samples, -1);
    heldUntil = std::max(heldUntil - samples, 0);
    return events;
}

void EntrySpacer::schedule(MidiEvent event) noexcept
{
    if (midi::affectsDataEntry(event))
    {
        const int number = event.bytes[1];
        const int ownSample = std::clamp(lastEntry + 1, event.sample, event.sample + longestDelay);
        event.sample = lastEntry = std::max(lastEntry, ownSample);
        if (midi::selectsParameter(number))
            inRpn = number >= midi::rpnLsb;

        // A reset would undo any controller that overtook it.
        if (inRpn || number == midi::resetControllers)
            heldUntil = event.sample;
    }
    else if (event.status() < midi::systemMessage)
        event.sample = std::max(event.sample, heldUntil);

    waiting.insert(std::ranges::upper_bound(waiting, event.sample, {}, &MidiEvent::sample), event);
}

void EntrySpacer::takeDue(int samples, std::size_t most) noexcept
{
    due.clear();
    std::size_t carried = 0;
    for (std::size_t index = 0; index < waiting.size(); ++index)
    {
        auto event = waiting[index];

        // A long message's data is borrowed for this block alone.
        const bool cannotWait = event.longData != nullptr || waiting.size() - index > mostCarried;
        if (cannotWait || (event.sample < samples && due.size() < most))
        {
            event.sample = std::clamp(event.sample, 0, std::max(samples - 1, 0));
            due.push_back(event);
        }
        else
        {
            event.sample = std::max(event.sample - samples, 0);
            waiting[carried++] = event;
        }
    }
    waiting.resize(carried);
}
} // namespace swarmline
