#include "Sound/RampedLanes.h"

#include "Lanes/CaptureMixer.h"

#include <span>

namespace swarmline
{

namespace
{
/** A gnat flies on however slow the lines are. */
constexpr Gait flown{.smoothed = true};
} // namespace

void RampedLanes::aim(const Line& line, double sampleRate) noexcept
{
    catchUp();
    for (std::size_t slot = 0; slot < maxLanes; ++slot)
    {
        // A lane that has just come into use has no earlier value to ramp from.
        if (present.states[slot] == LaneState::unused)
            ramps[slot].started = false;
        ramps[slot].aim(line.lanes.values[slot], line.lanes.gaits[slot], line, sampleRate);
    }

    std::size_t next = maxLanes;
    for (const auto& stray : line.lanes.strays)
        for (const auto axis : axes)
            ramps[next++].aim(stray.*axis, flown, line, sampleRate);

    aimCaptures(line, sampleRate);
    present.states = line.lanes.states;
    present.soloists = line.lanes.soloists;
}

void RampedLanes::aimCaptures(const Line& line, double sampleRate) noexcept
{
    if (towardCaptures.started && line.lanes.captures == captures[1] && !line.afterJump)
        return;
    captures = {presentCaptures(), line.lanes.captures};
    towardCaptures = {.started = towardCaptures.started};
    towardCaptures.aim(1.0F, flown, line, sampleRate);
}

CaptureMix RampedLanes::presentCaptures() const noexcept
{
    auto mix = captures[1];
    if (towardCaptures.done < towardCaptures.length)
        leanBack(mix, captures[0], 1.0F - towardCaptures.value());
    return mix;
}

void RampedLanes::reset() noexcept
{
    towardCaptures = {};
    for (auto& ramp : ramps)
    {
        ramp.done = ramp.length;
        ramp.started = false;
    }
}

const LaneValues& RampedLanes::now() noexcept
{
    catchUp();
    std::size_t next = 0;
    for (auto& value : present.values)
        value = ramps[next++].value();
    for (auto& stray : present.strays)
        for (const auto axis : axes)
            stray.*axis = ramps[next++].value();
    present.captures = presentCaptures();
    return present;
}

void RampedLanes::catchUp() noexcept
{
    for (auto& ramp : ramps)
        ramp.advance(samplesBehind);
    towardCaptures.advance(samplesBehind);
    samplesBehind = 0;
}

} // namespace swarmline
