// The lanes and the soloists' strays at any sample, between one line and the next.
#pragma once

#include "Outputs/LaneRamp.h"

namespace swarmline
{

class RampedLanes
{
public:
    /** The line falls on the present sample. */
    void aim(const Line& line, double sampleRate) noexcept;
    void advance(int samples) noexcept { samplesBehind += samples; }

    /** Ends every ramp, and makes the next line a step. */
    void reset() noexcept;

    /** Only its values, states, soloists, strays and captures are set. */
    const LaneValues& now() noexcept;

private:
    static constexpr std::array axes{&Stray::pitch, &Stray::pan, &Stray::level};

    void catchUp() noexcept;
    void aimCaptures(const Line& line, double sampleRate) noexcept;
    CaptureMix presentCaptures() const noexcept;

    /** The lanes', and then each soloist's axes. */
    std::array<LaneRamp, maxLanes + maxSoloists * axes.size()> ramps{};
    LaneRamp towardCaptures; ///< From 0 at the first of these to 1 at the second.
    std::array<CaptureMix, 2> captures{};
    int samplesBehind = 0;
    LaneValues present;
};

} // namespace swarmline
