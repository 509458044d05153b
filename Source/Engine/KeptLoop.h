// Plays a recording in place of the signals that it holds.
#pragma once

#include "Engine/SignalMath.h"
#include "Patch/Recording.h"

#include <optional>

namespace swarmline
{
class KeptLoop
{
public:
    struct Playback
    {
        const Recording* recording = nullptr; ///< Null plays nothing.
        double loopBeats = 0.0;
        double origin = 0.0;
        bool frozen = false;
        int soloistDimension = 0;
        bool movesSoloists = false; ///< Only for notes: a lane's gnat among them would put the voice out of tune.

        bool operator==(const Playback&) const = default;
    };

    /** `mutate` mixes the live loop back in. */
    void configure(const Playback& newPlayback, double mutate) noexcept;

    /** Plays from the top, until rejoin() puts it back on the bar line. */
    void restart(double beats) noexcept;
    void rejoin() noexcept;

    /** Drops any glide and any restart, as after a jump. */
    void forget() noexcept;

    /** For a line. `signals` comes in live and `previous` is the line before, from which any break is glided over. */
    void play(Signals& signals, const Signals& previous, const LaneSlots& lanes, double beats,
              double realSeconds) noexcept;

    /** For a picture between lines. */
    void preview(Signals& signals, const LaneSlots& lanes, double beats, double realSeconds) const noexcept;

    /** From 0 to 1, allowing for Freeze and Restart. */
    double phaseAt(double beats) const noexcept;

private:
    void overlay(Signals& signals, const LaneSlots& lanes, double phase) const noexcept;

    Playback playback;
    float liveShare = 0.0F;
    std::optional<double> restartBeats;
    std::optional<double> latestPhase;
    bool broken = false;
    Glide glide;
};
} // namespace swarmline
