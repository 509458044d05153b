// The parts of a Standard MIDI File of one track, for writing it as it is played. JUCE's writer would hold it all.
#pragma once

#include <juce_audio_basics/juce_audio_basics.h>

#include <span>

namespace swarmline::smf
{
inline constexpr int ticksPerBeat = 960;

/** Where the first event goes, which is just after the header. */
inline constexpr juce::int64 trackStart = 22;

bool writeHeader(juce::OutputStream& stream);
void writeEvent(juce::OutputStream& stream, juce::int64 ticksSinceLast, std::span<const std::uint8_t> message);

/** Goes back to put it in the header, and so leaves the stream at the track's start. */
bool writeTrackLength(juce::OutputStream& stream, juce::int64 bytes);

/** A host gives only the length of a bar, so 3 beats is written as 3/4 although it may have been 6/8. */
juce::MidiMessage timeSignature(double beatsPerBar);

inline std::span<const std::uint8_t> bytesOf(const juce::MidiMessage& message) noexcept
{
    return {message.getRawData(), static_cast<std::size_t>(message.getRawDataSize())};
}
} // namespace swarmline::smf
