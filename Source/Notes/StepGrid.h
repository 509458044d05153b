// Where the steps of the notes fall among the beats.
#pragma once

#include <cmath>
#include <cstdint>

namespace swarmline
{

/** Two moments this near are the same: the difference is rounding. */
inline constexpr double sameBeats = 1.0e-6;

/** A place in the music, which is all that a part knows of time. */
struct Step
{
    static constexpr int ticksPerBeat = 48;

    double beats = 0.0;
    int tick = 0;          ///< In its bar, as if there were no swing.
    std::int64_t turn = 0; ///< How many times the loop has come round.
};

/** Steps are counted from a bar line, and afresh each time that a loop comes round. */
struct StepGrid
{
    double stepBeats = 0.5;
    double swing = 0.5;
    double origin = 0.0;
    double beatsPerBar = 4.0;
    double loopBeats = 0.0; ///< 0 for no loop.

    Step firstAfter(double beats) const noexcept
    {
        const double start = startOfTurn(beats);
        const double pairs = (beats + sameBeats - start) / (2.0 * stepBeats);
        const double pair = std::floor(pairs);
        const bool isSecond = pairs - pair < swing;
        const double swung = 2.0 * stepBeats * (pair + (isSecond ? swing : 1.0));
        if (loopBeats > 0.0 && swung > loopBeats - sameBeats)
            return at(start + loopBeats);

        auto step = at(start + 2.0 * stepBeats * (pair + (isSecond ? 0.5 : 1.0)));
        step.beats = start + swung;
        return step;
    }

    /** For a moment that need not be on the grid. */
    Step at(double beats) const noexcept
    {
        const double start = startOfTurn(beats);
        const double bars = (beats + sameBeats - start) / beatsPerBar;
        const double inBar = (bars - std::floor(bars)) * beatsPerBar;
        return {beats, static_cast<int>(std::lround(inBar * Step::ticksPerBeat)),
                loopBeats > 0.0 ? std::llround((start - origin) / loopBeats) : 0};
    }

    double longestStepBeats() const noexcept { return 2.0 * stepBeats * swing; }

private:
    double startOfTurn(double beats) const noexcept
    {
        return origin + (loopBeats > 0.0 ? loopBeats * std::floor((beats + sameBeats - origin) / loopBeats) : 0.0);
    }
};

} // namespace swarmline
