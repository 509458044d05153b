// Doubles or halves a sample rate, with an elliptic filter made of two chains of all-passes.
#pragma once

#include <array>
#include <cstddef>

namespace swarmline
{

/** Flat to 0.43 of the lower rate, and 90 dB down from 0.57. */
inline constexpr std::array steepHalfBand{0.04935699F, 0.18115641F, 0.35832699F, 0.54610757F, 0.72732866F, 0.90552323F};

/** For a second doubling, whose input fills only half of its band: 104 dB down. */
inline constexpr std::array gentleHalfBand{0.04709779F, 0.18576117F, 0.41548531F, 0.76001175F};

/** One object goes one way only. The coefficients belong to the two chains in turn. */
template <const auto& Coefficients>
class HalfBand
{
public:
    using Pair = std::array<float, 2>;

    Pair doubled(float sample) noexcept { return through({sample, sample}); }

    float halved(Pair samples) noexcept
    {
        const auto [first, second] = through({samples[1], samples[0]});
        return (first + second) / 2.0F;
    }

private:
    Pair through(Pair chains) noexcept
    {
        for (std::size_t stage = 0; stage < states.size(); stage += 2)
            chains = {allPass(stage, chains[0]), allPass(stage + 1, chains[1])};
        return chains;
    }

    float allPass(std::size_t stage, float input) noexcept
    {
        const float output = Coefficients[stage] * input + states[stage];
        states[stage] = input - Coefficients[stage] * output;
        return output;
    }

    std::array<float, Coefficients.size()> states{};
};

} // namespace swarmline
