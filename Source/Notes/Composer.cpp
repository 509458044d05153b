#include "Notes/Composer.h"

#include "Core/ExactMath.h"
#include "Core/Index.h"

#include <algorithm>
#include <limits>
#include <span>

namespace swarmline
{

namespace
{

/** Far from the kinds that a flight draws. Like every number in this file, they are frozen with the format. */
enum class Topic : std::uint16_t
{
    rhythm = 0x6000,
    pitch
};

constexpr int highestPitch = 127;
constexpr double widestLeapSemitones = 9.0;
constexpr double mutationSemitones = 6.0;
constexpr double shortestNoteBeats = 1.0 / 48.0;

/** The luck of one part at one place in the bar. */
class Luck
{
public:
    /** Each place is drawn anew once in so many turns of the loop, at a time of its own, and then stays so. */
    Luck(const Seed& seed, Topic topic, const Step& step, int part, double mutation) noexcept
        : first(drawsPerPart * part),
          generation(static_cast<std::int64_t>(
              std::floor(static_cast<double>(step.turn) * mutation + drawsOf(seed, topic, step, 0).unit(first)))),
          draws(drawsOf(seed, topic, step, generation))
    {
    }

    /** Evenly from 0 to 1. It slides as the gnat moves, at a rate of its own, so the flight changes the pattern. */
    double at(double place) const noexcept
    {
        const double phase = draws.unit(first + 1) + place * draws.between(0.3F, 1.0F, first + 2);
        return std::abs(2.0 * (phase - std::floor(phase)) - 1.0);
    }

    /** From -1 to 1, and 0 until it has first been drawn anew. */
    double mutation() const noexcept { return generation == 0 ? 0.0 : draws.between(-1.0F, 1.0F, first + 3); }

private:
    static constexpr int drawsPerPart = 4;

    static Draws drawsOf(const Seed& seed, Topic topic, const Step& step, std::int64_t number) noexcept
    {
        constexpr std::int64_t moreThanTicksInABar = 1 << 14;
        return {seed, static_cast<std::uint16_t>(topic), number * moreThanTicksInABar + step.tick};
    }

    int first;
    std::int64_t generation;
    Draws draws;
};

/** 1 on the bar line, and less on each finer division. */
double stressOf(const Step& step) noexcept
{
    if (step.tick % Step::ticksPerBeat == 0)
        return step.tick == 0 ? 1.0 : 0.5;
    return step.tick % (Step::ticksPerBeat / 2) == 0 ? -0.25 : -0.75;
}

/** How likely a part is to play a step of the grid. */
double chanceOf(const NoteSettings& settings, const Step& step, const Pose& pose) noexcept
{
    const double liveliness = 1.5 * exact::smoothStep((pose.pace - 0.2) / 1.2);
    const double density = std::min(settings.density * exact::lerp(1.0, liveliness, settings.rests), 1.0);
    return exact::pow(density, exact::pow(2.0, -stressOf(step)));
}

std::bitset<maxSoloists> strikingParts(const NoteSettings& settings, const Seed& seed, const Step& step,
                                       const Poses& poses) noexcept
{
    const bool onGrid = settings.rhythm == NoteRhythm::grid;
    std::bitset<maxSoloists> striking;
    std::array<double, maxSoloists> reluctance{};
    for (int part = 0; part < settings.parts; ++part)
    {
        const auto& pose = poses[toSize(part)];
        const double chance = onGrid ? chanceOf(settings, step, pose) : settings.density;
        reluctance[toSize(part)] = Luck(seed, Topic::rhythm, step, part, settings.rhythmMutation).at(pose.length);
        striking[toSize(part)] = chance >= 1.0 || reluctance[toSize(part)] < chance;
    }

    // No event goes unheard.
    if (const auto playing = std::span(reluctance).first(toSize(settings.parts)); !onGrid && settings.density > 0.0)
        striking.set(toSize(std::ranges::min_element(playing) - playing.begin()));
    return striking;
}

/** Gives each part its pitch in turn, away from those given before. */
class Voicing
{
public:
    Voicing(const NoteSettings& settings, const Step& step, PitchClasses chord) noexcept
        : weights(weightsOf(settings.tonality, settings.focus, chord)),
          lowest(rootNote(settings.tonality, settings.octave)),
          highest(std::min(lowest + settings.rangeSemitones, highestPitch)), parts(settings.parts),
          wantsRoot(step.tick == 0 && chord.none())
    {
    }

