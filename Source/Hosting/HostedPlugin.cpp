#include "Hosting/HostedPlugin.h"

#include "Core/ExactMath.h"
#include "Hosting/Lv2Hooks.h"
#include "Hosting/Lv2Worker.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
constexpr double fadeSeconds = 0.01;
constexpr int stateTag = 0x31487753; // "SwH1"

float finiteOrZero(float sample) noexcept
{
    return std::isfinite(sample) ? sample : 0.0F;
}

float crossfade(float from, float to, float share) noexcept
{
    return from * (1.0F - share) + to * share;
}

/** A level after so many steps toward 0 or 1. */
float faded(float level, bool rising, float step, int steps) noexcept
{
    return std::clamp(level + (rising ? step : -step) * static_cast<float>(steps), 0.0F, 1.0F);
}

/** One channel of a mono or stereo destination, from a mono or stereo source. */
float sampleFor(int channel, int channels, const juce::AudioBuffer<float>& source, int sourceChannels,
                int sample) noexcept
{
    const auto read = [&](int from) { return finiteOrZero(source.getSample(from, sample)); };
    return channels < sourceChannels ? crossfade(read(0), read(1), 0.5F) : read(std::min(channel, sourceChannels - 1));
}

int mainChannels(const juce::AudioPluginInstance& plugin, bool input, bool lv2)
{
    const auto channelsOf = [&](int bus) { return plugin.getChannelCountOfBus(input, bus); };
    // JUCE makes a mono bus of each LV2 port that is in no group, as the two of a stereo pair often are.
    const bool splitPair = lv2 && channelsOf(0) == 1 && channelsOf(1) == 1;
    return splitPair ? 2 : std::min(channelsOf(0), 2);
}

PlayPosition positionLater(PlayPosition position, int samples, double sampleRate) noexcept
{
    if (!position.hasValue())
        return position;
    const double seconds = samples / sampleRate;
    if (const auto time = position->getHostTimeNs())
        position->setHostTimeNs(*time + static_cast<std::uint64_t>(seconds * 1.0e9));
    if (!position->getIsPlaying())
        return position;

    if (const auto time = position->getTimeInSamples())
        position->setTimeInSamples(*time + samples);
    if (const auto time = position->getTimeInSeconds())
        position->setTimeInSeconds(*time + seconds);
    if (const auto beats = position->getPpqPosition())
        position->setPpqPosition(*beats + seconds * position->getBpm().orFallback(0.0) / 60.0);
    return position;
}
} // namespace

HostedPlugin::HostedPlugin(LoadedPlugin newPlugin, PluginKind newKind)
    : loaded(std::move(newPlugin)), kind(newKind), pluginKnobs(plugin(), isLv2(), loaded.portFeels)
{
    const bool effect = kind == PluginKind::effect;
    for (const bool input : {false, true})
        if (auto* bus = plugin().getBus(input, 0); bus != nullptr && (effect || !input))
            bus->enable();

    outputs = mainChannels(plugin(), false, isLv2());
    // The second input of an effect with one output is a side chain.
    inputs = effect ? std::min(mainChannels(plugin(), true, isLv2()), outputs) : 0;
    if (outputs == 0 || (effect && inputs == 0))
        throw HostingError("\"" + loaded.name.name + "\" has no audio " + (outputs == 0 ? "output." : "input."));

    // The ports of a bus that is off would be null.
    if (isLv2())
        plugin().enableAllBuses();
    plugin().setPlayHead(this);
    plugin().addListener(this);
}

HostedPlugin::~HostedPlugin()
{
    plugin().removeListener(this);
    plugin().releaseResources();
    plugin().setPlayHead(nullptr);
}

void HostedPlugin::audioProcessorChanged(juce::AudioProcessor*, const ChangeDetails& details)
{
    // Until it is ready, the changes are of our own making.
    if (details.nonParameterStateChanged && isReady())
        stateChanged = true;
}

void HostedPlugin::suspendUnless(const PlayFormat& wanted) noexcept
{
    if (wanted != format)
        ready = false;
}

void HostedPlugin::prepare(const PlayFormat& wanted)
{
    if (isReady())
        return;
    format = wanted;
    fadeStep = static_cast<float>(1.0 / (fadeSeconds * format.sampleRate));
    pluginAudio.setSize(std::max(plugin().getTotalNumInputChannels(), plugin().getTotalNumOutputChannels()),
                        format.blockSamples);

    // An LV2 is rebuilt from its saved state here.
    pluginKnobs.correctAfter(
        [this]
        {
            plugin().releaseResources();
            plugin().setNonRealtime(format.offline);
            plugin().setRateAndBufferSizeDetails(format.sampleRate, format.blockSamples);
            plugin().prepareToPlay(format.sampleRate, format.blockSamples);
        },
        pluginKnobs.correctionsTo([] {}));
    if (isLv2())
        worker = takeLatestLv2Worker();
    warmUp();

    // There is room for the latency to grow by a second while it plays.
    const int longestDelay = std::max(plugin().getLatencySamples(), 0) + juce::roundToInt(format.sampleRate);
    history.setSize(2, kind == PluginKind::effect ? longestDelay + format.blockSamples : 1);
    history.clear();
    historyEnd = 0;
    ready = true;
}

void HostedPlugin::resume() noexcept
{
    pausing = false;
    ready = true;
}

