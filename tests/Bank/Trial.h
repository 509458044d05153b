// Plays a preset in the ways that a user would, at 120 bpm, and keeps what came of it.
#pragma once

#include "Bank/Curve.h"
#include "Patch/Preset.h"

#include <map>
#include <optional>

namespace swarmline::test
{
inline constexpr double beat = 0.5;
inline constexpr double bar = 4.0 * beat;

struct TimedNote
{
    double start = 0.0;
    double end = 0.0;
    int pitch = 60;
    int velocity = 100;
    int channel = 1;
};

enum class Input
{
    none,
    buzz, ///< A steady saw with a peak of -12 dBFS, and one whole cycle to each point of a curve.
    kicks ///< The same, dying away after each beat.
};

struct Scenario
{
    double seconds = 0.0;
    bool sounds = false; ///< Runs the built-in sound: the voice, unless there is an input.
    Input input = Input::none;
    std::vector<TimedNote> keys{}; ///< With neither these nor an input, Auto-play plays.
};

struct Performance
{
    std::map<std::string, Curve> lanes; ///< By name, from 0 to 1.
    Curve level;                        ///< In dBFS.
    Curve brightness;                   ///< In octaves: the middle of the spectrum.
    Curve balance;                      ///< The right side's level over the left's, in dB.
    double peak = -200.0;               ///< In dBFS.
    double loudness = -200.0;           ///< The root mean square of it all, in dBFS.
    Curve nearestSound;                 ///< Of those captured.
    std::array<Curve, cvOutputCount> cv;

    std::vector<TimedNote> notes;
    std::array<Curve, 16> bend, timbre, pressure; ///< By MIDI channel from 0. Bend is from -1 to 1, the rest from 0.
};

/** Each performance is made when it is first asked for. */
class Trial
{
public:
    explicit Trial(Preset tried) : preset(std::move(tried)) {}

    /** The first seconds after one click, with Sound on. */
    const Performance& voice() { return once(voiced, {.seconds = 8.0, .sounds = true}); }

    /** As an effect on an audio track. */
    const Performance& effect() { return once(effected, {.seconds = 16.0, .sounds = true, .input = Input::buzz}); }

    /** Thirty-two bars of Auto-play, without the sound. */
    const Performance& flight() { return once(flown, {.seconds = 32.0 * bar}); }
    const Curve& lane(const std::string& name) { return flight().lanes.at(name); }
    const std::vector<TimedNote>& notes() { return flight().notes; }

    Performance play(const Scenario& scenario) const;

    const Preset preset;

private:
    const Performance& once(std::optional<Performance>& kept, const Scenario& scenario) const
    {
        return kept ? *kept : kept.emplace(play(scenario));
    }

    std::optional<Performance> voiced, effected, flown;
};
} // namespace swarmline::test
