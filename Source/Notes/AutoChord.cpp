#include "Notes/AutoChord.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"
#include "Notes/Scales.h"
#include "Notes/StepGrid.h"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace swarmline
{

namespace
{

constexpr std::uint8_t chordVelocity = 90;

/** Upward from the root, and open at the bottom so that it is clear in any octave. */
struct Tones
{
    std::array<int, 5> semitones{};
    int count = 1;
};

Tones tonesOf(ChordShape shape, const Tonality& tonality) noexcept
{
    Tones tones;
    const auto scale = pitchClassesOf(tonality);
    const auto addFirstInScale = [&](std::initializer_list<int> choices)
    {
        const auto* found = std::ranges::find_if(
            choices, [&](int semitones) { return scale[toSize((tonality.root + semitones) % semitonesInOctave)]; });
        if (found != choices.end())
            tones.semitones[toSize(tones.count++)] = *found;
    };
    if (shape == ChordShape::single)
        return tones;

    addFirstInScale({7, 6, 8});
    if (shape == ChordShape::seventh || shape == ChordShape::ninth)
        addFirstInScale({10, 11, 9, 12});
    else
        addFirstInScale({12});
    if (shape == ChordShape::ninth)
        addFirstInScale({14});
    if (shape == ChordShape::suspended)
        addFirstInScale({17, 14});
    else if (shape != ChordShape::fifth)
        addFirstInScale({15, 16});
    return tones;
}

} // namespace

void AutoChord::configure(const ChordSettings& newSettings, const Tonality& newTonality, int newChannel) noexcept
{
    if (newSettings != settings || newTonality != tonality || newChannel != channel)
        startAfresh();
    settings = newSettings;
    tonality = newTonality;
    channel = newChannel;
}

void AutoChord::letGo() noexcept
{
    for (auto& note : sounding)
        note.velocity = 0;
}

void AutoChord::stop() noexcept
{
    letGo();
    startAfresh();
}

void AutoChord::strike(std::int64_t number) noexcept
{
    const auto tones = tonesOf(settings.shape, tonality);
    const int top = tones.count - 1;
    const auto inCycle = static_cast<int>(exact::floorModulo(number, std::max(2 * top, 1)));
    const int inTurn = top - std::abs(top - inCycle);

    letGo();
    for (int tone = 0; tone < tones.count; ++tone)
    {
        if (settings.arpeggio && tone != inTurn)
            continue;
        auto& note = sounding[toSize(tone)];
        note.pitch = static_cast<std::uint8_t>(rootNote(tonality, settings.octave) + tones.semitones[toSize(tone)]);
        note.channel = static_cast<std::uint8_t>(channel);
        note.velocity = chordVelocity;
        ++note.strikes;
    }
}

double AutoChord::moveTo(double beats) noexcept
{
    // A breath before each strike lets envelopes, and the Note clock's Legato, start again.
    constexpr double longestBreathBeats = 0.25;
    const double heldBeats = settings.everyBeats - std::min(0.3 * settings.everyBeats, longestBreathBeats);

    const double steps = std::floor((beats + sameBeats) / settings.everyBeats);
    const double sinceStep = beats - steps * settings.everyBeats;
    const bool isHeld = sinceStep + sameBeats < heldBeats;
    if (const auto number = static_cast<std::int64_t>(steps); std::exchange(step, number) != number && isHeld)
        strike(number);
    if (!isHeld)
        letGo();
    return (isHeld ? heldBeats : settings.everyBeats) - sinceStep;
}

} // namespace swarmline
