// One wasp and its gnats, flown a pass at a time.
#pragma once

#include "Swarm/FlightSettings.h"
#include "Swarm/Kernels/Kernels.h"
#include "Swarm/LiveInput.h"
#include "Swarm/Reading.h"
#include "Swarm/Snapshot.h"

#include <cstdint>
#include <memory>
#include <span>

namespace swarmline
{
/** Where a phrase joins the one endless schedule that a seed gives.

    In a phrase, everything drawn over time (destinations, the gnats' aims, enemies, food, the ring's phase) is
    addressed by the schedule's time and not by the flight's own past. So phrases that overlap meet the same events, and
    with drag they converge. */
struct Departure
{
    std::int64_t phrase = 0;    ///< Addresses the start, which is a typical state of a swarm already under way.
    std::int64_t firstPass = 0; ///< The schedule's time at the start. May be negative.

    /** Morphs the schedule's draws. Whole numbers give unrelated stories, and a small change gives a similar one with
       the same range. May be negative. */
    double variation = 0.0;
};

/** The same calls give the same bits on every processor, under a ScopedFloatMode. Only the constructor allocates. */
class Flight
{
public:
    /** Reserves storage for every swarm that fits the room; gnats beyond it are left out. An instruction set that this
     * processor lacks gives the portable one. */
    explicit Flight(SwarmRoom room = {}, InstructionSet set = fastestInstructionSet());
    ~Flight();

    /** The classic start: the wasp at the origin, everyone at rest, and destinations taken in turn. */
    void start(const FlightSettings& settings) noexcept;
    void start(const FlightSettings& settings, const Departure& departure) noexcept;

    /** Changes any settings in flight, at once. No agent that stays is moved, new gnats join the swarm where it is, and
        the schedule's clocks carry on from where they are at their new rates. */
    void retune(const FlightSettings& settings) noexcept;

    /** One pass. */
    void fly(const LiveInput& input = {}) noexcept;

    void playNote(int pitch, int velocity) noexcept;
    void drop(const Place& place) noexcept; ///< An enemy in Guard, food in Forage.
    void turnNow() noexcept;                ///< A new destination, as for an onset in the audio.

    /** The same bits as Reading::average, for less work. */
    void readAverage(std::span<float> average) const noexcept;
    void read(const Probes& probes, Reading& reading) const noexcept;

    /** Fills in the whole snapshot as it was `passesAgo` (0 to 2), judged by the agents' velocities. */
    void capture(Snapshot& snapshot, float passesAgo) const noexcept;

    /** Moves the agents of a snapshot of the same size `share` of the way to this flight's. */
    void blendInto(Snapshot& snapshot, float share, float passesAgo) const noexcept;

private:
    struct State;
    std::unique_ptr<State> state;
};

/** Whether a note or the audio would change a flight with these settings. */
bool heedsNotes(const FlightSettings& settings) noexcept;
bool heedsAudio(const FlightSettings& settings) noexcept;
} // namespace swarmline
