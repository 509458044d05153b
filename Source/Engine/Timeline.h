// What all the scenes that are being flown have in common: the time, and what has been heard.
#pragma once

#include "Engine/Recorder.h"
#include "Engine/Transport.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
/** Between lines while a lane hurries: at the usual Jump Glide, a CC then moves by a step or two at a time. */
inline constexpr double touchUpSeconds = 0.003;

struct Timeline
{
    /** What is due this little after a sample is due on it: the difference is rounding. */
    static constexpr double slackSamples = 1.0e-3;

    void setSampleRate(double rate) noexcept
    {
        sampleRate = rate;
        transport.setSampleRate(rate);
        realTime.setSampleRate(rate);
    }

    /** Returns whether it has come to the wrap of the host's loop, and gone back to its start. */
    bool run(int samples) noexcept
    {
        const bool wraps = transport.samplesUntilWrap() == samples;
        transport.run(samples);
        realTime.run(samples);
        barsHeard += samples / sampleRate * song().tempo / 60.0 / transport.meter().beatsPerBar;
        if (wraps)
            transport.wrap();
        return wraps;
    }

    Moment song() const noexcept { return transport.clock().now(); }
    double realSeconds() const noexcept { return realTime.now().seconds; }

    /** Until the first sample at or after so long from now. */
    double samplesInSeconds(double seconds) const noexcept
    {
        return std::max(std::ceil(seconds * sampleRate - slackSamples), 0.0);
    }
    double samplesInBeats(double beats) const noexcept { return samplesInSeconds(beats * 60.0 / song().tempo); }

    double sampleRate = 48000.0;
    Transport transport;
    Stopwatch realTime; ///< It never jumps.
    double barsHeard = 0.0;
    Recorder history;
};
} // namespace swarmline
