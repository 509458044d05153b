// Calls the processor: from the audio device while there is one, and from a clock of its own while there is not.
#pragma once

#include "Plugin/App/MidiLink.h"
#include "Plugin/App/Transport.h"

#include <juce_audio_devices/juce_audio_devices.h>
#include <juce_audio_processors/juce_audio_processors.h>

#include <span>

namespace swarmline
{
/** It runs from construction. The processor's output channels go to the device's in order. A device that is also a
    MidiLink carries MIDI too, on the same samples as its audio. */
class Driver final : public juce::AudioIODeviceCallback, private juce::Thread
{
public:
    Driver(juce::AudioProcessor& processorToCall, Transport& timeline, MidiLink& systemPorts);
    ~Driver() override;

    void audioDeviceAboutToStart(juce::AudioIODevice* device) override;
    void audioDeviceStopped() override;
    void audioDeviceIOCallbackWithContext(const float* const* inputs, int inputCount, float* const* outputs,
                                          int outputCount, int samples,
                                          const juce::AudioIODeviceCallbackContext& context) override;

private:
    void startOwnClock();
    void prepare(double sampleRate, int blockSamples);
    void run() override;
    void process(std::span<float* const> outputs, int samples) noexcept;

    juce::AudioProcessor& processor;
    Transport& transport;
    MidiLink& ports;
    MidiLink* deviceLink = nullptr;

    double rate = 0.0;
    juce::AudioBuffer<float> audio;
    juce::MidiBuffer played;
    juce::MidiBuffer slice;
    juce::MidiBuffer sent;
};
} // namespace swarmline
