#include "Plugin/App/Driver.h"

#include "Core/Index.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr double ownSampleRate = 48000.0;
constexpr int ownBlockSamples = 192;

/** After a longer stall, such as the machine's sleep, the clock goes on from now instead of racing to catch up. */
constexpr double longestStallMilliseconds = 250.0;
} // namespace

Driver::Driver(juce::AudioProcessor& processorToCall, Transport& timeline, MidiLink& systemPorts)
    : Thread("Swarmline clock"), processor(processorToCall), transport(timeline), ports(systemPorts)
{
    // Twice what can be played, to leave room for what the processor adds.
    for (auto* buffer : {&played, &slice, &sent})
        buffer->ensureSize(2 * MidiLink::bufferBytes);
    processor.setPlayHead(&transport);
    startOwnClock();
}

Driver::~Driver()
{
    stopThread(-1);
    processor.releaseResources();
    processor.setPlayHead(nullptr);
}

void Driver::audioDeviceAboutToStart(juce::AudioIODevice* device)
{
    stopThread(-1);
    deviceLink = dynamic_cast<MidiLink*>(device);
    prepare(device->getCurrentSampleRate(), device->getCurrentBufferSizeSamples());
}

void Driver::audioDeviceStopped()
{
    if (!isThreadRunning())
        startOwnClock();
}

void Driver::audioDeviceIOCallbackWithContext(const float* const* /*inputs*/, int /*inputCount*/, float* const* outputs,
                                              int outputCount, int samples,
                                              const juce::AudioIODeviceCallbackContext& /*context*/)
{
    process({outputs, toSize(outputCount)}, samples);
}

void Driver::startOwnClock()
{
    deviceLink = nullptr;
    prepare(ownSampleRate, ownBlockSamples);
    startThread(Priority::highest);
}

void Driver::prepare(double sampleRate, int blockSamples)
{
    rate = sampleRate > 0.0 ? sampleRate : ownSampleRate;
    audio.setSize(processor.getTotalNumOutputChannels(), std::max(blockSamples, ownBlockSamples));
    processor.setRateAndBufferSizeDetails(rate, audio.getNumSamples());
    processor.prepareToPlay(rate, audio.getNumSamples());
}

void Driver::run()
{
    double due = juce::Time::getMillisecondCounterHiRes();
    while (!threadShouldExit())
    {
        const double now = juce::Time::getMillisecondCounterHiRes();
        if (now < due)
        {
            wait(static_cast<int>(due - now) + 1);
            continue;
        }
        due = (now - due > longestStallMilliseconds ? now : due) + 1000.0 * ownBlockSamples / ownSampleRate;
        process({}, ownBlockSamples);
    }
}

void Driver::process(std::span<float* const> outputs, int samples) noexcept
{
    played.clear();
    sent.clear();
    ports.readMidi(played, samples, rate);
    if (deviceLink != nullptr)
        deviceLink->readMidi(played, samples, rate);

    // A device may bring a longer block than it announced.
    for (int start = 0; start < samples; start += audio.getNumSamples())
    {
        const int length = std::min(samples - start, audio.getNumSamples());
        juce::AudioBuffer<float> block(audio.getArrayOfWritePointers(), audio.getNumChannels(), length);
        slice.clear();
        slice.addEvents(played, start, length, -start);

        transport.beginBlock(slice, length, rate);
        processor.processBlock(block, slice);

        sent.addEvents(slice, 0, -1, start);
        for (int channel = 0; channel < std::ssize(outputs); ++channel)
        {
            float* const output = outputs[toSize(channel)];
            if (output != nullptr && channel < block.getNumChannels())
                std::copy_n(block.getReadPointer(channel), length, output + start);
            else if (output != nullptr)
                std::fill_n(output + start, length, 0.0F);
        }
    }

    ports.writeMidi(sent, samples, rate);
    if (deviceLink != nullptr)
        deviceLink->writeMidi(sent, samples, rate);
}
} // namespace swarmline
