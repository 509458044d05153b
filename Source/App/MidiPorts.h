// Joins the audio callback to the system's MIDI ports, whose calls may allocate and block.
#pragma once

#include "App/MidiLink.h"
#include "App/MidiQueue.h"
#include "App/PortListener.h"

#include <juce_audio_devices/juce_audio_devices.h>

#include <array>
#include <atomic>
#include <functional>
#include <mutex>

namespace swarmline
{
/** Input is played one block late and output is sent from a thread of its own, so that both keep their spacing. */
class MidiPorts final : public MidiLink, public juce::MidiInputCallback, private juce::Thread
{
public:
    using Send = std::function<void(const juce::MidiMessage&)>;

    enum class Outlet
    {
        chosen,
        virtualPort
    };

    MidiPorts();
    ~MidiPorts() override;

    /** Message thread. Empty for none. Notes and pedals that are down on the port that was there are let go,
        and a sequencer that was started there is stopped. */
    void connect(Outlet outlet, Send send);
    bool isConnected() const noexcept { return connected; }

    /** Any thread but the audio thread. */
    void handleIncomingMidiMessage(juce::MidiInput* source, const juce::MidiMessage& message) override;

    void readMidi(juce::MidiBuffer& played, int samples, double sampleRate) noexcept override;
    void writeMidi(const juce::MidiBuffer& sent, int samples, double sampleRate) noexcept override;

private:
    struct Port
    {
        Send send;
        PortListener listener;
        bool isRunning = false; ///< It has been sent Start or Continue, and no Stop since.

        void deliver(const juce::MidiMessage& message);
        void letGo();
    };

    void run() override;

    std::mutex receiving; ///< Each input may have a thread of its own.
    MidiQueue incoming;
    double blockSeconds = 0.0;

    MidiQueue outgoing;
    std::atomic<bool> connected{false};
    std::mutex sending;
    std::array<Port, 2> ports;
};
} // namespace swarmline
