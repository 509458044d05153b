// The parameter that data entry on a channel is meant for.
#pragma once

#include "Midi/MidiMessages.h"

namespace swarmline
{
/** It starts as MIDI's null. */
struct ParameterSelection
{
    bool registered = true;
    int msb = midi::top7;
    int lsb = midi::top7;

    /** Takes any controller that the channel's receiver hears. */
    void follow(const MidiEvent& controller) noexcept
    {
        const int number = controller.bytes[1];
        if (number == midi::resetControllers)
            *this = {};
        else if (midi::selectsParameter(number))
        {
            registered = number >= midi::rpnLsb;
            (midi::selectsMsb(number) ? msb : lsb) = controller.bytes[2];
        }
    }

    bool isRpn(int number) const noexcept { return registered && (msb << 7 | lsb) == number; }
    bool isNrpn(int number) const noexcept { return !registered && (msb << 7 | lsb) == number; }
};
} // namespace swarmline
