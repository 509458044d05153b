// How the gnats play notes, and what is played while nobody else does.
#pragma once

#include <algorithm>

namespace swarmline
{

/** What strikes a part's notes: a grid, or one of the swarm's events. */
enum class NoteRhythm
{
    grid,
    turns,
    hits,
    deliveries
};

/** What the player's keys do to the parts. */
enum class KeyRole
{
    none,
    chord,      ///< The parts take their notes from the keys, which sound too.
    silentChord ///< The same, but only the parts are heard.
};

struct Tonality
{
    int root = 0;  ///< Semitones above C.
    int scale = 0; ///< Of scaleNames.

    bool operator==(const Tonality&) const = default;
};

/** Shares run from 0 to 1. */
struct NoteSettings
{
    bool on = false;
    int parts = 3;
    int dimension = 0; ///< Of pitch. The next two give velocity and length.

    Tonality tonality;
    double focus = 0.0;
    int octave = 3; ///< Of the lowest root. Middle C is in octave 4.
    int rangeSemitones = 24;
    double leaps = 0.0;
    KeyRole keys = KeyRole::chord;

    NoteRhythm rhythm = NoteRhythm::grid;
    double stepBeats = 0.5;
    bool eventsWait = true; ///< For the next step.
    double density = 0.5;
    double swing = 0.5; ///< The first step's share of each pair.
    double rests = 0.0;
    double lengthSteps = 1.0;
    int velocity = 90;
    double dynamics = 0.5;

    double pitchMutation = 0.0;
    double rhythmMutation = 0.0;

    int channel = 1;
    bool channelEach = false;
    int firstCv = -1; ///< The output of the first part's pitch, or -1 for none. Its gate is on the next.
    int cvParts = 1;

    /** How many parts are sent as CV, given so many outputs. */
    int partsOnCv(int outputs) const noexcept
    {
        return on && firstCv >= 0 ? std::min({cvParts, parts, (outputs - firstCv) / 2}) : 0;
    }
    bool takesCv(int output, int outputs) const noexcept
    {
        return output >= firstCv && output < firstCv + 2 * partsOnCv(outputs);
    }

    bool operator==(const NoteSettings&) const = default;
};

enum class ChordShape
{
    single,
    fifth,
    triad,
    seventh,
    ninth,
    suspended
};

/** It is built on the root of the notes' scale. */
struct ChordSettings
{
    ChordShape shape = ChordShape::triad;
    int octave = 3;
    double everyBeats = 8.0;
    bool arpeggio = false;

    bool operator==(const ChordSettings&) const = default;
};

} // namespace swarmline
