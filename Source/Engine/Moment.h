// A place on a timeline, and a clock that moves along one without drifting.
#pragma once

#include <cmath>
#include <cstdint>

namespace swarmline
{
struct Moment
{
    double seconds = 0.0;
    double beats = 0.0;
    double tempo = 120.0;

    double beatsPerSecond() const noexcept { return tempo / 60.0; }
    double along(bool inBeats) const noexcept { return inBeats ? beats : seconds; }

    /** Another moment at the same tempo. At a steady tempo the result is the same, bit for bit, from wherever it is
        asked: the one term that depends on this moment is rounded far more coarsely than any host's jitter. */
    Moment movedTo(double position, bool inBeats) const noexcept
    {
        const double beatsAtZero = roundedBeats(beats - seconds * beatsPerSecond());
        if (inBeats)
            return {(position - beatsAtZero) / beatsPerSecond(), position, tempo};
        return {position, beatsAtZero + position * beatsPerSecond(), tempo};
    }

    static double roundedBeats(double unrounded) noexcept { return std::floor(unrounded * 256.0 + 0.5) / 256.0; }

    bool operator==(const Moment&) const = default;
};

/** Counts whole samples from the last moment that it was set to, so that rounding never builds up. */
class Stopwatch
{
public:
    Moment now() const noexcept { return after(0); }

    Moment after(int samples) const noexcept
    {
        const double seconds = static_cast<double>(samplesRun + samples) / sampleRate;
        return {start.seconds + seconds, start.beats + seconds * start.beatsPerSecond(), start.tempo};
    }

    void run(int samples) noexcept { samplesRun += samples; }

    void set(const Moment& moment) noexcept
    {
        start = moment;
        samplesRun = 0;
    }

    void setTempo(double tempo) noexcept
    {
        if (tempo != start.tempo)
            set({now().seconds, now().beats, tempo});
    }

    void setSampleRate(double rate) noexcept
    {
        set(now());
        sampleRate = rate;
    }

private:
    Moment start;
    std::int64_t samplesRun = 0;
    double sampleRate = 48000.0;
};

struct Meter
{
    double beatsPerBar = 4.0;
    double barOrigin = 0.0; ///< A beat on which a bar line would fall if the meter had always been this one.

    bool operator==(const Meter&) const = default;
};
} // namespace swarmline
