#include "Io/WavWriter.h"

#include "Io/JuceVersion.h"

namespace swarmline
{
namespace
{
/** JUCE's writers destroy the stream that they are given. */
class BorrowedStream final : public juce::OutputStream
{
public:
    explicit BorrowedStream(juce::OutputStream& owned) : stream(owned) {}

    bool write(const void* data, std::size_t size) override { return stream.write(data, size); }
    void flush() override { stream.flush(); }
    bool setPosition(juce::int64 position) override { return stream.setPosition(position); }
    juce::int64 getPosition() override { return stream.getPosition(); }

private:
    juce::OutputStream& stream;
};
} // namespace

std::unique_ptr<juce::AudioFormatWriter> makeWavWriter(juce::OutputStream& stream, double sampleRate, int channels)
{
    juce::WavAudioFormat format;
    return makeFloatWriter(format, std::make_unique<BorrowedStream>(stream), sampleRate, channels);
}
} // namespace swarmline
