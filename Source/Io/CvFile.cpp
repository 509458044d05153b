#include "Io/CvFile.h"

#include "Io/AtomicFile.h"
#include "Io/WavWriter.h"
#include "Lanes/CvRamps.h"

namespace swarmline
{
namespace
{
class RampWriter final : public BlockListener
{
public:
    RampWriter(const LaneSlots& lanes, std::span<const int> slots, juce::AudioFormatWriter& output)
        : writer(output), buffer(static_cast<int>(slots.size()), chunkSamples), channels(slots.size())
    {
        ramps.prepare(writer.getSampleRate());
        ramps.configure(lanes, slots);
    }

    void beginBlock(int samples) override
    {
        for (int channel = 0; channel < buffer.getNumChannels(); ++channel)
            channels[toSize(channel)] = buffer.getWritePointer(channel, filled);
        ramps.beginBlock(channels, samples);
        filled += samples;
    }

    void onLine(const Line& line) noexcept override
    {
        ramps.onLine(line.sample, line.lengthSeconds, line.afterJump, line.lanes);
    }

    bool endBlock(std::int64_t /*firstSample*/, std::span<const MidiEvent> /*midi*/) override
    {
        ramps.endBlock();
        return filled + renderBlockSamples <= chunkSamples || flush();
    }

    bool flush() { return filled == 0 || writer.writeFromAudioSampleBuffer(buffer, 0, std::exchange(filled, 0)); }

private:
    static constexpr int chunkSamples = 32 * renderBlockSamples;

    juce::AudioFormatWriter& writer;
    CvRamps ramps;
    juce::AudioBuffer<float> buffer;
    std::vector<float*> channels;
    int filled = 0;
};

juce::Result writeRamps(const Preset& preset, const RenderJob& job, juce::OutputStream& stream)
{
    const auto slots = activeLanes(preset);
    if (slots.empty())
        return juce::Result::fail("the preset has no active lane, so there would be no channel");
    const auto wav = makeWavWriter(stream, job.bounce.sampleRate, static_cast<int>(slots.size()));
    if (wav == nullptr)
        return juce::Result::fail("WAV does not allow this sample rate and number of channels");

    RampWriter writer(preset.patch.structure.lanes, slots, *wav);
    auto result = render(preset.patch, job, writer);
    writer.flush();
    return result;
}
} // namespace

juce::Result writeCvFile(const Preset& preset, const RenderJob& job, const juce::File& file)
{
    return writeAtomically(file, [&](juce::OutputStream& stream) { return writeRamps(preset, job, stream); });
}
} // namespace swarmline
