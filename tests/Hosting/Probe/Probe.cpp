// A VST3 synth whose output is whatever its host has told it, sample by sample.
#include "Commands.h"

#include <juce_audio_processors/juce_audio_processors.h>

#include <atomic>
#include <limits>

namespace swarmline::probe
{
namespace
{
/** Lets a test see whether any code of this binary has run. */
[[maybe_unused]] const bool wireTripped =
    juce::File::getSpecialLocation(juce::File::currentExecutableFile).getSiblingFile("tripwire").deleteFile();

class Probe final : public juce::AudioProcessor, private juce::Timer
{
public:
    Probe()
        : AudioProcessor(BusesProperties()
                             .withOutput("Main", juce::AudioChannelSet::stereo())
                             .withOutput("Unheard", juce::AudioChannelSet::create5point1()))
    {
        // The range is given in full because the shorthand for it brings steps of 0.01.
        const juce::NormalisableRange<float> range{0.0F, 1.0F};
        addParameter(left = new juce::AudioParameterFloat({"left", 1}, "Left", range, leftDefault));
        addParameter(right = new juce::AudioParameterFloat({"right", 1}, "Right", range, rightDefault));
        startTimer(2);
    }

    ~Probe() override { stopTimer(); }

    void processBlock(juce::AudioBuffer<float>& audio, juce::MidiBuffer& midi) override
    {
        auto event = midi.begin();
        for (int sample = 0; sample < audio.getNumSamples(); ++sample)
        {
            for (; event != midi.end() && (*event).samplePosition <= sample; ++event)
                hear((*event).getMessage());
            audio.setSample(0, sample, left->get());
            audio.setSample(1, sample, shownAt(sample));
            for (int channel = 2; channel < audio.getNumChannels(); ++channel)
                audio.setSample(channel, sample, 100.0F);
        }
    }

    void getStateInformation(juce::MemoryBlock& state) override
    {
        juce::MemoryOutputStream stream(state, false);
        stream.writeFloat(left->get());
        stream.writeFloat(right->get());
        stream.writeInt(shown);
    }

    void setStateInformation(const void* data, int size) override
    {
        juce::MemoryInputStream stream(data, static_cast<std::size_t>(size), false);
        *left = stream.readFloat();
        *right = stream.readFloat();
        shown = stream.readInt();
    }

    const juce::String getName() const override { return "Probe"; }
    void prepareToPlay(double, int) override {}
    void releaseResources() override {}
    void reset() override { ++resetCount; }
    double getTailLengthSeconds() const override { return 0.0; }
    bool acceptsMidi() const override { return true; }
    bool producesMidi() const override { return false; }
    bool hasEditor() const override { return false; }
    juce::AudioProcessorEditor* createEditor() override { return nullptr; }
    int getNumPrograms() override { return 1; }
    int getCurrentProgram() override { return 0; }
    void setCurrentProgram(int) override {}
    const juce::String getProgramName(int) override { return "Probe"; }
    void changeProgramName(int, const juce::String&) override {}

private:
    void hear(const juce::MidiMessage& message)
    {
        notes += (message.isNoteOn() ? 1 : 0) - (message.isNoteOff() && notes > 0 ? 1 : 0);
        if (message.isController())
            hearController(message.getControllerNumber(), message.getControllerValue());
        if (!message.isAftertouch())
            return;
        if (message.getNoteNumber() == static_cast<int>(Command::show))
            shown = message.getAfterTouchValue();
        else if (message.getNoteNumber() == static_cast<int>(Command::playRight))
            static_cast<juce::AudioProcessorParameter*>(right)->setValue(
                static_cast<float>(message.getAfterTouchValue()) / 100.0F);
        else
            request = message.getNoteNumber() << 8 | message.getAfterTouchValue();
    }

    void hearController(int number, int value)
    {
        if (number == 99 || number == 101)
            selected = value << 7 | (selected & 127);
        else if (number == 98 || number == 100)
            selected = (selected & ~127) | value;
        else if (number == 6)
            lastSet = static_cast<float>(selected) + static_cast<float>(value) / 128.0F;
        else if (number == 64)
            lastSet = static_cast<float>(value);
    }

    float shownAt(int sample) const
    {
        if (shown == notesHeld)
            return static_cast<float>(notes);
        if (shown == parameterSet)
            return lastSet;
        if (shown == offline)
            return isNonRealtime() ? 1.0F : 0.0F;

        if (shown == resets)
            return static_cast<float>(resetCount);

        if (shown == notFinite)
            return sample % 2 == 0 ? std::numeric_limits<float>::quiet_NaN() : std::numeric_limits<float>::infinity();
        if (shown == rightParameter)
            return right->get();
        const auto position = getPlayHead()->getPosition().orFallback(juce::AudioPlayHead::PositionInfo{});
        return static_cast<float>(position.getPpqPosition().orFallback(0.0) +
                                  sample / getSampleRate() * position.getBpm().orFallback(0.0) / 60.0);
    }

    /** Edits count as a hand's only on the message thread. */
    void timerCallback() override
    {
        const int latest = request.exchange(0);
        const int argument = latest & 0xFF;
        switch (static_cast<Command>(latest >> 8))
        {
            case Command::show:
            case Command::playRight: break;
            case Command::grabLeft:
                left->beginChangeGesture();
                *left = static_cast<float>(argument) / 100.0F;
                break;
            case Command::dropLeft: left->endChangeGesture(); break;
            case Command::turnRight:
                right->beginChangeGesture();
                *right = static_cast<float>(argument) / 100.0F;
                right->endChangeGesture();
                break;
            case Command::setLatency: setLatencySamples(argument); break;
            case Command::loadSample: updateHostDisplay(ChangeDetails().withNonParameterStateChanged(true)); break;
        }
    }

    juce::AudioParameterFloat* left = nullptr;
    juce::AudioParameterFloat* right = nullptr;
    std::atomic<int> shown{rightParameter};
    std::atomic<int> request{0};
    int notes = 0;
    int resetCount = 0;
    int selected = 0;
    float lastSet = 0.0F;
};
} // namespace
} // namespace swarmline::probe

juce::AudioProcessor* JUCE_CALLTYPE createPluginFilter()
{
    return new swarmline::probe::Probe;
}
