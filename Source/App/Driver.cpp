#include "App/Driver.h"

#include "Core/Index.h"

#include <algorithm>

namespace swarmline
{
namespace
{
constexpr int shortestOwnBlock = 192;

int ownBlockSamples(Driver::Audience audience, double rate) noexcept
{
    if (audience == Driver::Audience::instruments)
        return shortestOwnBlock;
    return juce::roundToInt(rate / (audience == Driver::Audience::screen ? 60.0 : 12.0));
}

/** After a longer stall, such as the machine's sleep, the clock goes on from now instead of racing to catch up. */
constexpr double longestStallMilliseconds = 250.0;

MidiEvent eventOf(const juce::MidiMessageMetadata& message) noexcept
{
    return MidiEvent::of({message.data, toSize(message.numBytes)});
}

auto addingAtEnd(juce::MidiBuffer& buffer, int samples) noexcept
{
    return [&buffer, samples](const MidiEvent& event)
    { buffer.addEvent(event.data(), event.size, std::max(samples - 1, 0)); };
}
} // namespace

Driver::Driver(juce::AudioProcessor& processorToCall, AppPlayhead& timeline, MidiLink& systemPorts,
               int patienceMilliseconds)
    : Thread("Swarmline clock"), processor(processorToCall), transport(timeline), ports(systemPorts),
      patience(patienceMilliseconds)
{
    // Twice what can be played, to leave room for what the processor adds.
    for (auto* buffer : {&arrived, &played, &slice, &admitted, &sent})
        buffer->ensureSize(2 * MidiLink::bufferBytes);
    processor.setPlayHead(&transport);
    restart(nullptr);
}

Driver::~Driver()
{
    stopThread(-1);
    processor.releaseResources();
    processor.setPlayHead(nullptr);
}

void Driver::audioDeviceAboutToStart(juce::AudioIODevice* device)
{
    restart(device);
}

void Driver::audioDeviceStopped()
{
    restart(nullptr);
}

void Driver::audioDeviceIOCallbackWithContext(const float* const* /*inputs*/, int /*inputCount*/, float* const* outputs,
                                              int outputCount, int samples,
                                              const juce::AudioIODeviceCallbackContext& /*context*/)
{
    const std::span channels(outputs, toSize(outputCount));
    for (float* const channel : channels)
        if (channel != nullptr)
            std::fill_n(channel, samples, 0.0F);
    deviceHasCalled = true;
    process(channels, samples, deviceLink);
}

void Driver::restart(juce::AudioIODevice* device)
{
    stopThread(-1);
    const bool present = device != nullptr && device->getCurrentSampleRate() > 0.0;
    deviceLink = dynamic_cast<MidiLink*>(device);
    deviceHasCalled = present;
    rate = present ? device->getCurrentSampleRate() : rate;

    const int blockSamples = std::max(present ? device->getCurrentBufferSizeSamples() : 0, shortestOwnBlock);
    audio.setSize(processor.getTotalNumOutputChannels(), blockSamples);
    processor.setRateAndBufferSizeDetails(rate, blockSamples);
    processor.prepareToPlay(rate, blockSamples);
    startThread(Priority::highest);
}

void Driver::run()
{
    double due = juce::Time::getMillisecondCounterHiRes();
    while (!threadShouldExit())
    {
        const double now = juce::Time::getMillisecondCounterHiRes();
        if (deviceHasCalled.exchange(false))
            due = now + patience;
        if (now < due)
            wait(static_cast<int>(due - now) + 1);
        else
        {
            const int samples = ownBlockSamples(audience, rate);
            due = (now - due > longestStallMilliseconds ? now : due) + 1000.0 * samples / rate;
            process({}, samples, nullptr);
        }
    }
}

void Driver::process(std::span<float* const> outputs, int samples, MidiLink* link) noexcept
{
    if (processing.exchange(true))
        return;
    arrived.clear();
    ports.readMidi(arrived, samples, rate);
    if (link != nullptr)
        link->readMidi(arrived, samples, rate);

    dropEchoes(samples);
    processInSlices(outputs, samples);
    echoGuard.probe(addingAtEnd(sent, samples));

    ports.writeMidi(sent, samples, rate);
    if (link != nullptr)
        link->writeMidi(sent, samples, rate);
    processing = false;
}

void Driver::dropEchoes(int samples) noexcept
{
    echoGuard.beginBlock(samples, rate);
    played.clear();
    for (const auto message : arrived)
        if (echoGuard.admitsIn(eventOf(message)))
            played.addEvent(message.data, message.numBytes, message.samplePosition);

    if (echoGuard.recover(addingAtEnd(played, samples)))
    {
        echoHeard = echoGuard.hearsEcho();
        echoChanged = true;
    }
}

void Driver::processInSlices(std::span<float* const> outputs, int samples) noexcept
{
    // A device may bring a longer block than it announced.
    sent.clear();
    for (int start = 0; start < samples; start += audio.getNumSamples())
    {
        const int length = std::min(samples - start, audio.getNumSamples());
        juce::AudioBuffer<float> block(audio.getArrayOfWritePointers(), audio.getNumChannels(), length);
        slice.clear();
        slice.addEvents(played, start, length, -start);

        // A recording starts on a bar line, so that it drops onto a DAW's grid.
        const bool startsRecording = performanceRecorder.beginBlock();
        if (startsRecording && !transport.followsClock)
            transport.playing = true;
        transport.beginBlock(slice, length, rate);
        if (startsRecording)
            performanceRecorder.leadIn(transport.secondsIntoBar());
        processor.processBlock(block, slice);

        // Our own clock takes the place of any that comes in, and so its echo cannot go round.
        const bool leads = transport.sendsClock && !transport.followsClock;
        clockSender.process(leads, *transport.getPosition(), length, rate, sent, start);
        admitted.clear();
        for (const auto message : slice)
            if (!(leads && ClockSender::isClock(message)) && echoGuard.admitsOut(eventOf(message)))
                admitted.addEvent(message.data, message.numBytes, message.samplePosition);
        sent.addEvents(admitted, 0, -1, start);
        performanceRecorder.capture(block, admitted, rate);

        for (int channel = 0; channel < std::min(static_cast<int>(outputs.size()), block.getNumChannels()); ++channel)
            if (float* const output = outputs[toSize(channel)])
                std::copy_n(block.getReadPointer(channel), length, output + start);
    }
}
} // namespace swarmline
