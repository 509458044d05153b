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

inline constexpr int maxVoices = 15;

/** Where a voice's gnat is in each expression's dimension, from -1 to 1. */
struct VoiceValues
{
    float timbre = 0.0F;
    float pressure = 0.0F;
    float pitch = 0.0F;

    bool operator==(const VoiceValues&) const = default;
};

struct LaneValues
{
    std::array<float, maxLanes> values{}; ///< 0 to 1, by slot.
    std::array<LaneState, maxLanes> states{};
    std::array<VoiceValues, maxVoices> voices{};

    bool operator==(const LaneValues&) const = default;
};
} // namespace swarmline
