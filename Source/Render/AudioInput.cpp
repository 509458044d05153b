#include "Render/AudioInput.h"

#include "Core/Text.h"
#include "Render/RenderJob.h"

#include <string_view>

namespace swarmline
{
namespace
{
/** JUCE's readers fill in what is missing from a file with silence, and say nothing. */
class WatchedStream final : public juce::FileInputStream
{
public:
    using FileInputStream::FileInputStream;

    int read(void* buffer, int bytes) override
    {
        const int count = FileInputStream::read(buffer, bytes);
        fellShort = fellShort || count < bytes;
        return count;
    }

    bool fellShort = false;
};

std::string firstBytesOf(juce::InputStream& stream)
{
    std::string bytes(12, '\0');
    stream.read(bytes.data(), static_cast<int>(bytes.size()));
    stream.setPosition(0);
    return bytes;
}

bool isWav(std::string_view start)
{
    return (start.starts_with("RIFF") || start.starts_with("RF64")) && start.ends_with("WAVE");
}

bool isAiff(std::string_view start)
{
    return start.starts_with("FORM") && (start.ends_with("AIFF") || start.ends_with("AIFC"));
}

std::string describeForeign(std::string_view start)
{
    const auto unreadable = [](const char* kind)
    { return std::string("is ").append(kind).append(" file, which cannot be read here. Convert it to WAV or AIFF."); };
    const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(start[index]); };

    // An MP3 with no tag starts with a frame: eleven bits of sync, two of version, and then Layer III.
    if (start.starts_with("ID3") || (byte(0) == 0xFF && (byte(1) & 0xE6U) == 0xE2U))
        return unreadable("an MP3");
    if (start.starts_with("fLaC"))
        return unreadable("a FLAC");
    if (start.starts_with("OggS"))
        return unreadable("an Ogg");
    if (start.substr(4).starts_with("ftyp"))
        return unreadable("an MP4 or M4A");
    if (start.starts_with("MThd"))
        return "is a MIDI file. Play it with --notes.";
    return "is not audio that can be read here: it must be WAV or AIFF.";
}

std::string describeRefused(std::string_view start, juce::int64 fileBytes)
{
    const auto* const size = start.data() + 4;
    const auto promised = isWav(start) ? juce::ByteOrder::littleEndianInt(size) : juce::ByteOrder::bigEndianInt(size);
    if (!start.starts_with("RF64") && promised > fileBytes)
        return "is cut short.";
    return "is compressed, 64-bit or damaged. Save it as PCM of 8 to 32 bits, or as 32-bit float.";
}
} // namespace

AudioInput::AudioInput(std::string pathToRead) : path(std::move(pathToRead))
{
    const auto file = fileAt(path);
    if (file.isDirectory())
        throw error("is a folder, not an audio file.");
    if (!file.exists())
        throw error("does not exist.");
    if (file.getSize() == 0)
        throw error("is empty.");

    auto owned = std::make_unique<WatchedStream>(file);
    auto& stream = *owned;
    if (stream.failedToOpen())
        throw error("cannot be opened: " + stream.getStatus().getErrorMessage().toStdString());

    const auto start = firstBytesOf(stream);
    if (isWav(start))
        reader.reset(juce::WavAudioFormat().createReaderFor(owned.release(), true));
    else if (isAiff(start))
        reader.reset(juce::AiffAudioFormat().createReaderFor(owned.release(), true));
    else
        throw error(describeForeign(start));

    if (reader == nullptr)
        throw error(describeRefused(start, file.getSize()));
    if (channels() > 2)
        throw error("has " + std::to_string(channels()) + " channels, and must be mono or stereo.");
    if (reader->lengthInSamples <= 0)
        throw error("is empty: it has a header, but no samples.");
    if (sampleRate() < lowestRenderRate || sampleRate() > highestRenderRate)
        throw error("is at " + formatNumber(sampleRate()) + " Hz, and must be at " + formatNumber(lowestRenderRate) +
                    " to " + formatNumber(highestRenderRate) + " Hz.");

    stream.fellShort = false;
    juce::AudioBuffer<float> last(channels(), 1);
    reader->read(last.getArrayOfWritePointers(), channels(), reader->lengthInSamples - 1, 1);
    if (stream.fellShort)
        throw error("is cut short: it ends before the " + formatRounded(seconds(), 3) + " s that its header promises.");
}

void AudioInput::read(std::span<float* const> buffers, int samples)
{
    reader->read(buffers.data(), static_cast<int>(buffers.size()), position, samples);
    position += samples;
}

AudioInputError AudioInput::error(const std::string& cause) const
{
    return AudioInputError{"\"" + path + "\" " + cause};
}
} // namespace swarmline
