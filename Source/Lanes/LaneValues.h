// What the lanes send for one line.
#pragma once

#include "Core/Limits.h"

#include <array>
#include <cstdint>

namespace swarmline
{
enum class LaneState : std::uint8_t
{
    unused,
    flying,
    resting,    ///< Muted, bypassed or waiting for a first note: its value is its rest value.
    sourceGone, ///< Its dimension or gnat is not being flown, so it fades to rest.
    silenced,   ///< Another lane is soloed: its value stands still, and MIDI does not send it.
    soloed      ///< It wiggles, for a synth's MIDI learn.
};

/** How a lane is meant to get from one line's value to the next. */
struct Gait
{
    bool smoothed = false;
    bool stepped = false; ///< By Steps or Hold.
    bool pulsed = false;
    bool risesAtOnce = false;

    /** Whether a glide would spoil it. */
    bool isAbrupt() const noexcept { return stepped || pulsed; }
    bool operator==(const Gait&) const = default;
};

inline constexpr int maxVoices = 15;

/** Where a voice's gnat is in each expression's dimension, from -1 to 1. */
struct VoiceValues
{
    float timbre = 0.0F;
    float pressure = 0.0F;
    float pitch = 0.0F;

    bool operator==(const VoiceValues&) const = default;
};

/** Where a soloist is, from the middle of them all, in each of its three dimensions. From -1 to 1: about 0.7 at 12
    units away, and 0 in a swarm that has gathered. */
struct Stray
{
    float pitch = 0.0F;
    float pan = 0.0F;
    float level = 0.0F;

    bool operator==(const Stray&) const = default;
};

/** The note that a soloist is playing, or last played. */
struct PartNote
{
    std::uint8_t pitch = 60;
    std::uint8_t velocity = 0; ///< 0 once it has ended.
    std::uint8_t channel = 1;
    std::uint8_t strikes = 0; ///< Counts its notes, so that one which follows at once on the same pitch is seen.

    bool sounds() const noexcept { return velocity > 0; }
    bool operator==(const PartNote&) const = default;
};

using PartNotes = std::array<PartNote, maxSoloists>;

/** How much of each captured sound is heard. */
struct CaptureMix
{
    static constexpr std::size_t lagCount = 4;
    using Shares = std::array<float, maxCaptures>; ///< They sum to 1.

    float presence = 0.0F; ///< At 0 every knob stands where its owner left it.
    int nearest = 0;
    std::array<Shares, lagCount> lagged{}; ///< From the quickest to follow the swarm to the slowest.
    float overshoot = 0.0F;
    std::array<float, 8> drifts{}; ///< From the swarm's further dimensions, as shares of a knob's limits.

    bool operator==(const CaptureMix&) const = default;
};

struct LaneValues
{
    std::array<float, maxLanes> values{}; ///< 0 to 1, by slot.
    std::array<LaneState, maxLanes> states{};
    std::array<VoiceValues, maxVoices> voices{};

    int soloists = 1; ///< How many of `strays` are in use. A wasp with no gnats counts as one.
    std::array<Stray, maxSoloists> strays{};
    PartNotes parts{};

    CaptureMix captures;
    std::array<Gait, maxLanes> gaits{};

    bool operator==(const LaneValues&) const = default;
};
} // namespace swarmline
