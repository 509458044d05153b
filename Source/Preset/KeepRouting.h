// Browsing flights without disturbing where the lanes go.
#pragma once

#include "Patch/Preset.h"

namespace swarmline
{
/** The incoming preset's flight and clock on the current preset's lanes.

    Lanes keep their slot, name, colour, mute, range, rest value and every target; the voices, learned
    controllers, mapped plugin and MIDI budget stay too. The nth lane shown takes the source and the rest of the shaping
    of the incoming nth, and lanes beyond those read further dimensions of the new flight. */
Preset keepRouting(const Preset& current, const Preset& incoming);
} // namespace swarmline