    /** The parts' stretches of the range overlap. A leap past an end comes back in, and does not stick there. */
    int take(int part, double place, double leapSemitones) noexcept
    {
        const double range = highest - lowest;
        const double stretch = range * (0.4 + 0.6 / parts);
        const double bottom = parts > 1 ? (range - stretch) * part / (parts - 1) : 0.0;
        const double height = std::abs(bottom + stretch * (0.5 + 0.5 * place) + leapSemitones);
        const double aim = lowest + range - std::abs(range - height);

        int best = lowest;
        for (int pitch = lowest + 1; pitch <= highest; ++pitch)
            if (costOf(pitch, aim) < costOf(best, aim))
                best = pitch;
        wantsRoot = false;
        pitches.set(toSize(best));
        classes.set(toSize(best % semitonesInOctave));
        return best;
    }

private:
    double costOf(int pitch, double aim) const noexcept
    {
        constexpr double unisonSemitones = 1.0e6;
        const double weight = weights[toSize(pitch % semitonesInOctave)];
        if (weight <= 0.0)
            return std::numeric_limits<double>::infinity();
        return (std::abs(pitch - aim) + detourFrom(pitch)) / std::max(weight, 0.01) +
               (pitches[toSize(pitch)] ? unisonSemitones : 0.0);
    }

    /** How many semitones further a part would go, to be rid of what is wrong with this pitch. */
    double detourFrom(int pitch) const noexcept
    {
        const auto hasClass = [&](int offset)
        { return classes[toSize((pitch + offset + semitonesInOctave) % semitonesInOctave)]; };
        const auto hasPitch = [&](int other) { return other >= 0 && other <= highestPitch && pitches[toSize(other)]; };

        double semitones = wantsRoot && (pitch - lowest) % semitonesInOctave != 0 ? 2.5 : 0.0;
        semitones += hasClass(0) ? 4.0 : 0.0;
        semitones += hasClass(-1) || hasClass(1) ? 3.0 : 0.0;
        return semitones + (hasPitch(pitch - 2) || hasPitch(pitch + 2) ? 1.5 : 0.0);
    }

    PitchWeights weights;
    int lowest;
    int highest;
    int parts;
    bool wantsRoot; ///< The lowest part does, on a bar line.
    std::bitset<highestPitch + 1> pitches;
    PitchClasses classes;
};

} // namespace

ComposedNotes compose(const NoteSettings& settings, const Seed& seed, const Step& step, const Poses& poses,
                      PitchClasses chord) noexcept
{
    ComposedNotes notes;
    const auto striking = strikingParts(settings, seed, step, poses);
    Voicing voicing(settings, step, chord);
    std::bitset<highestPitch + 1> struck;

    // A part that rests is given a pitch too, so that a change of rhythm changes no pitch.
    for (int part = 0; part < settings.parts && striking.any(); ++part)
    {
        const auto& pose = poses[toSize(part)];
        const Luck luck(seed, Topic::pitch, step, part, settings.pitchMutation);
        const double leap = settings.leaps * widestLeapSemitones * (2.0 * luck.at(0.5 * pose.velocity) - 1.0);
        const int pitch = voicing.take(part, pose.pitch, leap + mutationSemitones * luck.mutation());
        if (!striking[toSize(part)] || struck[toSize(pitch)])
            continue;
        struck.set(toSize(pitch));

        const double force = 1.0 + settings.dynamics * (0.6 * pose.velocity + 0.2 * stressOf(step));
        const double beats =
            settings.lengthSteps * settings.stepBeats * exact::pow(4.0, settings.dynamics * pose.length);
        notes[toSize(part)] = {pitch, std::clamp(static_cast<int>(std::lround(settings.velocity * force)), 1, 127),
                               step.beats + std::max(beats, shortestNoteBeats)};
    }
    return notes;
}

} // namespace swarmline
