// Reads each lane's source and shapes it, a line at a time.
#pragma once

#include "Lanes/Gestures.h"
#include "Lanes/LaneSettings.h"
#include "Lanes/LaneSpan.h"
#include "Lanes/LaneValues.h"
#include "Lanes/Shaper.h"
#include "Lanes/Signals.h"
#include "Lanes/Smoother.h"

#include <array>

namespace swarmline
{
/** The gnats' coordinates that these lanes and voices need. Probe n belongs to the lane in slot n, and the voices' come
    after the lanes'. */
Probes probesFor(const LaneSlots& lanes, const VoiceSettings& voices, int gnats, int dimensions) noexcept;

struct LineConditions
{
    double linesPerSecond = 32.0; ///< The rate at which milliseconds of smoothing become lines.
    double lineSeconds = 0.03125; ///< Real time since the previous line, for fades and the solo wiggle.
    double beats = 0.0;
    double linesPerBeat = 16.0;
    double secondsPerBeat = 0.5;
    PulseAges sinceNotes = neverStruck; ///< In real time.
    bool resting = false;               ///< Every lane rests.
    int soloLane = -1;                  ///< It wiggles even if it would rest.
};

/** With constant settings, a line's values depend only on its own signals and those of the historyLines() before it,
    bit for bit. Only the constructor allocates. */
class LaneBank
{
public:
    void configure(const LaneSlots& lanes, const VoiceSettings& voices, const LaneControls& controls) noexcept;

    int historyLines(const LineConditions& conditions) const noexcept;

    /** Drops all history and finishes every fade. The next line stands in for those before it. */
    void forget() noexcept;

    void shape(const Signals& signals, const LineConditions& conditions, LaneValues& values) noexcept;

    /** Between lines: brings up to date the lanes that do not wait for one, which are those that hold or follow notes
        and have no smoothing. */
    void touchUp(const LineConditions& conditions, LaneValues& values) noexcept;

    /** When touchUp() will next have a step to take. Infinite if never. */
    double nextStepBeats() const noexcept;

    /** How long after a note such a lane goes on moving. 0 if there is none. */
    double noteSeconds(double secondsPerBeat) const noexcept;

    /** As its source has been swinging lately. One that has no swing, such as a pulse, counts as standing still. */
    LaneSpan spanOf(int slot, const Signals& signals) const noexcept;

private:
    struct Lane
    {
        LaneSettings settings;
        Shaper shaper;
        Smoother smoother;
        PulseCounter pulses;
        SampleAndHold hold;

        bool fresh = true;
        double shaped = 0.0;         ///< Held while the source is gone.
        double presence = 1.0;       ///< Falls to 0 once the source is gone.
        double smoothingLines = 0.0; ///< At the previous line.
        double leap = 0.0;           ///< What a change of smoothing would have jumped by.
        double leapLeft = 0.0;       ///< The share of it still to fade.
        float sent = 0.0F;

        bool movesBetweenLines() const noexcept;
        double smooth(double linesPerSecond, double fadeStep) noexcept;
    };

    double readSource(const Signals& signals, int slot, const LineConditions& conditions) noexcept;
    double placed(const Lane& lane, double value) const noexcept;
    double fly(const Signals& signals, int slot, const LineConditions& conditions) noexcept;
    void shapeVoices(const Signals& signals, LaneValues& values) const noexcept;

    std::array<Lane, maxLanes> bank;
    std::array<int, maxLanes> usedSlots{};
    int usedCount = 0;
    VoiceSettings voiceSettings;
    LineSettings line;
    double amount = 1.0;

    double wigglePhase = 0.0;
};
} // namespace swarmline
