// A new flight, drawn at random from the settings that are known to play well.
#pragma once

#include "Patch/Preset.h"

namespace swarmline
{
/** Keeps the clock mode, the sync and the routing, as keepRouting() does. The same seed gives the same surprise: pass
    freshSeed(). It is quick enough for the message thread. */
Preset surprise(const Preset& current, const Seed& seed);
} // namespace swarmline
