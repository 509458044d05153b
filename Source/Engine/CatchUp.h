// Carries the swarm and the lanes through a jump, within a budget of work.
#pragma once

#include "Engine/LineGrid.h"
#include "Engine/LineMaker.h"

namespace swarmline
{
/** The flight is brought to the lines that smoothing needs, those are shaped unheard, and then the lanes glide in.
    Only this class starts and finishes a jump; a restart of the flight abandons one. */
class CatchUp
{
public:
    CatchUp(LineGrid& lineGrid, TakeFollower& takeFollower, LineMaker& maker) noexcept
        : grid(lineGrid), follower(takeFollower), lineMaker(maker)
    {
    }

    void price(const Timing& timing, const LaneSlots& lanes, double shareOfCap) noexcept;

    /** A flight that is not heard has nothing to glide from, and is in no hurry. */
    void setHeard(bool heard) noexcept { isHeard = heard; }

    /** For a scene that is wanted now: its next jump is made within one block, if it is a light one. */
    void hurry() noexcept { isInAHurry = true; }

    /** Once a block. Offline there is no limit. */
    void earn(double blockSeconds, bool blockIsOffline) noexcept;
    bool offline() const noexcept { return isOffline; }
    WorkBudget& budget() noexcept { return credit; }

    /** Flies ahead to where a jump is expected. */
    void prepareFor(const Moment& landing, const Instant& now, bool playing) noexcept;

    /** With no Jump Glide and without `glides`, a jump that is finished at once is a step. */
    void begin(const Instant& now, bool glides, double jumpGlideSeconds) noexcept;
    bool underWay() const noexcept { return follower.jumping(); }

    /** Returns whether it has just finished a jump. */
    bool advance(const Instant& now) noexcept;

    /** The old numbers mean nothing on a new grid. */
    void renumberLines() noexcept { nextLine = grid.next() - 1; }

private:
    double glideSeconds(const Instant& now) const noexcept;

    LineGrid& grid;
    TakeFollower& follower;
    LineMaker& lineMaker;

    WorkBudget credit;
    bool isOffline = false;
    bool isHeard = true;
    bool isInAHurry = false;
    double jumpOperations = 0.0;
    double operationsPerLine = 0.0;
    double operationsPerSecond = 0.0;
    double savedOperations = 0.0;

    double sinceSeconds = 0.0;
    bool alwaysGlides = false;
    double jumpGlide = 0.0;
    std::int64_t nextLine = 0; ///< Once the flight has landed.
};
} // namespace swarmline
