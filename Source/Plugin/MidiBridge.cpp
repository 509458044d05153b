#include "Plugin/MidiBridge.h"

#include "Core/Index.h"

#include <algorithm>

namespace swarmline
{
namespace
{
/** Several of the longest SysEx messages that JUCE can carry. */
constexpr std::size_t reservedBytes = std::size_t{256} * 1024;
} // namespace

MidiBridge::MidiBridge()
{
    played.reserve(mostEventsRead);
    merged.ensureSize(reservedBytes);
}

std::span<const MidiEvent> MidiBridge::read(const juce::MidiBuffer& buffer, int samples) noexcept
{
    blockSamples = samples;
    played.clear();
    for (firstUnread = buffer.begin(); firstUnread != buffer.end() && std::ssize(played) < mostEventsRead;
         ++firstUnread)
    {
        const auto message = *firstUnread;
        const int sample = std::clamp(message.samplePosition, 0, std::max(0, samples - 1));
        played.push_back(MidiEvent::of({message.data, toSize(message.numBytes)}, sample));
    }
    return played;
}

void MidiBridge::write(std::span<const MidiEvent> events, juce::MidiBuffer& buffer) noexcept
{
    events = spacer.process(events, blockSamples);
    if (std::ranges::equal(events, played))
        return;

    merged.clear();
    for (const auto& event : events)
        merged.addEvent(event.data(), event.size, event.sample);
    std::for_each(firstUnread, buffer.cend(), [this](const auto& message)
                  { merged.addEvent(message.data, message.numBytes, message.samplePosition); });

    // A swap would leave us with the host's smaller storage, and an assignment would allocate.
    buffer.clear();
    buffer.data.addArray(merged.data);
}
} // namespace swarmline
