#include "Plugin/Processor.h"

#include "Core/FloatMode.h"
#include "Editor/Editor.h"
#include "Hosting/Playhead.h"
#include "Plugin/HostPreset.h"
#include "Preset/PresetText.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
Processor::Processor(Variant variant, CvBuses cvBuses)
    : AudioProcessor(busesOf(variant, cvBuses)), instance(*this, variant), channels(getBusesLayout())
{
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
    return isLayoutSupported(instance.variant, layout);
}

const juce::String Processor::getName() const
{
    switch (instance.variant)
    {
        case Variant::effect: return "Swarmline FX";
        case Variant::midi: return "Swarmline MIDI";
        case Variant::instrument: break;
    }
    return "Swarmline";
}

void Processor::prepareToPlay(double sampleRate, int blockSamples)
{
    channels = ChannelMap(getBusesLayout());
    instance.live.path().prepare({sampleRate, blockSamples, isNonRealtime()});
    setLatencySamples(instance.live.path().latencySamples());
}

void Processor::reset()
{
    // An Audio Unit is reset by whichever thread bypasses it. JUCE's wrappers hold this lock around each block.
    const juce::ScopedLock betweenBlocks(getCallbackLock());
    instance.live.path().reset();
}

void Processor::processBlock(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi)
{
    process(audio, midi, instance.bank.isBypassed());
}

void Processor::processBlockBypassed(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi)
{
    process(audio, midi, true);
}

void Processor::process(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi, bool bypassed) noexcept
{
    const ScopedFloatMode floatMode;

    const int samples = audio.getNumSamples();
    const std::span buffers(audio.getArrayOfWritePointers(), toSize(audio.getNumChannels()));
    const auto main = buffers.first(std::min(buffers.size(), toSize(channels.mainChannels)));

    // Only an effect's input means anything: the rest is whatever the host left there.
    for (float* buffer : buffers.subspan(instance.variant == Variant::effect ? main.size() : 0))
        std::fill_n(buffer, samples, 0.0F);

    std::array<float*, cvOutputCount> cv{};
    for (std::size_t output = 0; output < cv.size(); ++output)
        if (const int channel = channels.cv[output]; channel != ChannelMap::absent && channel < std::ssize(buffers))
            cv[output] = buffers[toSize(channel)];

    Block block;
    block.samples = samples;
    block.midi = instance.keyboard.mergeWith(midiBridge.read(midi, samples));
    block.holdsKeys = instance.keyboard.holds;
    block.isHeard = instance.variant == Variant::instrument;
    block.main = main;
    block.cv = cv;
    block.offline = isNonRealtime();
    block.bypassed = bypassed;
    if (const auto position = positionOf(*this); position.hasValue())
        block.position = toHostPosition(*position, instance.live.path().format().sampleRate);
    if (instance.variant == Variant::effect)
        block.audio = main;

    midiBridge.write(instance.live.process(block), midi);
}

juce::AudioProcessorEditor* Processor::createEditor()
{
    return new Editor(*this, instance);
}

int Processor::getNumPrograms()
{
    // Ardour 7 would turn every program change into the first program, which is worse than hearing none.
    static const bool isInArdour = juce::PluginHostType::getHostPath().containsIgnoreCase("ardour");
    return wrapperType == wrapperType_VST3 && !isInArdour ? maxScenes : 1;
}

int Processor::getCurrentProgram()
{
    return getNumPrograms() > 1 ? static_cast<int>(instance.bank.value(ParameterId::scene)) - 1 : 0;
}

void Processor::setCurrentProgram(int index)
{
    if (getNumPrograms() > 1)
        instance.bank.setting(ParameterId::scene).set(index + 1, Announce::asNews);
}

const juce::String Processor::getProgramName(int index)
{
    return getNumPrograms() > 1 ? "Scene " + juce::String(index + 1) : "Default";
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
    if (state == nullptr || bytes <= 0)
        return;

    const std::string_view text(static_cast<const char*>(state), toSize(bytes));
    if (!text.starts_with(hostPresetHeading))
        instance.loadState(text);
    else if (const auto preset = readPreset(text.substr(hostPresetHeading.size()), "The host's preset"))
        instance.loadPreset(*preset.value);
    else
        instance.setNotice(preset.error);
}
} // namespace swarmline
