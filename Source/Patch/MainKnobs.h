// The six settings that each behaviour shows first, because they are the easiest to hear in it.
#pragma once

#include "Patch/Parameters.h"

namespace swarmline
{
constexpr std::array<ParameterId, 6> mainKnobsOf(BehaviourKind kind) noexcept
{
    using enum ParameterId;
    switch (kind)
    {
        case BehaviourKind::follow: return {speed, followLag, pointDuration, spread, maxVelocity, maxAcceleration};
        case BehaviourKind::flock: return {speed, followWasp, pointDuration, alignment, cohesion, separation};
        case BehaviourKind::guard: return {speed, ringSpeed, ringRadius, enemyRate, knockOut, gnatSpeed};
        case BehaviourKind::forage: return {speed, foodRate, leash, sight, gnatSpeed, gnatAcceleration};
        case BehaviourKind::chase: break;
    }

    return {speed, drag, pointDuration, spread, accelerationFactor, gnatSpeed};
}
} // namespace swarmline
