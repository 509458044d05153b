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

/** Two samples in a row of both channels: left and right, and then left and right again. */
using StereoPair = std::array<float, 4>;

/** One object goes one way only. The coefficients belong to the two chains in turn. Both chains of both channels are
    worked side by side, which fills a vector register. */
template <const auto& Coefficients>
class HalfBand
{
public:
    StereoPair doubled(float left, float right) noexcept { return through({left, right, left, right}); }

    std::array<float, 2> halved(const StereoPair& pair) noexcept
    {
        const auto chains = through({pair[2], pair[3], pair[0], pair[1]});
        return {(chains[0] + chains[2]) / 2.0F, (chains[1] + chains[3]) / 2.0F};
    }

private:
    static constexpr std::size_t stages = Coefficients.size() / 2;

    template <std::size_t Stage = 0>
    StereoPair through(const StereoPair& input) noexcept
    {
        constexpr float first = Coefficients[2 * Stage];
        constexpr float second = Coefficients[2 * Stage + 1];
        constexpr StereoPair gains{first, first, second, second};

        auto state = states[Stage];
        StereoPair output{};
        for (std::size_t chain = 0; chain < output.size(); ++chain)
        {
            output[chain] = gains[chain] * input[chain] + state[chain];
            state[chain] = input[chain] - gains[chain] * output[chain];
        }
        states[Stage] = state;

        if constexpr (Stage + 1 < stages)
            return through<Stage + 1>(output);
        else
            return output;
    }

    std::array<StereoPair, stages> states{};
};

} // namespace swarmline
