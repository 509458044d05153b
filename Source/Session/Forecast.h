// The lines that are yet to come, flown ahead of time by an engine of its own.
#pragma once

#include "Engine/Bounce.h"
#include "Session/Monitor.h"

#include <vector>

namespace swarmline
{
/** It hears no live input. One thread at a time may use it, and never the audio thread. */
class Forecast
{
public:
    /** `startTime` is the moment of the timeline's start, on the monitor's scale. */
    Forecast(const Patch& patch, const BounceSettings& timeline, double startTime);

    /** The lines from where the last call ended up to this time, or a little beyond. */
    std::vector<SeenLine> flyUntil(double time);

private:
    class Collector;

    Bounce bounce;
    Collector& collector;
};
} // namespace swarmline
