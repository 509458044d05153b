// Reads each lane's source and shapes it, a line at a time.
#pragma once

#include "Lanes/LaneSettings.h"
#include "Lanes/LaneValues.h"
#include "Lanes/Signals.h"

namespace swarmline
{
/** The gnats' coordinates that these lanes and voices need. Probe n belongs to the lane in slot n, and the voices' come
    after the lanes'. */
Probes probesFor(const LaneSlots& lanes, const VoiceSettings& voices, int gnats) noexcept;

struct LineConditions
{
    double linesPerSecond = 32.0; ///< The rate at which milliseconds of smoothing become lines.
    double lineSeconds = 0.03125; ///< Real time since the previous line, for fades and the solo wiggle.
    bool resting = false;         ///< Every lane rests.
    int soloLane = -1;
};

/** With constant settings, a line's values depend only on its own signals and those of the historyLines() before it,
    bit for bit. Only the constructor allocates. */
class LaneBank
{
public:
    void configure(const LaneSlots& lanes, const VoiceSettings& voices, const LaneControls& controls) noexcept;

    int historyLines(double linesPerSecond) const noexcept;

    /** Drops all history and finishes every fade. The next line stands in for those before it. */
    void forget() noexcept;

    void shape(const Signals& signals, const LineConditions& conditions, LaneValues& values) noexcept;
};
} // namespace swarmline
