// The parts that the gnats play: lines go in, and notes start and end between them.
#pragma once

#include "Lanes/Gestures.h"
#include "Lanes/LaneValues.h"
#include "Lanes/Signals.h"
#include "Lanes/Sources.h"
#include "Notes/Composer.h"

namespace swarmline
{

/** The pulse that strikes the notes, if that is not the grid. */
SourceKind eventOf(NoteRhythm rhythm) noexcept;

/** A step takes the gnats as the last line at or before it found them. */
class Ensemble
{
public:
    void configure(const NoteSettings& newSettings, const Seed& newSeed, const StepGrid& newGrid) noexcept;
    void setChord(PitchClasses held) noexcept { chord = held; }

    /** While they may not play, they end their notes and only keep time. */
    void allow(bool mayPlay) noexcept;

    /** How many lines before a step decide it. */
    int historyLines(double linesPerBeat) const noexcept;

    /** Ends every note. The next step to be played is the first after this beat. */
    void jumpTo(double beats) noexcept;

    /** The lines so far belong to another flight. */
    void forget() noexcept;

    void hear(const Signals& signals, double beats, double swarmSecondsSinceLast) noexcept;

    /** Between lines, and short of the next. Returns whether a note has been struck. */
    bool moveTo(double beats) noexcept;

    /** When moveTo() will next change anything. Infinite if never. */
    double nextChangeBeats() const noexcept;

    const PartNotes& notes() const noexcept { return sounding; }

private:
    using Coordinates = std::array<float, soloistAxes>;

    bool playsOnSteps() const noexcept { return settings.rhythm == NoteRhythm::grid || settings.eventsWait; }
    void composeUpTo(double beats) noexcept;
    void composeAt(const Step& step) noexcept;
    void readPoses(const Signals& signals, double swarmSecondsSinceLast) noexcept;
    void strike(int part, const ComposedNote& note) noexcept;
    void endAll() noexcept;

    NoteSettings settings;
    Seed seed;
    StepGrid grid;
    PitchClasses chord;
    bool isAllowed = false;

    bool hasHeard = false;
    std::array<Coordinates, maxSoloists> places{};
    Poses poses{};
    PulseCounter events;
    std::optional<double> eventBeats; ///< Of one that waits for a step.
    double composedBeats = 0.0;       ///< Every step up to here has been played or passed over.

    ComposedNotes waiting;
    PartNotes sounding{};
    std::array<double, maxSoloists> endBeats{};
};

} // namespace swarmline
