// How the messages of a hardware knob are to be read.
#pragma once

#include "Midi/MidiMessages.h"

#include <optional>

namespace swarmline
{
enum class KnobMode
{
    jump,   ///< The setting goes to wherever the knob is.
    pickUp, ///< The setting waits until the knob reaches it.

    // Endless encoders send steps. One up and one down are:
    twosComplement, ///< 1 and 127.
    binaryOffset,   ///< 65 and 63.
    signBit         ///< 1 and 65.
};

constexpr bool isRelative(KnobMode mode) noexcept
{
    return mode != KnobMode::jump && mode != KnobMode::pickUp;
}

constexpr int encoderSteps(KnobMode mode, int value) noexcept
{
    constexpr int half = 64;
    if (mode == KnobMode::binaryOffset)
        return value - half;
    if (value < half)
        return value;
    return mode == KnobMode::signBit ? half - value : value - 2 * half;
}

/** Joins the two halves of a 14-bit value, which come as separate messages and often in separate blocks. */
class FineValue
{
public:
    /** Until its low half comes, the value moves no further than it must, so a slow turn never steps back.
        A knob that has no low half still spans the whole range. */
    int takeHigh(int half) noexcept
    {
        if (!hasLowHalf)
            low = half;
        else if (high && half != *high)
            low = half > *high ? 0 : midi::top7;
        high = half;
        return half << 7 | low;
    }

    /** Nothing until a high half has come. */
    std::optional<int> takeLow(int half) noexcept
    {
        hasLowHalf = true;
        low = half;
        return high ? std::optional(*high << 7 | low) : std::nullopt;
    }

    bool isWhole() const noexcept { return hasLowHalf && high; }

private:
    std::optional<int> high;
    int low = 0;
    bool hasLowHalf = false;
};
} // namespace swarmline
