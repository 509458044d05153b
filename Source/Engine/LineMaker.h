// Turns the swarm's signals into the line and the lanes' values, and holds them while the swarm is catching up.
#pragma once

#include "Engine/KeptLoop.h"
#include "Engine/TakeFollower.h"
#include "Lanes/CaptureMixer.h"
#include "Lanes/LaneBank.h"
#include "Notes/Ensemble.h"

#include <bitset>
#include <span>

namespace swarmline
{
class LineMaker
{
public:
    void configure(const LaneSlots& newLanes, const VoiceSettings& voices, const Settings& settings,
                   const Timing& timing) noexcept;

    /** Smoothing and gestures need this many lines before one that is to be exact. */
    int historyLines() const noexcept
    {
        return std::max({bank.historyLines(conditions), captures.historyLines(conditions),
                         parts.historyLines(conditions.linesPerBeat)});
    }
    void forget() noexcept;

    KeptLoop& keptLoop() noexcept { return kept; }
    const KeptLoop& keptLoop() const noexcept { return kept; }

    Ensemble& ensemble() noexcept { return parts; }
    const Ensemble& ensemble() const noexcept { return parts; }

    /** How far the beats that the parts count are ahead of the lines'. */
    void setPartsLead(double beats) noexcept { partsLeadBeats = beats; }

    /** Brings the parts' notes up to date in what is sent. Returns whether one has been struck. */
    bool moveParts(double beats) noexcept;

    void setWaitingForNote(bool waiting) noexcept { conditions.resting = waiting; }
    bool waitingForNote() const noexcept { return conditions.resting; }
    void setSolo(int lane) noexcept { conditions.soloLane = lane; }
    bool soloing() const noexcept { return conditions.soloLane >= 0; }

    /** Shapes a line, from where the swarm was last flown to, without sending it. */
    void shape(const TakeFollower& follower, const Instant& instant, double secondsSinceLast) noexcept;
    const Signals& signals() const noexcept { return recentSignals[latest]; }

    /** Of a lane as it was last sent, and of every dimension of the line. */
    LaneSpan spanOf(int slot) const noexcept;
    LaneSpan lineSpan() const noexcept;
    const Source& sourceOf(int slot) const noexcept { return laneSlots[toSize(slot)].source; }

    /** Makes the lanes go from what they last sent to what is being shaped, which is reached exactly. Those that
    are meant to step take `seconds`, and the others `jumpSeconds` if that is longer. */
    void glide(double nowSeconds, double seconds, double jumpSeconds) noexcept;

    /** The same from the next line to be released. */
    void glideNextLine(double jumpSeconds) noexcept { nextJumpSeconds = jumpSeconds; }

    void endJumpGlide() noexcept;

    void playNote(double nowSeconds) noexcept;

    /** Between lines: releases the last again, with whatever does not wait for the next. */
    void touchUp(const Instant& instant) noexcept;
    double nextStepBeats() const noexcept { return bank.nextStepBeats(); }

    /** Whether a jump's glide or a note's pulse is moving too fast for the lines. */
    bool hurriesAt(double nowSeconds) const noexcept { return nowSeconds < hurryEndSeconds; }

    /** Makes the line last shaped the one that is sent. Without it, the line sent before is held. */
    void release(double nowSeconds) noexcept;

    bool hasReleased() const noexcept { return releasedAtSeconds.has_value(); }
    bool glidingAt(double nowSeconds) const noexcept { return nowSeconds < glideEndSeconds; }

    std::span<const float> line() const noexcept { return std::span(sentLine).first(sentWidth); }
    const LaneValues& lanes(bool bypassed) const noexcept { return bypassed || !hasReleased() ? atRest : sent; }

private:
    /** What is added to a lane to hide a break. It dies away to exactly nothing. */
    struct Easing
    {
        float gap = 0.0F;
        double fromSeconds = 0.0;
        double seconds = 0.0;
        bool isJump = false;
    };

    void setInstant(const Instant& instant) noexcept;
    void easeAndSend(double nowSeconds) noexcept;

    KeptLoop kept;
    Ensemble parts;
    double partsLeadBeats = 0.0;
    double swarmSecondsPerLine = 0.0;
    std::array<Signals, 2> recentSignals; ///< Of this line and the one before, in turn.
    std::size_t latest = 0;

    LaneSlots laneSlots{};
    LaneBank bank;
    CaptureMixer captures;
    LineSettings lineSettings;
    LineConditions conditions;

    std::array<float, maxDimensions> sentLine{};
    std::size_t sentWidth = 1;
    LaneValues shaped;
    LaneValues sent;
    LaneValues atRest;
    std::optional<double> releasedAtSeconds;

    std::array<Easing, maxLanes> easings{};
    Easing captureEasing; ///< Its gap is 1: all of the way back to `capturesLeft`.
    CaptureMix capturesLeft;
    std::bitset<maxLanes> changingGnat; ///< Since the last line was released.
    double glideEndSeconds = 0.0;
    double nextJumpSeconds = 0.0;
    double hurryEndSeconds = 0.0;
    std::array<double, 2> noteSeconds{-neverStruck[0], -neverStruck[1]}; ///< When the last two were played.
};
} // namespace swarmline
