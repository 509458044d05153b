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
        const int sent = controller.bytes[1];
        if (sent == midi::resetControllers)
            *this = {};
        else if (midi::selectsParameter(sent))
        {
            registered = sent >= midi::rpnLsb;
            (midi::selectsMsb(sent) ? msb : lsb) = controller.bytes[2];
        }
    }

    int number() const noexcept { return msb << 7 | lsb; }
    bool isNull() const noexcept { return number() == midi::top14; }
    bool isRpn(int parameter) const noexcept { return registered && number() == parameter; }
    bool isNrpn(int parameter) const noexcept { return !registered && number() == parameter; }
};
} // namespace swarmline
