// How a lane's value travels from one line to the next, for outputs that need it at every sample.
#pragma once

#include "Core/ExactMath.h"
#include "Engine/Block.h"

#include <algorithm>

namespace swarmline
{

/** It ramps to each line's value, and arrives on the last sample before the next line. It steps on the line's own
    sample instead, as a sample-and-hold does, if the lane has steps or the lines are slow, unless it is smoothed.
    A pulse always rises in one step. */
struct LaneRamp
{
    /** Lines that are further apart than this are held. */
    static constexpr double longestRampSeconds = 0.05;

    bool started = false; ///< Until it is, the next line is a step.
    float from = 0.0F;
    float to = 0.0F;
    int length = 0;
    int done = 0;

    void aim(float target, const Gait& gait, const Line& line, double sampleRate) noexcept
    {
        if (started && !line.onGrid && !line.afterJump && target == to)
            return; // the extra line is for another lane

        from = value();
        to = target;
        const bool attack = gait.risesAtOnce && to > from;
        const bool held = !gait.smoothed && (line.lengthSeconds > longestRampSeconds || gait.stepped || attack);

        // Lines fall on whole samples, so a gap can be a fraction shorter than lengthSeconds. The margin keeps a gap
        // that is a whole number of samples from being rounded down.
        const auto lineSamples = static_cast<int>(std::clamp(line.lengthSeconds * sampleRate + 1.0e-6, 0.0, 1.0e9));
        length = held || line.afterJump || !started ? 0 : lineSamples;
        done = 0;
        started = true;
    }

    void advance(int samples) noexcept { done += std::min(samples, length - done); }
    float value() const noexcept { return done < length ? along(done) : to; }

    /** So many samples after its line, up to `length`. */
    float along(int samples) const noexcept
    {
        return exact::lerp(from, to, static_cast<float>(samples) / static_cast<float>(length));
    }
};

} // namespace swarmline
