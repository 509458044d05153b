// A small voice that makes the line audible with no routing: its dimensions set the levels of tuned partials.
#pragma once

#include <array>
#include <span>

namespace swarmline
{
/** It starts off. While it is off and has faded out, it touches no sample and does no work. */
class Audition
{
public:
    /** Dimension d plays partial d modulo this; those that share a partial are averaged. */
    static constexpr int partialCount = 24;

    /** No sample that it adds is larger than this, whatever the line holds. */
    static constexpr float ceiling = 0.5F;

    /** A pentatonic scale in just intonation, upward from 110 Hz and widely spaced at the bottom. */
    static double partialHertz(int partial) noexcept;

    Audition() noexcept { prepare(48000.0); }

    void prepare(double sampleRate) noexcept;

    /** The voice is added to the first two of these channels by the time that the block ends. `on` fades it. */
    void beginBlock(std::span<float* const> channels, int samples, bool on) noexcept;

    /** Takes a Line's sample and values. Call it while the voice is off too, so that it starts from the present line.
     */
    void onLine(int sample, std::span<const float> values) noexcept;
    void endBlock() noexcept;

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
    bool switchedOn = false;
    bool sounding = false;
};
} // namespace swarmline
