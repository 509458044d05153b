#include "Notes/Scales.h"

#include "Core/Index.h"

#include <algorithm>

namespace swarmline
{

namespace
{

/** A digit for each semitone above the root: its weight in tenths, or a dot if it is not in the scale. After the
    fifth and the third comes the degree that gives a mode its colour. Frozen with the format. */
// clang-format off
constexpr std::array<std::string_view, scaleNames.size()> degrees{
    "9.5.73.8.6.2", // Major
    "9.37.5.82.6.", // Minor
    "9.27.3.8.65.", // Dorian
    "96.7.3.82.5.", // Phrygian
    "9.3.7.68.2.5", // Lydian
    "9.5.73.8.26.", // Mixolydian
    "93.7.58.2.6.", // Locrian
    "9.27.3.85..6", // Harmonic Minor
    "9.37.2.8.5.6", // Melodic Minor
    "9.3.7..8.5..", // Major Pentatonic
    "9..7.3.8..5.", // Minor Pentatonic
    "9..7.528..6.", // Blues
    "9.3.8.5.7.2.", // Whole Tone
    "9.37...85...", // Hirajoshi
    "96..73.85.2.", // Hijaz
    "915674183252", // Chromatic
};
// clang-format on

/** From 0 outside the scale to 1 for the root. */
double rankOf(const Tonality& tonality, int pitchClass) noexcept
{
    const char digit =
        degrees[toSize(tonality.scale)][toSize((pitchClass + semitonesInOctave - tonality.root) % semitonesInOctave)];
    if (digit == '.')
        return 0.0;
    return digit == '9' ? 1.0 : (digit - '0' + 1) / 10.0;
}

} // namespace

PitchClasses pitchClassesOf(const Tonality& tonality) noexcept
{
    PitchClasses classes;
    for (int pitchClass = 0; pitchClass < semitonesInOctave; ++pitchClass)
        classes[toSize(pitchClass)] = rankOf(tonality, pitchClass) > 0.0;
    return classes;
}

PitchWeights weightsOf(const Tonality& tonality, double focus, PitchClasses chord) noexcept
{
    constexpr double fadeWidth = 0.2; ///< Of Focus's travel, over which a degree goes.
    constexpr double chordOnlyFocus = 0.5;

    PitchWeights weights{};
    for (int pitchClass = 0; pitchClass < semitonesInOctave; ++pitchClass)
    {
        const double rank = rankOf(tonality, pitchClass);
        // Beside a chord the degrees go close together, so that the scale is heard for most of the way.
        const double goneAt = chord.any() && rank > 0.0 ? chordOnlyFocus - fadeWidth * (1.0 - rank) / 2.0 : rank;
        const double strength = 0.5 + (chord.any() ? 0.25 : 0.5) * rank;
        const bool stays = chord[toSize(pitchClass)] || goneAt >= 1.0;
        weights[toSize(pitchClass)] = stays ? 1.0 : strength * std::clamp((goneAt - focus) / fadeWidth, 0.0, 1.0);
    }
    return weights;
}

} // namespace swarmline
