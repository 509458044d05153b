// The app's driver, with stand-ins for an audio device and a MIDI port.
#pragma once

#include "App/Driver.h"
#include "App/MidiPorts.h"
#include "Plugin/Processor.h"
#include "Support/Catch.h"
#include "Support/Program.h"

#include <mutex>

namespace swarmline::test
{
/** Announces blocks of 256 samples. The test makes the callbacks. */
struct FakeDevice final : juce::AudioIODevice
{
    FakeDevice() : AudioIODevice("Fake", "Fake") {}

    juce::StringArray getOutputChannelNames() override { return {}; }
    juce::StringArray getInputChannelNames() override { return {}; }
    juce::Array<double> getAvailableSampleRates() override { return {}; }
    juce::Array<int> getAvailableBufferSizes() override { return {}; }
    int getDefaultBufferSize() override { return 256; }
    juce::String open(const juce::BigInteger&, const juce::BigInteger&, double, int) override { return {}; }
    void close() override {}
    bool isOpen() override { return true; }
    void start(juce::AudioIODeviceCallback*) override {}
    void stop() override {}
    bool isPlaying() override { return true; }
    juce::String getLastError() override { return {}; }
    int getCurrentBufferSizeSamples() override { return 256; }
    double getCurrentSampleRate() override { return rate; }
    int getCurrentBitDepth() override { return 32; }
    juce::BigInteger getActiveOutputChannels() const override { return {}; }
    juce::BigInteger getActiveInputChannels() const override { return {}; }
    int getOutputLatencyInSamples() override { return 0; }
    int getInputLatencyInSamples() override { return 0; }

    double rate = 44100.0;
};

/** In place of a system port. */
class FakePort
{
public:
    MidiPorts::Send send()
    {
        return [this](const juce::MidiMessage& message)
        {
            const std::scoped_lock lock(mutex);
            heard.add(juce::String::toHexString(message.getRawData(), message.getRawDataSize()));
        };
    }

    int count(const juce::String& start) const
    {
        const std::scoped_lock lock(mutex);
        return static_cast<int>(
            std::count_if(heard.begin(), heard.end(), [&](const auto& each) { return each.startsWith(start); }));
    }

private:
    mutable std::mutex mutex;
    juce::StringArray heard;
};

struct DriverRig
{
    juce::ScopedJuceInitialiser_GUI juce;
    FakePort port;
    Processor processor{Variant::instrument};
    AppPlayhead transport;
    MidiPorts ports;
    FakeDevice device;
    std::optional<Driver> driver;

    explicit DriverRig(int patienceMilliseconds = 600000)
    {
        processor.enableAllBuses();
        ports.connect(MidiPorts::Outlet::chosen, port.send());
        driver.emplace(processor, transport, ports, patienceMilliseconds);
    }

    void call(juce::AudioBuffer<float>& outputs)
    {
        driver->audioDeviceIOCallbackWithContext(nullptr, 0, outputs.getArrayOfWritePointers(),
                                                 outputs.getNumChannels(), outputs.getNumSamples(), {});
    }

    bool keepsMoving() const
    {
        const int before = port.count("b0 4a");
        return eventually([&] { return port.count("b0 4a") > before + 5; });
    }
};
} // namespace swarmline::test
