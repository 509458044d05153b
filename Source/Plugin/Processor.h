// The plugin as a host sees it: a session, wired to the buses of one variant.
#pragma once

#include "Plugin/Buses.h"
#include "Plugin/MidiBridge.h"
#include "Session/Session.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <limits>

namespace swarmline
{
/** Whether the host is offered the CV outputs, which it may then enable. */
enum class CvBuses
{
    offered,
    omitted
};

class Processor final : public juce::AudioProcessor
{
public:
    explicit Processor(Variant variant, CvBuses cvBuses = CvBuses::offered);

    Session& session() noexcept { return instance; }

    const juce::String getName() const override;
    bool acceptsMidi() const override { return true; }
    bool producesMidi() const override { return true; }
    bool supportsMPE() const override { return true; }
    bool isMidiEffect() const override { return instance.variant == Variant::midi; }
    juce::AudioProcessorParameter* getBypassParameter() const override { return &instance.bank.bypass(); }

    /** The lanes move with no input, and a host may stop calling a plugin whose tail has ended. */
    double getTailLengthSeconds() const override { return std::numeric_limits<double>::infinity(); }

    void prepareToPlay(double sampleRate, int blockSamples) override;
    void releaseResources() override {}
    void reset() override;

    using AudioProcessor::processBlock;
    using AudioProcessor::processBlockBypassed;
    void processBlock(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi) override;
    void processBlockBypassed(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi) override;

    bool hasEditor() const override { return true; }
    juce::AudioProcessorEditor* createEditor() override;

    // Presets are files, not programs, but some hosts need there to be one program. A VST3 hears a program change
    // only by way of its programs, so there they are the scenes.
    int getNumPrograms() override;
    int getCurrentProgram() override;
    void setCurrentProgram(int index) override;
    const juce::String getProgramName(int index) override;
    void changeProgramName(int /*index*/, const juce::String& /*name*/) override {}

    void getStateInformation(juce::MemoryBlock& state) override;
    void setStateInformation(const void* state, int bytes) override;

private:
    static BusesProperties busesOf(Variant variant, CvBuses cvBuses);
    bool isBusesLayoutSupported(const BusesLayout& layout) const override;

    void process(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi, bool bypassed) noexcept;

    Session instance;
    ChannelMap channels;

    MidiBridge midiBridge;
};
} // namespace swarmline
