// The grid on which the built-in sound reads its knobs, and the smoothing that hides it.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace swarmline
{

/** About two thirds of a millisecond. Ticks are counted in samples, so the host's blocks cannot move them. */
struct Tick
{
    static constexpr std::size_t mostSamples = 256;

    static Tick at(double sampleRate) noexcept
    {
        const double samples = std::clamp(std::round(sampleRate / 1500.0), 1.0, double{mostSamples});
        return {sampleRate, static_cast<std::size_t>(samples), samples / sampleRate};
    }

    double sampleRate = 48000.0;
    std::size_t samples = 32;
    double seconds = 32.0 / 48000.0;
    bool isFirst = true; ///< Nothing has been heard yet, so values go straight to their places.
};

/** The audio of one tick. Blocks and events cut it into runs, and only `first` up to `last` is due now. */
struct Run
{
    std::size_t first = 0;
    std::size_t last = 0;
    std::array<float, Tick::mostSamples> left{};
    std::array<float, Tick::mostSamples> right{};

    void silence() noexcept
    {
        std::fill(left.data() + first, left.data() + last, 0.0F);
        std::fill(right.data() + first, right.data() + last, 0.0F);
    }

    bool isSilent() const noexcept
    {
        const auto isZero = [](float sample) { return sample == 0.0F; };
        return std::all_of(left.data() + first, left.data() + last, isZero) &&
               std::all_of(right.data() + first, right.data() + last, isZero);
    }
};

/** A straight line across a tick, from the last tick's value to this one's. */
class Ramp
{
public:
    void aim(double value, const Tick& tick) noexcept
    {
        start = tick.isFirst ? static_cast<float>(value) : end;
        end = static_cast<float>(value);
        step = (end - start) / static_cast<float>(tick.samples);
    }

    float at(std::size_t sample) const noexcept { return start + step * static_cast<float>(static_cast<int>(sample)); }
    bool staysAt(float value) const noexcept { return start == value && end == value; }

private:
    float start = 0.0F;
    float step = 0.0F;
    float end = 0.0F;
};

/** Follows a value from tick to tick through two poles, so that a step has no corner. It arrives exactly. */
class Slew
{
public:
    /** `seconds` is each pole's time constant. */
    double follow(double target, double seconds, const Tick& tick) noexcept
    {
        constexpr double closeEnough = 1.0e-6;
        if (tick.isFirst || std::abs(target - leading) + std::abs(target - trailing) < closeEnough)
            return leading = trailing = target;

        const double share = tick.seconds / (seconds + tick.seconds);
        leading += share * (target - leading);
        return trailing += share * (leading - trailing);
    }

private:
    double leading = 0.0;
    double trailing = 0.0;
};

} // namespace swarmline
