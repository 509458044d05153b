// A lane as a kept loop moves it: from the loop's signal to the value that the lane sends, and back.
#pragma once

#include "Lanes/Shaper.h"
#include "Patch/Recording.h"
#include "Patch/Settings.h"

namespace swarmline
{
/** Its values allow for Gain, Abs, Offset, auto-range and whatever shaping keeps no state. Smoothing, Hold, the shape
    of a pulse, Amount and mute come after them. It borrows the loop. */
class KeptLane
{
public:
    enum class Standing
    {
        kept,
        live,     ///< The loop lacks its source, until it is drawn.
        noRoom,   ///< The same, in a loop that can take no more tracks.
        played,   ///< Note Pulse is in no loop.
        notFlown, ///< The swarm lacks its dimension or gnat.
        flat      ///< Its settings give one value for every signal.
    };

    KeptLane(const Recording& loop, const LaneSlots& lanes, int slot, const Settings& settings);

    Standing standing() const noexcept;
    bool canBeDrawn() const noexcept { return standing() == Standing::kept || standing() == Standing::live; }

    const Source& source() const noexcept { return lane.source; }

    /** Null if the loop does not move the lane. */
    const Recording::Track* track() const noexcept { return signal; }

    /** From 0 to 1. A lane with no track is in the middle of its travel. */
    double valueAt(double phase) const noexcept;

    /** The signal with which the lane comes nearest to sending a value. With Abs, it is the positive one. */
    float signalFor(double value, double phase) const noexcept;
    bool folds() const noexcept;

    /** Steady tracks for as much of the swing as auto-range needs and the loop lacks. The values here assume them. */
    const std::vector<Recording::Track>& missingSwing() const noexcept { return standIns; }

private:
    Swing swingAt(double phase) const noexcept;
    double levelOf(double signalValue, const Swing& swing) const noexcept;
    double shaped(double level) const noexcept;

    LaneSettings lane;
    LineSettings line;
    Shaper shaper;
    bool flown;
    bool hasRoom = true;
    const Recording::Track* signal = nullptr;
    const Recording::Track* centre = nullptr;
    const Recording::Track* deviation = nullptr;
    Swing assumed;
    std::vector<Recording::Track> standIns;
};
} // namespace swarmline
