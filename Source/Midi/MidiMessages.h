// The numbers and messages of MIDI 1.0 that lanes and voices use.
#pragma once

#include "Midi/MidiEvent.h"

#include <algorithm>
#include <cstdint>

namespace swarmline::midi
{
inline constexpr int channelCount = 16;
inline constexpr int top7 = 127;
inline constexpr int top14 = 16383;
inline constexpr int bendCentre = 8192;

inline constexpr int noteOff = 0x80;
inline constexpr int noteOn = 0x90;
inline constexpr int keyPressure = 0xA0;
inline constexpr int controlChange = 0xB0;
inline constexpr int programChange = 0xC0;
inline constexpr int channelPressure = 0xD0;
inline constexpr int pitchBend = 0xE0;
inline constexpr int systemMessage = 0xF0;

inline constexpr int lsbOffset = 32;
inline constexpr int dataEntry = 6;
inline constexpr int dataEntryLsb = dataEntry + lsbOffset;
inline constexpr int sustain = 64;
inline constexpr int timbre = 74;
inline constexpr int dataIncrement = 96;
inline constexpr int nrpnLsb = 98;
inline constexpr int nrpnMsb = 99;
inline constexpr int rpnLsb = 100;
inline constexpr int rpnMsb = 101;
inline constexpr int resetControllers = 121;

constexpr bool belongsToDataEntry(int controller) noexcept
{
    return controller == dataEntry || controller == dataEntryLsb ||
           (controller >= dataIncrement && controller <= rpnMsb);
}

constexpr bool selectsParameter(int controller) noexcept
{
    return controller >= nrpnLsb && controller <= rpnMsb;
}

constexpr bool selectsMsb(int controller) noexcept
{
    return controller == nrpnMsb || controller == rpnMsb;
}

/** Whether it selects a parameter, sets one, or clears the selection. */
inline bool affectsDataEntry(const MidiEvent& event) noexcept
{
    return event.isController() && (belongsToDataEntry(event.bytes[1]) || event.bytes[1] == resetControllers);
}

/** At sample 0. */
constexpr MidiEvent message(int status, int channel, int first, int second = 0) noexcept
{
    const auto byte = [](int value) { return static_cast<std::uint8_t>(value); };
    return {0, status == channelPressure ? 2 : 3, {byte(status | (channel - 1)), byte(first), byte(second)}};
}

constexpr MidiEvent controller(int channel, int number, int value) noexcept
{
    return message(controlChange, channel, number, value);
}

constexpr MidiEvent bend(int channel, int value) noexcept
{
    return message(pitchBend, channel, value & top7, value >> 7);
}

constexpr int bendOf(const MidiEvent& event) noexcept
{
    return event.bytes[2] << 7 | event.bytes[1];
}

/** The nearest of 0 to `top`. A half rounds up, so 0.5 is MIDI's centre: 64 or 8192. */
constexpr int quantise(float unit, int top) noexcept
{
    return static_cast<int>(static_cast<double>(std::clamp(unit, 0.0F, 1.0F)) * (2 * top) + 1.0) / 2;
}
} // namespace swarmline::midi
