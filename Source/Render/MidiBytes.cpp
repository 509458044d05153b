#include "Render/MidiBytes.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace swarmline::smf
{
bool writeHeader(juce::OutputStream& stream)
{
    constexpr auto header = std::to_array<std::uint8_t>({
        'M',
        'T',
        'h',
        'd',
        0,
        0,
        0,
        6, // six bytes follow:
        0,
        0,
        0,
        1,
        ticksPerBeat >> 8,
        ticksPerBeat & 0xFF, // the format, the number of tracks, and the division
        'M',
        'T',
        'r',
        'k',
        0,
        0,
        0,
        0, // with its length to come
    });
    static_assert(header.size() == trackStart);
    return stream.write(header.data(), header.size());
}

void writeEvent(juce::OutputStream& stream, juce::int64 ticksSinceLast, std::span<const std::uint8_t> message)
{
    constexpr juce::int64 longestDelay = (1 << 28) - 1;
    const auto delay = std::clamp<juce::int64>(ticksSinceLast, 0, longestDelay);
    for (int shift = 21; shift > 0; shift -= 7)
        if (delay >> shift != 0)
            stream.writeByte(static_cast<char>(0x80 | (delay >> shift & 0x7F)));
    stream.writeByte(static_cast<char>(delay & 0x7F));
    stream.write(message.data(), message.size());
}

bool writeTrackLength(juce::OutputStream& stream, juce::int64 bytes)
{
    return stream.setPosition(trackStart - 4) && stream.writeIntBigEndian(static_cast<int>(bytes));
}

juce::MidiMessage timeSignature(double beatsPerBar)
{
    constexpr int finest = 32;
    int denominator = 4;
    while (denominator < finest && std::fmod(beatsPerBar * denominator, 4.0) != 0.0)
        denominator *= 2;
    const int numerator = juce::roundToInt(beatsPerBar * denominator / 4.0);

    // JUCE's own event has a click on every MIDI clock, and 96 thirty-second notes to the quarter.
    constexpr int clocksInWholeNote = 96;
    constexpr int thirtySecondsInQuarter = 8;
    return {0xFF,
            0x58,
            4,
            numerator,
            std::countr_zero(static_cast<unsigned>(denominator)),
            clocksInWholeNote / denominator,
            thirtySecondsInQuarter};
}
} // namespace swarmline::smf
