// One cycle of each waveform, at every third of an octave of bandwidth.
#pragma once

#include "Patch/SoundSettings.h"

#include <array>
#include <cstdint>
#include <vector>

namespace swarmline
{

struct Wavetable
{
    static constexpr unsigned indexBits = 12;
    static constexpr std::size_t size = std::size_t{1} << indexBits;

    Waveform waveform = Waveform::saw;
    int harmonics = 0;
    std::array<float, size + 1> samples{}; ///< The first is repeated at the end.

    /** A whole turn of phase is 2^32. */
    float at(std::uint32_t phase) const noexcept
    {
        constexpr unsigned fractionBits = 32 - indexBits;
        constexpr std::uint32_t oneStep = 1U << fractionBits;
        const std::uint32_t index = phase >> fractionBits;
        const float fraction = static_cast<float>(static_cast<std::int32_t>(phase & (oneStep - 1))) / oneStep;
        return samples[index] + (samples[index + 1] - samples[index]) * fraction;
    }
};

/** Every waveform has a power of 1 at full bandwidth, and a fundamental in the same phase. */
class Wavetables
{
public:
    /** The first call builds them, so it must not come from the audio thread. */
    static const Wavetables& shared();

    /** The brightest that has at most so many harmonics. Below 1, that is silence. */
    const Wavetable& brightest(Waveform waveform, double mostHarmonics) const noexcept;

private:
    Wavetables();

    std::array<std::vector<Wavetable>, 4> tables; ///< By waveform, dullest first.
};

/** How alike a waveform is to itself so many turns later, from -1 to 1. `turns` is from 0 to a half. */
double autocorrelation(Waveform waveform, double turns) noexcept;

} // namespace swarmline
