// Eases the lanes over a change of scene.
#pragma once

#include "Core/ExactMath.h"
#include "Lanes/CaptureMixer.h"

namespace swarmline
{
/** The gap between the old scene and the new is added back, and then dies away to exactly nothing. */
class SceneGlide
{
public:
    /** `before` is what was last sent, this glide included. */
    void begin(const LaneValues& before, const LaneValues& after, double nowSeconds, double seconds) noexcept
    {
        for (std::size_t slot = 0; slot < gaps.size(); ++slot)
            gaps[slot] = before.states[slot] == LaneState::unused || after.gaits[slot].isAbrupt()
                             ? 0.0F
                             : before.values[slot] - after.values[slot];
        capturesLeft = before.captures;

        const bool hasGap = gaps != decltype(gaps){} || before.captures != after.captures;
        lengthSeconds = hasGap ? seconds : 0.0;
        endSeconds = nowSeconds + lengthSeconds;
    }

    void cancel() noexcept { endSeconds = 0.0; }
    bool activeAt(double nowSeconds) const noexcept { return nowSeconds < endSeconds; }

    void apply(LaneValues& lanes, double nowSeconds) const noexcept
    {
        if (!activeAt(nowSeconds))
            return;
        const auto left = static_cast<float>(exact::smoothStep((endSeconds - nowSeconds) / lengthSeconds));
        for (std::size_t slot = 0; slot < gaps.size(); ++slot)
            if (const auto state = lanes.states[slot]; state != LaneState::unused && state != LaneState::soloed)
                lanes.values[slot] = static_cast<float>(clipToUnit(lanes.values[slot] + left * gaps[slot]));
        leanBack(lanes.captures, capturesLeft, left);
    }

private:
    std::array<float, maxLanes> gaps{};
    CaptureMix capturesLeft;
    double lengthSeconds = 0.0;
    double endSeconds = 0.0;
};
} // namespace swarmline
