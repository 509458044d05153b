#include "Plugin/Processor.h"

#include "Core/FloatMode.h"
#include "Editor/Editor.h"
#include "Hosting/PluginHost.h"
#include "Io/OscOutput.h"
#include "Plugin/Playhead.h"
#include "Session/Player.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
Processor::Processor(Variant variant, CvBuses cvBuses)
    : AudioProcessor(busesOf(variant, cvBuses)), kind(variant), instance(*this, variant), channels(getBusesLayout())
{
    instance.player().prepare(assumedSampleRate);
}

Processor::BusesProperties Processor::busesOf(Variant variant, CvBuses cvBuses)
{
    BusesProperties buses;
    if (variant == Variant::midi)
        return buses;

    if (variant == Variant::effect)
        buses.addBus(true, "Input", juce::AudioChannelSet::stereo());
    buses.addBus(false, "Output", juce::AudioChannelSet::stereo());
    if (cvBuses == CvBuses::offered)
        for (int output = 1; output <= cvOutputCount; ++output)
            buses.addBus(false, "CV " + juce::String(output), juce::AudioChannelSet::mono(), false);
    return buses;
}

bool Processor::isBusesLayoutSupported(const BusesLayout& layout) const
{
    return isLayoutSupported(kind, layout);
}

const juce::String Processor::getName() const
{
    switch (kind)
    {
        case Variant::effect: return "Swarmline FX";
        case Variant::midi: return "Swarmline MIDI";
        case Variant::instrument: break;
    }
    return "Swarmline";
}

double Processor::getTailLengthSeconds() const
{
    const auto* host = instance.host();
    return host != nullptr ? host->tailSeconds() : 0.0;
}

void Processor::prepareToPlay(double sampleRate, int blockSamples)
{
    const ScopedFloatMode floatMode;
    rate = std::isfinite(sampleRate) && sampleRate > 0.0 ? sampleRate : assumedSampleRate;
    channels = ChannelMap(getBusesLayout());
    instance.player().prepare(rate);
    cv.prepare(rate);
    audition.prepare(rate);

    if (auto* host = instance.host())
    {
        host->prepare(rate, std::max(1, blockSamples), isNonRealtime());
        setLatencySamples(host->latencySamples());
    }
}

void Processor::processBlock(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi)
{
    process(audio, midi, instance.isBypassed());
}

void Processor::processBlockBypassed(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi)
{
    process(audio, midi, true);
}

void Processor::process(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi, bool bypassed) noexcept
{
    const ScopedFloatMode floatMode;
    auto& player = instance.player();
    const int samples = audio.getNumSamples();
    const std::span buffers(audio.getArrayOfWritePointers(), toSize(audio.getNumChannels()));
    const auto main = buffers.first(std::min(buffers.size(), toSize(channels.mainChannels)));

    // Only an effect's input means anything: the rest is whatever the host left there.
    for (float* buffer : buffers.subspan(kind == Variant::effect ? main.size() : 0))
        std::fill_n(buffer, samples, 0.0F);

    const auto* playhead = getPlayHead();
    const auto position = playhead != nullptr ? playhead->getPosition() : juce::nullopt;

    Block block;
    block.samples = samples;
    block.midi = midiBridge.read(midi, samples);
    block.offline = isNonRealtime();
    block.bypassed = bypassed;
    if (position.hasValue())
        block.position = toHostPosition(*position, rate);
    if (kind == Variant::effect)
        block.audio = main;

    if (player.takeChanges(block.midi))
        cv.configure(player.setup().structure.lanes);

    beginCv(buffers, samples);
    audition.beginBlock(main, samples, kind == Variant::instrument && player.setup().audition && !bypassed);
    const auto sent = player.process(block, *this);
    audition.endBlock();
    cv.endBlock();

    if (auto* scene = instance.osc().sceneToFill())
    {
        player.engine().capture(*scene);
        instance.osc().sendScene();
    }

    if (auto* host = instance.host(); host != nullptr && !main.empty())
    {
        juce::AudioBuffer<float> mainBus(main.data(), static_cast<int>(main.size()), samples);
        host->process(mainBus, sent, position, bypassed);
        if (host->takeNewcomer())
            player.introduce();
    }
    midiBridge.write(sent, midi);
}

void Processor::beginCv(std::span<float* const> buffers, int samples) noexcept
{
    std::array<float*, cvOutputCount> outputs{};
    if (instance.player().setup().cvOn)
        for (std::size_t output = 0; output < outputs.size(); ++output)
            if (const int channel = channels.cv[output]; channel != ChannelMap::absent && channel < std::ssize(buffers))
                outputs[output] = buffers[toSize(channel)];
    cv.beginBlock(outputs, samples);
}

void Processor::onLine(const Line& line) noexcept
{
    cv.onLine(line.sample, line.lengthSeconds, line.afterJump, line.lanes);
    if (kind == Variant::instrument)
        audition.onLine(line.sample, line.values);
    instance.osc().onLine(line);
    if (auto* host = instance.host())
        host->onLine(line);
}

juce::AudioProcessorEditor* Processor::createEditor()
{
    return new Editor(*this, instance);
}

void Processor::getStateInformation(juce::MemoryBlock& state)
{
    const ScopedFloatMode floatMode;
    const auto text = instance.saveState();
    state.replaceAll(text.data(), text.size());
}

void Processor::setStateInformation(const void* state, int bytes)
{
    const ScopedFloatMode floatMode;
    if (state != nullptr && bytes > 0)
        instance.loadState({static_cast<const char*>(state), toSize(bytes)});
}
} // namespace swarmline
