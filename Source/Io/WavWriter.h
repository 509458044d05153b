// Writes 32-bit floating-point WAV to a stream that belongs to someone else.
#pragma once

#include <juce_audio_formats/juce_audio_formats.h>

#include <memory>

namespace swarmline
{
/** The file is complete once the writer is destroyed. Null if WAV cannot hold such audio. */
std::unique_ptr<juce::AudioFormatWriter> makeWavWriter(juce::OutputStream& stream, double sampleRate, int channels);
} // namespace swarmline
