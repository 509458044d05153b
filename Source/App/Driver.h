// Calls the processor: from the audio device while there is one, and from a clock of its own while there is not.
#pragma once

#include "App/AppPlayhead.h"
#include "App/ClockSender.h"
#include "App/MidiLink.h"
#include "App/PerformanceRecorder.h"
#include "Midi/EchoGuard.h"

#include <juce_audio_devices/juce_audio_devices.h>
#include <juce_audio_processors/juce_audio_processors.h>

#include <atomic>
#include <span>

namespace swarmline
{
/** It runs from construction. The processor's output channels go to the device's in order. A device that is also a
    MidiLink carries MIDI too, on the same samples as its audio. */
class Driver final : public juce::AudioIODeviceCallback, private juce::Thread
{
public:
    /** A device that is unplugged may just stop calling. After this long the own clock stands in for it. */
    Driver(juce::AudioProcessor& processorToCall, AppPlayhead& timeline, MidiLink& systemPorts,
           int patienceMilliseconds = 2000);
    ~Driver() override;

    void audioDeviceAboutToStart(juce::AudioIODevice* device) override;
    void audioDeviceStopped() override;
    void audioDeviceIOCallbackWithContext(const float* const* inputs, int inputCount, float* const* outputs,
                                          int outputCount, int samples,
                                          const juce::AudioIODeviceCallbackContext& context) override;

    /** Any thread. Whether what is sent is coming back, in which case it is not played. */
    bool hearsEcho() const noexcept { return echoHeard; }

    /** Any thread. True once after an echo has been found or lost: the processor may have taken it for the player. */
    bool takeEchoChange() noexcept { return echoChanged.exchange(false); }

    /** Who would notice if the own clock were coarse. Each of its blocks wakes a thread, which costs more than the
     * block. */
    enum class Audience
    {
        nobody,
        screen,
        instruments ///< Over MIDI or OSC.
    };

    /** Any thread. */
    void setAudience(Audience newAudience) noexcept { audience = newAudience; }

    PerformanceRecorder& recorder() noexcept { return performanceRecorder; }

private:
    /** For a device, or for none. */
    void restart(juce::AudioIODevice* device);
    void run() override;
    void process(std::span<float* const> outputs, int samples, MidiLink* link) noexcept;
    void dropEchoes(int samples) noexcept;
    void processInSlices(std::span<float* const> outputs, int samples) noexcept;

    juce::AudioProcessor& processor;
    AppPlayhead& transport;
    MidiLink& ports;
    const int patience;
    MidiLink* deviceLink = nullptr;
    std::atomic<Audience> audience{Audience::instruments};
    std::atomic<bool> deviceHasCalled{false};
    std::atomic<bool> processing{false}; ///< Keeps the device and the own clock apart, without either waiting.

    EchoGuard echoGuard{static_cast<std::uint32_t>(juce::Random().nextInt())};
    std::atomic<bool> echoHeard{false};
    std::atomic<bool> echoChanged{false};

    ClockSender clockSender;
    PerformanceRecorder performanceRecorder;

    double rate = 48000.0; ///< The own clock keeps that of the last device, so that a recording does.
    juce::AudioBuffer<float> audio;
    juce::MidiBuffer arrived;
    juce::MidiBuffer played;
    juce::MidiBuffer slice;
    juce::MidiBuffer admitted; ///< Of the slice.
    juce::MidiBuffer sent;
};
} // namespace swarmline
