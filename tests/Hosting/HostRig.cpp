#include "HostRig.h"

#include "Support/Catch.h"

#include <algorithm>
#include <cmath>

namespace swarmline::test
{
namespace
{
MidiEvent message(int sample, int status, int first, int second)
{
    return {sample,
            3,
            {static_cast<std::uint8_t>(status), static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(second)}};
}
} // namespace

juce::File probeBinary()
{
    return {juce::String::fromUTF8(SWARMLINE_PROBE_BINARY)};
}

juce::File probeBundle()
{
    return probeBinary().getParentDirectory().getParentDirectory().getParentDirectory();
}

std::string pathOf(const juce::File& file)
{
    return file.getFullPathName().toStdString();
}

MidiEvent noteOn(int sample, int note)
{
    return message(sample, 0x90, note, 100);
}

MidiEvent noteOff(int sample, int note)
{
    return message(sample, 0x80, note, 0);
}

MidiEvent command(probe::Command what, int argument)
{
    return message(0, 0xA0, static_cast<int>(what), argument);
}

float peakOf(const std::vector<float>& samples)
{
    float peak = 0.0F;
    for (const float sample : samples)
        peak = std::max(peak, std::abs(sample));
    return peak;
}

HostRig::HostRig(PluginKind kind) : pluginSlot(kind)
{
    preset.patch.structure.lanes[0].used = true;
    preset.patch.structure.lanes[1].used = true;
    pluginSlot.prepare({sampleRate, blockSamples, false});
}

void HostRig::load(const std::string& location)
{
    REQUIRE(pluginSlot.load(location).getErrorMessage().toStdString().empty());
}

KnobInfo HostRig::parameter(const std::string& name) const
{
    const auto parameters = pluginSlot.parameters();
    const auto found = std::ranges::find(parameters, name, &KnobInfo::name);
    INFO(name);
    REQUIRE(found != parameters.end());
    return *found;
}

void HostRig::map(int lane, const std::string& name, double minimum, double maximum)
{
    preset.mappedPlugin = pluginSlot.status().plugin;
    preset.lanes[toSize(lane)].targets.push_back({parameter(name).id, name, minimum, maximum});
    pluginSlot.setMappings(mappingsOf(preset));
}

Stereo HostRig::play(int samples, const std::vector<Step>& steps, const std::vector<MidiEvent>& midi)
{
    Stereo heard;
    for (int start = 0; start < samples; start += blockSamples)
    {
        const int length = std::min(blockSamples, samples - start);
        const auto inBlock = [&](int sample) { return sample >= start && sample < start + length; };
        for (const auto& step : steps)
            if (inBlock(step.sample))
            {
                const LaneValues lanes{{step.first, step.second}, {LaneState::flying, LaneState::flying}};
                pluginSlot.onLine({.sample = step.sample - start, .values = {}, .lanes = lanes});
            }
        std::vector<MidiEvent> events;
        for (const auto& event : midi)
            if (inBlock(event.sample))
                events.push_back({event.sample - start, event.size, event.bytes, event.longData});

        juce::AudioBuffer<float> audio(channels, length);
        for (int channel = 0; channel < channels; ++channel)
            for (int sample = 0; sample < length; ++sample)
                audio.setSample(channel, sample, input ? input(clock + sample) : 0.0F);

        process(audio, events);
        clock += length;

        heard.left.insert(heard.left.end(), audio.getReadPointer(0), audio.getReadPointer(0) + length);
        const auto* last = audio.getReadPointer(channels - 1);
        heard.right.insert(heard.right.end(), last, last + length);
    }
    return heard;
}

void HostRig::process(juce::AudioBuffer<float>& audio, std::span<const MidiEvent> midi)
{
    const double seconds = static_cast<double>(clock) / sampleRate;
    const Block block{.samples = audio.getNumSamples(),
                      .position =
                          HostPosition{.playing = true, .seconds = seconds, .beats = 2.0 * seconds, .tempo = 120.0},
                      .main = {audio.getArrayOfWritePointers(), toSize(audio.getNumChannels())},
                      .bypassed = bypassed};
    pluginSlot.begin(block);
    pluginSlot.end({block, midi, engine});
}

void HostRig::waitUntil(const std::function<bool()>& condition)
{
    constexpr int attempts = 20000;
    bool met = condition();
    for (int attempt = 0; attempt < attempts && !met; ++attempt)
    {
        juce::MessageManager::getInstance()->runDispatchLoopUntil(2);
        met = condition();
    }
    REQUIRE(met);
}

HandEdit HostRig::touch(probe::Command what, int hundredths)
{
    play(1, {}, {command(what, hundredths)});
    waitUntil([this] { return pluginSlot.poll(); });
    const auto edit = pluginSlot.followHands(preset);
    pluginSlot.setMappings(mappingsOf(preset));
    return edit;
}
} // namespace swarmline::test
