// A small voice that makes the line audible with no routing: its dimensions set the levels of tuned partials.
#pragma once

#include "Engine/Output.h"

#include <array>
#include <span>

namespace swarmline
{
/** It is added to the main bus. While it is off and has faded out, it touches no sample and does no work. */
class Audition final : public Output
{
public:
    /** Dimension d plays partial d modulo this; those that share a partial are averaged. */
    static constexpr int partialCount = 24;

    /** No sample that it adds is larger than this, whatever the line holds. */
    static constexpr float ceiling = 0.5F;

    /** A pentatonic scale in just intonation, upward from 110 Hz and widely spaced at the bottom. */
    static double partialHertz(int partial) noexcept;

    void prepare(const PlayFormat& format) override;
    void configure(const Configuration& configuration) noexcept override { wanted = configuration.audition; }
    void begin(const Block& block) noexcept override;
    void onLine(const Line& line) noexcept override;
    void end(const BlockEnd& result) noexcept override;

private:
    using PerPartial = std::array<float, partialCount>;

    void aim() noexcept;
    void renderUpTo(int sample) noexcept;
    void settle() noexcept;

    PerPartial weights{}, leftShares{}, rightShares{};
    PerPartial turnCosines{}, turnSines{}, cosines{}, sines{};
    PerPartial heard{}, targets{}, easing{}, levels{};
    int partialsHeard = 0;
    float glide = 0.0F;

    float* left = nullptr;
    float* right = nullptr;
    int blockSamples = 0;
    int rendered = 0;
    bool wanted = false;
    bool switchedOn = false;
    bool sounding = false;
};
} // namespace swarmline
