#include "Render/WavOutput.h"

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

class WavOutput final : public FileOutput
{
public:
    WavOutput(juce::AudioFormatWriter& output, int samplesToSkip) : writer(output), early(samplesToSkip) {}

    void end(const BlockEnd& result) override
    {
        const auto& block = result.block;
        const int skipped = std::min(early, block.samples);
        early -= skipped;

        chunk.setSize(writer.getNumChannels(), chunkSamples + block.samples, true, false, true);
        int channel = 0;
        for (const auto bus : {block.main, block.cv})
            for (const float* samples : bus)
                chunk.copyFrom(channel++, filled, samples + skipped, block.samples - skipped);

        filled += block.samples - skipped;
        if (filled >= chunkSamples)
            finish();
    }

    void finish() override
    {
        hasFailed |= filled > 0 && !writer.writeFromAudioSampleBuffer(chunk, 0, std::exchange(filled, 0));
    }

private:
    static constexpr int chunkSamples = 4096;

    juce::AudioFormatWriter& writer;
    juce::AudioBuffer<float> chunk;
    int early;
    int filled = 0;
};
} // namespace

juce::Result renderWav(Bounce& bounce, const RenderJob& job, juce::OutputStream& stream)
{
    juce::WavAudioFormat format;
    const auto writer = makeFloatWriter(format, std::make_unique<BorrowedStream>(stream), job.bounce.sampleRate,
                                        job.bounce.mainChannels + job.bounce.cvChannels);
    if (writer == nullptr)
        return juce::Result::fail("WAV does not allow this sample rate and number of channels");

    return render(bounce, job, bounce.path().add<WavOutput>(*writer, bounce.path().latencySamples()));
}
} // namespace swarmline
