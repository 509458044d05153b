#include "App/MidiPorts.h"

#include "Core/Index.h"

#include <algorithm>

namespace swarmline
{
namespace
{
double secondsNow() noexcept
{
    return juce::Time::getMillisecondCounterHiRes() / 1000.0;
}
} // namespace

void MidiPorts::Port::deliver(const juce::MidiMessage& message)
{
    if (!send)
        return;
    listener.follow(MidiEvent::of({message.getRawData(), toSize(message.getRawDataSize())}));
    send(message);
}

void MidiPorts::Port::letGo()
{
    listener.letGo([this](const MidiEvent& event) { send({event.data(), event.size}); });
}

MidiPorts::MidiPorts() : Thread("MIDI output")
{
    startThread(Priority::highest);
}

MidiPorts::~MidiPorts()
{
    stopThread(-1);
    for (auto& port : ports)
        port.letGo();
}

void MidiPorts::connect(Outlet outlet, Send send)
{
    const std::scoped_lock lock(sending);
    auto& port = ports[static_cast<std::size_t>(outlet)];
    port.letGo();
    port.send = std::move(send);
    connected = std::ranges::any_of(ports, [](const Port& each) { return each.send != nullptr; });
    notify();
}

void MidiPorts::handleIncomingMidiMessage(juce::MidiInput* /*source*/, const juce::MidiMessage& message)
{
    const std::scoped_lock lock(receiving);
    incoming.push({secondsNow(), {message.getRawData(), toSize(message.getRawDataSize())}});
}

void MidiPorts::readMidi(juce::MidiBuffer& played, int samples, double sampleRate) noexcept
{
    blockSeconds = secondsNow();
    for (const MidiQueue::Message* message = nullptr;
         samples > 0 && (message = incoming.front()) != nullptr && fits(played, message->bytes.size()); incoming.pop())
    {
        const double sample = samples - (blockSeconds - message->seconds) * sampleRate;
        played.addEvent(message->bytes.data(), static_cast<int>(message->bytes.size()),
                        static_cast<int>(std::clamp(sample, 0.0, samples - 1.0)));
    }
}

void MidiPorts::writeMidi(const juce::MidiBuffer& sent, int /*samples*/, double sampleRate) noexcept
{
    if (connected)
        for (const auto event : sent)
            outgoing.push({blockSeconds + event.samplePosition / sampleRate, {event.data, toSize(event.numBytes)}});
}

void MidiPorts::run()
{
    while (!threadShouldExit())
    {
        const auto* message = outgoing.front();
        if (message == nullptr || message->seconds > secondsNow())
        {
            // Waking a thread is not safe on the audio thread, so the queue is polled.
            wait(connected || message != nullptr ? 1 : -1);
            continue;
        }
        const juce::MidiMessage due(message->bytes.data(), static_cast<int>(message->bytes.size()));
        outgoing.pop();

        const std::scoped_lock lock(sending);
        for (auto& port : ports)
            port.deliver(due);
    }
}
} // namespace swarmline
