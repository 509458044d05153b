// Keeps the swarm on the take that belongs to the song position, and brings it back there when it has been led off.
#pragma once

#include "Core/Fifo.h"
#include "Engine/SignalMath.h"
#include "Engine/Take.h"

namespace swarmline
{
/** A moment on the clock that the flight follows, and the same moment on one that never jumps. */
struct Instant
{
    Moment moment;
    double realSeconds = 0.0;
};

/** It holds two takes. One is heard; automation and live input act on it at once, and so lead it off the song's take.
    The other is flown unheard, within a budget, to wherever it will next be needed, and then they change places. */
class TakeFollower
{
public:
    /** How long the settings must be still, and the player silent, before the song's take returns. */
    static constexpr double automationMemorySeconds = 2.0;
    static constexpr double playerMemorySeconds = 16.0;

    /** How long an edit that would make a step takes to be heard in full. */
    static constexpr double editFadeSeconds = 0.1;

    explicit TakeFollower(SwarmRoom room = {});

    void configure(const Timing& timing, bool freeze, const Instant& now) noexcept;

    /** The clock has been changed for another, or has jumped without the flight. */
    void carryOnFrom(const Instant& now) noexcept;

    /** The classic start. */
    void restart(const Instant& now) noexcept;

    /** A jump is beginJump(), land() until it succeeds, any flyTo() calls that lanes need, and endJump().
        Changes of the settings wait for its end. */
    void beginJump(bool offline) noexcept;
    bool land(const Instant& instant, WorkBudget& budget) noexcept;
    void endJump(const Instant& now) noexcept;

    bool flyTo(const Moment& moment, WorkBudget& budget) noexcept;
    void flyTo(const Moment& moment) noexcept;

    /** Works toward the song's take, and glides to it, once automation and live input have been forgotten. */
    void returnIfDue(const Instant& now, bool playing, WorkBudget& budget) noexcept;

    /** Flies the spare take, when it has nothing else to do, to where a jump is expected. */
    void park(const Instant& now, bool playing, const Moment& landing, WorkBudget& budget) noexcept;

    struct Note
    {
        int pitch = 0;
        int velocity = 0;
    };

    /** Before a restart, so that the new flight owes nothing to the note before. */
    void expectNote(const Note& note) noexcept;

    /** Notes and drops during a jump are played at its end. */
    void playNote(const Note& note, const Instant& now) noexcept;
    void hear(float level, bool onset, const Instant& now) noexcept;
    void drop(const Place& place, const Instant& now) noexcept;

    /** Puts off the return for as long as the player is still at it. */
    void prolongLiveInput(const Instant& now) noexcept;

    /** These are for where the swarm was last flown to. */
    void sample(double realSeconds, Signals& signals) const noexcept;
    void capture(Snapshot& snapshot) const noexcept;

    bool hasLanded() const noexcept { return state == State::landed; }
    bool jumping() const noexcept { return state == State::landing || hasLanded(); }
    bool onTake(double realSeconds) const noexcept { return state == State::onTake && !glide.activeAt(realSeconds); }
    std::uint32_t handovers() const noexcept { return handoverCount; }

private:
    /** docs/developers/flight.md has the diagram. */
    enum class State
    {
        onTake,
        ledOff,
        changingLoop, ///< Led off, with the spare on its way to the loop that will take over.
        landing,      ///< A jump, with the spare on its way to where it lands.
        landed        ///< A jump, with the new take being flown up to the present.
    };

    /** Turns a moment into a place among the passes. */
    struct Course
    {
        bool inBeats = false;
        double origin = 0.0;
        double passAtOrigin = 0.0;
        double passesPerUnit = 0.0;

        static Course of(const FlightTiming& timing) noexcept;
        double passAt(const Moment& moment) const noexcept;
        bool operator==(const Course&) const = default;
    };

    Take& heard() noexcept { return takes[heardIndex]; }
    const Take& heard() const noexcept { return takes[heardIndex]; }
    Take& spare() noexcept { return takes[1 - heardIndex]; }

    void applySettings(const Instant& now) noexcept;
    void reprobeHeard(double realSeconds) noexcept;
    void glideFrom(const Signals& before, double realSeconds, double seconds) noexcept;
    void setCourseFrom(const Moment& now) noexcept;
    void leadOffUntil(double realSeconds) noexcept;
    void playWhatWaited(const Instant& now) noexcept;
    void readySpare(double realSeconds) noexcept;
    bool swapAt(const Moment& moment, WorkBudget& budget) noexcept;
    void leadOffLive(const Instant& now) noexcept;
    bool awaitsReturn(bool playing) const noexcept { return state != State::onTake && (playing || wanted.loops()); }

    State state = State::ledOff;
    std::array<Take, 2> takes;
    std::size_t heardIndex = 0;
    Course course;
    double position = 0.0;
    LiveInput input;
    Glide glide;
    Glide probeGlide; ///< Touches only the probes that changed, so the swarm is still on the take.
    std::uint32_t handoverCount = 0;

    FlightTiming wanted;
    PulseTiming pulses;
    double returnGlideSeconds = 1.0;
    double settledAtSeconds = 0.0;
    bool frozen = false;

    Fifo<Note, 32> notesInJump;
    Fifo<Place, 8> dropsInJump;
    double playingUntilSeconds = 0.0;
    double returnAtSeconds = 0.0;

    bool spareIsBegun = false;
    std::optional<Moment> parkedAt;
};
} // namespace swarmline
