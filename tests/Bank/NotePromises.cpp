// The promises of the presets whose gnats play notes.
#include "Bank/Promise.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace swarmline::test
{
namespace
{
using Notes = std::vector<TimedNote>;

constexpr double sixteenth = beat / 4.0;
constexpr double barsFlown = 32.0;
constexpr double atOnceSeconds = 0.002;

double shareOf(const Notes& notes, const auto& counts)
{
    return static_cast<double>(std::ranges::count_if(notes, counts)) / static_cast<double>(notes.size());
}

double perBar(const Notes& notes)
{
    return static_cast<double>(notes.size()) / barsFlown;
}

/** Not in time, but a point for each note. */
Curve pitchesOf(const Notes& notes, int channel = 1)
{
    Curve pitches;
    for (const auto& note : notes)
        if (note.channel == channel)
            pitches.points.push_back(note.pitch);
    return pitches;
}

double shareOnGrid(const Notes& notes, double step)
{
    return shareOf(notes,
                   [&](const TimedNote& note) { return std::abs(std::remainder(note.start, step)) < atOnceSeconds; });
}

double shareIn(const Notes& notes, const std::set<int>& pitchClasses)
{
    return shareOf(notes, [&](const TimedNote& note) { return pitchClasses.contains(note.pitch % 12); });
}

/** The share of the notes that lie within so many semitones of the one before, and are not the same. */
double shareMovingUpTo(const Notes& notes, int semitones)
{
    int last = -1;
    return shareOf(notes,
                   [&](const TimedNote& note)
                   {
                       const int interval = std::abs(note.pitch - std::exchange(last, note.pitch));
                       return interval > 0 && interval <= semitones;
                   });
}

enum class Same
{
    rhythm,
    pitch
};

double shareRepeatedAfter(const Notes& notes, double period, Same what)
{
    Notes earlier;
    std::ranges::copy_if(notes, std::back_inserter(earlier),
                         [&](const TimedNote& note) { return note.start + period < barsFlown * bar - sixteenth / 2; });
    return shareOf(earlier,
                   [&](const TimedNote& note)
                   {
                       return std::ranges::any_of(notes,
                                                  [&](const TimedNote& later)
                                                  {
                                                      return std::abs(later.start - note.start - period) <
                                                                 atOnceSeconds &&
                                                             (what == Same::rhythm || later.pitch == note.pitch);
                                                  });
                   });
}

/** The latest note's pitch, in time. */
Curve melodyOf(const Notes& notes)
{
    Curve melody{std::vector(toSize(static_cast<int>(barsFlown * bar) * Curve::pointsPerSecond), 60.0)};
    for (const auto& note : notes)
        std::fill(melody.points.begin() + static_cast<int>(note.start * Curve::pointsPerSecond), melody.points.end(),
                  note.pitch);
    return melody;
}

/** The pitches that sound in the middle of each bar. */
std::vector<std::set<int>> chordsOf(const Notes& notes)
{
    std::vector<std::set<int>> chords(static_cast<std::size_t>(barsFlown));
    for (std::size_t index = 0; index < chords.size(); ++index)
        for (const double middle = (static_cast<double>(index) + 0.5) * bar; const auto& note : notes)
            if (note.start < middle && note.end > middle)
                chords[index].insert(note.pitch);
    return chords;
}

double thinnestChord(const Notes& notes)
{
    return static_cast<double>(std::ranges::min(chordsOf(notes), {}, &std::set<int>::size).size());
}

double differentChords(const Notes& notes)
{
    const auto chords = chordsOf(notes);
    return static_cast<double>(std::set(chords.begin(), chords.end()).size());
}

/** The share of the notes that come within a sixteenth, and a line, of such an event. The first may be of one before
   the start. */
double shareAfterEvents(Trial& trial, SourceKind event)
{
    auto watched = trial.preset;
    const auto slot = toSize(watched.laneOrder.front());
    watched.patch.structure.lanes[slot].source = {event};
    watched.patch.structure.lanes[slot].shaping = {};
    Trial watching(watched);
    const auto& pulses = watching.lane(watched.lanes[slot].name);
    return shareOf(trial.notes(),
                   [&](const TimedNote& note)
                   {
                       const double from = note.start - sixteenth - 0.04;
                       return from < 0.0 || pulses.between(from, note.start + 0.02).highest() > 0.7;
                   });
}

Notes overHeldChord(Trial& trial)
{
    return trial.play({.seconds = 4 * bar, .keys = {{0, 4 * bar, 63}, {0, 4 * bar, 66}, {0, 4 * bar, 70}}}).notes;
}

/** The share of the notes for which the gate is up, and the pitch is 1 V an octave from middle C. */
double shareOnCv(Trial& trial)
{
    const auto& cv = trial.flight().cv;
    return shareOf(trial.notes(),
                   [&](const TimedNote& note)
                   {
                       const double soon = note.start + 0.01;
                       return cv[1].at(soon) == 1.0 && std::abs(60.0 + 120.0 * cv[0].at(soon) - note.pitch) < 0.01;
                   });
}

/** The least by which a channel's part lies above the one before, in semitones. */
double gapBetweenParts(const Notes& notes)
{
    const auto middle = [&](int channel) { return pitchesOf(notes, channel).mean(); };
    return std::min(middle(2) - middle(1), middle(3) - middle(2));
}
} // namespace

// clang-format off
std::vector<Promise> notePromises()
{
    return {
    {"Changing Tune", "share of the rhythm that comes round", exactly(1), MEASURE(shareRepeatedAfter(it.notes(), bar, Same::rhythm))},
    {"Changing Tune", "share of the pitches that do", {0.65, 0.92}, MEASURE(shareRepeatedAfter(it.notes(), bar, Same::pitch))},
    {"Changing Tune", "notes in a bar", {7, 13}, MEASURE(perBar(it.notes()))},
    {"Chase Bassline", "share of the notes that come round in two bars", exactly(1), MEASURE(shareRepeatedAfter(it.notes(), 2 * bar, Same::pitch))},
    {"Chase Bassline", "mean pitch", {30, 43}, MEASURE(pitchesOf(it.notes()).mean())},
    {"Chase Bassline", "different pitches", atLeast(5), MEASURE(pitchesOf(it.notes()).levels())},
    {"Chase Bassline", "notes in a bar", {7, 13}, MEASURE(perBar(it.notes()))},
    {"Chord Follower", "share of the notes on a held E flat minor", exactly(1), MEASURE(shareIn(overHeldChord(it), {3, 6, 10}))},
    {"Chord Follower", "different pitches over it", atLeast(6), MEASURE(pitchesOf(overHeldChord(it)).levels())},
    {"Chord Follower", "share in A minor with no keys", exactly(1), MEASURE(shareIn(it.notes(), {9, 11, 0, 2, 4, 5, 7}))},
    {"Flock Arpeggio", "notes in a bar", exactly(16), MEASURE(perBar(it.notes()))},
    {"Flock Arpeggio", "semitones of sweep", atLeast(17), MEASURE(pitchesOf(it.notes()).swing())},
    {"Flock Arpeggio", "share that move on by up to an octave", atLeast(0.7), MEASURE(shareMovingUpTo(it.notes(), 12))},
    {"Forage Bells", "share of the notes on deliveries", exactly(1), MEASURE(shareAfterEvents(it, SourceKind::deliveryPulse))},
    {"Forage Bells", "notes in a bar", {2, 8}, MEASURE(perBar(it.notes()))},
    {"Gliding Chords", "notes in the thinnest chord", atLeast(3), MEASURE(thinnestChord(it.notes()))},
    {"Gliding Chords", "different chords in 32 bars", atLeast(20), MEASURE(differentChords(it.notes()))},
    {"Gliding Chords", "share of the notes on bar lines", exactly(1), MEASURE(shareOnGrid(it.notes(), bar))},
    {"Guard Arpeggio", "climbs in a bar", {0.7, 1.2}, MEASURE(melodyOf(it.notes()).cyclesPerSecond() * bar)},
    {"Guard Arpeggio", "likeness after a bar", {0.4, 0.95}, MEASURE(melodyOf(it.notes()).likenessAfter(bar))},
    {"Guard Arpeggio", "share that move on by up to an octave", atLeast(0.7), MEASURE(shareMovingUpTo(it.notes(), 12))},
    {"Guard Strikes", "share of the notes on hits", exactly(1), MEASURE(shareAfterEvents(it, SourceKind::hitPulse))},
    {"Guard Strikes", "share on sixteenths", exactly(1), MEASURE(shareOnGrid(it.notes(), sixteenth))},
    {"Guard Strikes", "notes in a bar", {4, 16}, MEASURE(perBar(it.notes()))},
    {"Pitch and Gate", "share of the notes on CV", exactly(1), shareOnCv},
    {"Pitch and Gate", "gates in a bar", {6, 14}, MEASURE(it.flight().cv[1].cyclesPerSecond() * bar)},
    {"Pitch and Gate", "share of the fourth output's steps on eighths", exactly(1), MEASURE(it.flight().cv[3].shareOfChangesOn(beat / 2))},
    {"Swung Trio", "semitones between the channels' parts", atLeast(6), MEASURE(gapBetweenParts(it.notes()))},
    {"Swung Trio", "share of the notes that are late for an eighth", {0.2, 0.5}, MEASURE(1 - shareOnGrid(it.notes(), beat / 2))},
    {"Walking Bass", "notes in a bar", exactly(4), MEASURE(perBar(it.notes()))},
    {"Walking Bass", "share that move by up to a fourth", atLeast(0.65), MEASURE(shareMovingUpTo(it.notes(), 5))},
    {"Walking Bass", "mean pitch", {33, 46}, MEASURE(pitchesOf(it.notes()).mean())},
    };
}
// clang-format on
} // namespace swarmline::test