/** An LV2 tells its latency only once it has run, and JUCE's list of VST3 events allocates as it first fills. */
void HostedPlugin::warmUp()
{
    constexpr int events = 512;
    juce::MidiBuffer midi;
    if (loaded.name.format == "VST3")
        for (int event = 0; event < events; ++event)
            midi.addEvent(juce::MidiMessage::noteOff(1, event % 128), 0);
    position = {};
    pluginAudio.setSize(pluginAudio.getNumChannels(), format.blockSamples, false, false, true);
    pluginAudio.clear();
    pluginKnobs.correctAfter([&] { runPlugin(midi, format.offline); }, {});
}

void HostedPlugin::runPlugin(juce::MidiBuffer& midi, bool offline) noexcept
{
    plugin().setNonRealtime(offline);
    plugin().processBlock(pluginAudio, midi);
    if (worker != nullptr)
        worker->endBlock(offline);
}

HostedState HostedPlugin::save()
{
    // The plugin goes on playing, so its state holds modulated values. The own values are saved beside it.
    juce::MemoryBlock pluginState;
    const auto corrections = pluginKnobs.correctionsTo([&] { plugin().getStateInformation(pluginState); });

    juce::MemoryOutputStream stream;
    stream.writeInt(stateTag);
    stream.writeInt(static_cast<int>(corrections.size()));
    for (const auto& correction : corrections)
    {
        stream.writeString(correction.id);
        stream.writeDouble(correction.ownValue);
    }
    stream << pluginState;

    const auto* bytes = static_cast<const std::uint8_t*>(stream.getData());
    return {loaded.name, loaded.location, {bytes, bytes + stream.getDataSize()}};
}

void HostedPlugin::restore(std::span<const std::uint8_t> state)
{
    if (state.empty())
        return;
    juce::MemoryInputStream stream(state.data(), state.size(), false);
    if (stream.readInt() != stateTag)
        throw HostingError("Its saved settings are damaged, or come from a later version of Swarmline.");

    std::vector<KnobInfo> corrections;
    for (int left = stream.readInt(); left > 0 && !stream.isExhausted(); --left)
    {
        auto id = stream.readString().toStdString();
        if (const double value = stream.readDouble(); value >= 0.0 && value <= 1.0)
            corrections.push_back({std::move(id), {}, value});
    }
    const auto pluginState = state.subspan(toSize(stream.getPosition()));
    pluginKnobs.forgetModulation();
    pluginKnobs.correctAfter(
        [&] { plugin().setStateInformation(pluginState.data(), static_cast<int>(pluginState.size())); }, corrections);
}

void HostedPlugin::reset()
{
    pluginKnobs.correctAfter([this] { plugin().reset(); }, {});
    history.clear();
}

void HostedPlugin::skipFades(bool bypassed) noexcept
{
    presence = 1.0F;
    activity = bypassed ? 0.0F : 1.0F;
}

void HostedPlugin::play(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi, HostedSlice slice) noexcept
{
    slice.leaving |= pausing.load();
    position = positionLater(slice.blockPosition, slice.start, format.sampleRate);
    feed(audio, slice);
    pluginKnobs.move(slice.lanes);
    runPlugin(midi, slice.offline);
    pluginKnobs.elapse(slice.samples / format.sampleRate);
    mix(audio, slice);

    historyEnd = (historyEnd + slice.samples) % history.getNumSamples();
    presence = faded(presence, !slice.leaving, fadeStep, slice.samples);
    activity = faded(activity, !slice.bypassed, fadeStep, slice.samples);
    silent = hasFadedOut();
}

void HostedPlugin::feed(const juce::AudioBuffer<float>& audio, const HostedSlice& slice) noexcept
{
    pluginAudio.setSize(pluginAudio.getNumChannels(), slice.samples, false, false, true);
    for (int channel = 0; channel < pluginAudio.getNumChannels(); ++channel)
        std::fill_n(pluginAudio.getWritePointer(channel), slice.samples, 0.0F);

    const int channels = std::min(audio.getNumChannels(), 2);
    if (inputs == 0 || channels == 0)
        return;
    for (int sample = 0; sample < slice.samples; ++sample)
    {
        // The input fades in too, or an effect with latency would pass on its abrupt start after our fade has ended.
        const float gain = slice.leaving ? 1.0F : exact::smoothStep(faded(presence, true, fadeStep, sample));
        const int from = slice.start + sample;
        for (int channel = 0; channel < inputs; ++channel)
            pluginAudio.setSample(channel, sample, gain * sampleFor(channel, inputs, audio, channels, from));
        for (int channel = 0; channel < channels; ++channel)
            history.setSample(channel, (historyEnd + sample) % history.getNumSamples(),
                              gain * finiteOrZero(audio.getSample(channel, from)));
    }
}

void HostedPlugin::mix(juce::AudioBuffer<float>& audio, const HostedSlice& slice) noexcept
{
    const int channels = std::min(audio.getNumChannels(), 2);
    const int historySamples = history.getNumSamples();
    const int delay = std::clamp(plugin().getLatencySamples(), 0, std::max(historySamples - format.blockSamples, 0));

    for (int channel = 0; channel < channels; ++channel)
    {
        auto* const samples = audio.getWritePointer(channel, slice.start);
        for (int sample = 0; sample < slice.samples; ++sample)
        {
            const float present = exact::smoothStep(faded(presence, !slice.leaving, fadeStep, sample));
            const float active = exact::smoothStep(faded(activity, !slice.bypassed, fadeStep, sample));
            const float wet = sampleFor(channel, channels, pluginAudio, outputs, sample);
            if (kind == PluginKind::synth)
            {
                samples[sample] += wet * active * present;
                continue;
            }
            const float late =
                history.getSample(channel, (historyEnd + sample + historySamples - delay) % historySamples);
            samples[sample] = crossfade(finiteOrZero(samples[sample]), crossfade(late, wet, active), present);
        }
    }
}
} // namespace swarmline
