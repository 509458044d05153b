// The keys and sustain pedals that a stream of MIDI has left down.
#pragma once

#include "Core/Index.h"
#include "Midi/MidiEvent.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace swarmline
{
class SoundingNotes
{
public:
    void follow(const MidiEvent& event) noexcept
    {
        auto& channel = channels[toSize(event.channel() - 1)];
        if (event.isNoteOn() || event.isNoteOff())
            channel.velocities[event.bytes[1] & 0x7FU] = event.isNoteOn() ? event.bytes[2] : std::uint8_t{0};
        else if (event.endsAllNotes())
            channel.velocities = {};
        else if (event.isController() && event.bytes[1] == sustainPedal)
            channel.pedal = event.bytes[2];
        else if (event.isController() && event.bytes[1] == resetControllers)
            channel.pedal = 0;
    }

    bool isDown(int channel, int note) const noexcept
    {
        return channels[toSize(channel - 1)].velocities[toSize(note)] > 0;
    }

    bool anyKeyIsDown() const noexcept
    {
        return std::ranges::any_of(channels, [](const auto& each) { return each.velocities != Channel{}.velocities; });
    }

    /** Sends what makes another synth sound them. */
    void strike(const auto& send) const
    {
        for (std::size_t index = 0; index < channels.size(); ++index)
        {
            const auto& [velocities, pedal] = channels[index];
            if (pedal > 0)
                send(message(0xB0, index, sustainPedal, pedal));
            for (std::size_t note = 0; note < velocities.size(); ++note)
                if (velocities[note] > 0)
                    send(message(0x90, index, note, velocities[note]));
        }
    }

    /** Sends what ends them, and forgets them. */
    void letGo(const auto& send)
    {
        for (std::size_t index = 0; index < channels.size(); ++index)
        {
            const auto& [velocities, pedal] = channels[index];
            for (std::size_t note = 0; note < velocities.size(); ++note)
                if (velocities[note] > 0)
                    send(message(0x80, index, note, 0));
            if (pedal > 0)
                send(message(0xB0, index, sustainPedal, 0));
        }
        channels = {};
    }

private:
    static constexpr std::uint8_t sustainPedal = 64;
    static constexpr std::uint8_t resetControllers = 121;

    struct Channel
    {
        std::array<std::uint8_t, 128> velocities{};
        std::uint8_t pedal = 0;
    };

    static MidiEvent message(std::size_t status, std::size_t channel, std::size_t number, std::uint8_t value) noexcept
    {
        return {0, 3, {static_cast<std::uint8_t>(status | channel), static_cast<std::uint8_t>(number), value}};
    }

    std::array<Channel, 16> channels{};
};
} // namespace swarmline
