// What the app has left going on whatever listens to a MIDI port.
#pragma once

#include "App/ClockMessages.h"
#include "Midi/SoundingNotes.h"

#include <utility>

namespace swarmline
{
class PortListener
{
public:
    /** Takes each message that is sent. */
    void follow(const MidiEvent& event) noexcept
    {
        sounding.follow(event);
        const int status = event.bytes[0];
        isRunning =
            status == midiClock::start || status == midiClock::resume || (isRunning && status != midiClock::stop);
    }

    /** Sends what ends its notes and pedals, and stops its sequencer. */
    void letGo(const auto& send)
    {
        sounding.letGo(send);
        if (std::exchange(isRunning, false))
            send(MidiEvent{0, 1, {midiClock::stop}});
    }

private:
    SoundingNotes sounding;
    bool isRunning = false;
};
} // namespace swarmline
