#include "Session/Keyboard.h"

#include "Core/Index.h"
#include "Midi/MidiMessages.h"

#include <algorithm>
#include <utility>

namespace swarmline
{

namespace
{

/** In a block with more than this, the window's keys wait for the next. */
constexpr std::size_t mostIncoming = 1024;

MidiEvent noteOffFor(int note, int channel) noexcept
{
    return midi::message(midi::noteOff, channel, note, 64);
}

} // namespace

Keyboard::Keyboard()
{
    merged.reserve(queueSize + noteCount + mostIncoming);
}

void Keyboard::press(int note, int velocity, int channel) noexcept
{
    if (note >= 0 && note < noteCount && pressed[toSize(note)] == 0 &&
        queue.push(midi::message(midi::noteOn, channel, note, std::clamp(velocity, 1, midi::top7))))
        pressed[toSize(note)] = channel;
}

void Keyboard::release(int note) noexcept
{
    if (note < 0 || note >= noteCount || pressed[toSize(note)] == 0)
        return;
    if (!queue.push(noteOffFor(note, std::exchange(pressed[toSize(note)], 0))))
        hasOverflowed = true;
}

void Keyboard::releaseAll() noexcept
{
    for (int note = 0; note < noteCount; ++note)
        release(note);
}

std::span<const MidiEvent> Keyboard::mergeWith(std::span<const MidiEvent> incoming) noexcept
{
    merged.clear();
    if (incoming.size() <= mostIncoming)
    {
        // The queue fills only while the host is not calling. What lost its release then must not stick.
        const bool endsAll = hasOverflowed.load(std::memory_order_relaxed) && hasOverflowed.exchange(false);
        for (MidiEvent event; merged.size() < queueSize && queue.pop(event);)
        {
            sounding[event.bytes[1]] = event.isNoteOn() ? event.channel() : 0;
            merged.push_back(event);
        }
        for (int note = 0; endsAll && note < noteCount; ++note)
            if (sounding[toSize(note)] != 0)
                merged.push_back(noteOffFor(note, sounding[toSize(note)]));
        if (endsAll)
            sounding.fill(0);
    }

    if (merged.empty())
        return incoming;
    merged.insert(merged.end(), incoming.begin(), incoming.end());
    return merged;
}

} // namespace swarmline
