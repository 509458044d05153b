// A MIDI message at a sample of the current block.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>

namespace swarmline
{
struct MidiEvent
{
    int sample = 0;
    int size = 3;
    std::array<std::uint8_t, 3> bytes{};    ///< The message, or the start of a longer one.
    const std::uint8_t* longData = nullptr; ///< All of a message of over three bytes. Borrowed for the block.

    static MidiEvent of(std::span<const std::uint8_t> message, int sample = 0) noexcept
    {
        MidiEvent event{sample, static_cast<int>(message.size())};
        std::copy_n(message.begin(), std::min(message.size(), event.bytes.size()), event.bytes.begin());
        if (message.size() > event.bytes.size())
            event.longData = message.data();
        return event;
    }

    const std::uint8_t* data() const noexcept { return longData != nullptr ? longData : bytes.data(); }

    int status() const noexcept { return bytes[0] & 0xF0; }
    int channel() const noexcept { return (bytes[0] & 0x0F) + 1; }

    bool isNoteOn() const noexcept { return size == 3 && status() == 0x90 && bytes[2] != 0; }
    bool isNoteOff() const noexcept { return size == 3 && (status() == 0x80 || (status() == 0x90 && bytes[2] == 0)); }
    bool isController() const noexcept { return size == 3 && status() == 0xB0; }

    /** All Sound Off, All Notes Off, or one of the mode changes that imply it. */
    bool endsAllNotes() const noexcept { return isController() && (bytes[1] == 120 || bytes[1] >= 123); }

    bool operator==(const MidiEvent&) const = default;
};
} // namespace swarmline
