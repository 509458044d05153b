// The scales that notes keep to. Each degree has a weight, which says how long it outlasts the others under Focus.
#pragma once

#include "Notes/NoteSettings.h"

#include <array>
#include <bitset>
#include <string_view>

namespace swarmline
{

inline constexpr int semitonesInOctave = 12;

/** Presets hold these names. */
inline constexpr auto rootNames =
    std::to_array<std::string_view>({"C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"});
inline constexpr auto flatRootNames =
    std::to_array<std::string_view>({"C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B"});
inline constexpr auto scaleNames = std::to_array<std::string_view>(
    {"Major", "Minor", "Dorian", "Phrygian", "Lydian", "Mixolydian", "Locrian", "Harmonic Minor", "Melodic Minor",
     "Major Pentatonic", "Minor Pentatonic", "Blues", "Whole Tone", "Hirajoshi", "Hijaz", "Chromatic"});

/** Each is indexed by semitones above C. */
using PitchClasses = std::bitset<semitonesInOctave>;
using PitchWeights = std::array<double, semitonesInOctave>;

PitchClasses pitchClassesOf(const Tonality& tonality) noexcept;

/** How much of the range each pitch class claims, from 0 for one that is never played to 1. Focus takes the degrees
    away one by one, down to the fifth and then the root, or down to the chord if there is one. */
PitchWeights weightsOf(const Tonality& tonality, double focus, PitchClasses chord) noexcept;

/** The MIDI note of the root in this octave. */
constexpr int rootNote(const Tonality& tonality, int octave) noexcept
{
    return semitonesInOctave * (octave + 1) + tonality.root;
}

} // namespace swarmline
