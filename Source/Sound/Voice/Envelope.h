// A note's attack, decay, sustain and release, in the curves of a charging capacitor.
#pragma once

#include "Patch/SoundSettings.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{

class Envelope
{
public:
    /** For each stage, the share of the way to its goal that one sample covers. */
    struct Rates
    {
        double attack = 1.0;
        double decay = 1.0;
        double sustain = 1.0; ///< A level.
        double release = 1.0;
        double cut = 1.0;
    };

    static Rates ratesOf(const SoundSettings& settings, double sampleRate) noexcept
    {
        const auto shrinking = [sampleRate](double times, double seconds)
        { return -std::expm1(-std::log(times) / (seconds * sampleRate)); };
        constexpr double decayFall = 100.0;
        return {shrinking(attackGoal / (attackGoal - 1.0), settings.attackSeconds),
                shrinking(decayFall, settings.decaySeconds), settings.sustain,
                shrinking((1.0 - releaseGoal) / -releaseGoal, settings.releaseSeconds),
                1.0 / (cutSeconds * sampleRate)};
    }

    /** From whatever level it has. */
    void strike() noexcept { stage = Stage::attack; }

    void release() noexcept
    {
        if (isHeld())
            stage = Stage::release;
    }

    /** Fades it out as fast as can be done without a click. */
    void cut() noexcept
    {
        if (isLive())
            stage = height > 0.0 ? Stage::cut : Stage::over;
    }

    bool isHeld() const noexcept { return stage == Stage::attack || stage == Stage::decay; }
    bool isLive() const noexcept { return isHeld() || stage == Stage::release; }
    bool isOver() const noexcept { return stage == Stage::over; }
    double level() const noexcept { return height * uncut * uncut * (3.0 - 2.0 * uncut); }

    float next(const Rates& rates) noexcept
    {
        switch (stage)
        {
            case Stage::attack:
                height = std::min(height + rates.attack * (attackGoal - height), 1.0);
                stage = height < 1.0 ? stage : Stage::decay;
                break;
            case Stage::decay: height += rates.decay * (rates.sustain - height); break;
            case Stage::release:
                height = std::max(height + rates.release * (releaseGoal - height), 0.0);
                stage = height > 0.0 ? stage : Stage::over;
                break;
            case Stage::cut:
                uncut = std::max(uncut - rates.cut, 0.0);
                stage = uncut > 0.0 ? stage : Stage::over;
                break;
            case Stage::over: return 0.0F;
        }
        return static_cast<float>(level());
    }

private:
    enum class Stage
    {
        attack,
        decay,
        release,
        cut,
        over
    };

    // Each aims past its end, so that it gets there on time.
    static constexpr double attackGoal = 1.5;
    static constexpr double releaseGoal = -0.001;
    static constexpr double cutSeconds = 0.008;

    Stage stage = Stage::over;
    double height = 0.0;
    double uncut = 1.0;
};

} // namespace swarmline
