// Reads a WAV or AIFF file as an effect's input.
#pragma once

#include <juce_audio_formats/juce_audio_formats.h>

#include <memory>
#include <span>
#include <stdexcept>
#include <string>

namespace swarmline
{
/** Its message names the file and the cause. */
struct AudioInputError : std::runtime_error
{
    using std::runtime_error::runtime_error;
};

class AudioInput
{
public:
    /** Takes a mono or stereo file that is whole, at a rate that can be rendered. Throws AudioInputError. */
    explicit AudioInput(std::string pathToRead);

    int channels() const noexcept { return static_cast<int>(reader->numChannels); }
    double sampleRate() const noexcept { return reader->sampleRate; }
    double seconds() const noexcept { return static_cast<double>(reader->lengthInSamples) / sampleRate(); }

    /** The next samples, and silence after the last. */
    void read(std::span<float* const> buffers, int samples);

private:
    AudioInputError error(const std::string& cause) const;

    std::string path;
    std::unique_ptr<juce::AudioFormatReader> reader;
    juce::int64 position = 0;
};
} // namespace swarmline
