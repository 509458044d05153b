#include "Swarm/TypicalState.h"

#include "Swarm/Wasp.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
/** An agent as a damped spring, tugged by a goal that jumps about at random. */
struct Spring
{
    double pull = 0.0;
    double maxAcceleration = 0.0;
    double maxSpeed = 0.0;
    double goalVariance = 0.0;
};

Scatter settle(const Spring& spring, const FlightSettings& settings) noexcept
{
    const double dimensions = settings.dimensions;
    const double memory = settings.pointDuration / 2.0;

    // With more dimensions to swing in at once, an agent spends more of its time near its top speed.
    const double speedShare = 0.9 - 0.4 / (dimensions + 1.0);
    const double maxVelocityVariance = speedShare * speedShare * spring.maxSpeed * spring.maxSpeed / dimensions;

    double positionVariance = spring.goalVariance;
    double velocityVariance = 0.0;
    for (int refinement = 0; refinement < 8; ++refinement)
    {
        // The limit on acceleration acts as a weaker pull, and the limit on speed as more drag.
        const double distance = std::sqrt(dimensions * (positionVariance + spring.goalVariance));
        const double pull = std::max(std::min(spring.pull, spring.maxAcceleration / distance), 1.0e-9);
        const double drive = spring.goalVariance * pull * pull * memory;
        const double stiffness = 1.0 + pull * memory * memory;
        const double load = drive / std::max(maxVelocityVariance, 1.0e-12);
        const double dragAtTopSpeed = 2.0 * load / (stiffness + std::sqrt(stiffness * stiffness + 4.0 * memory * load));
        const double drag = std::max<double>(settings.drag, dragAtTopSpeed);

        velocityVariance = drive / (drag * (stiffness + drag * memory));
        positionVariance = std::min(velocityVariance * (1.0 + drag * memory) / pull, 1.0e4);
    }
    return {static_cast<float>(std::sqrt(positionVariance)), static_cast<float>(std::sqrt(velocityVariance))};
}

constexpr double varianceWithin(double reach)
{
    return reach * reach / 3.0;
}
} // namespace

Scatter typicalWasp(const FlightSettings& settings) noexcept
{
    if (settings.accelerationFactor <= 0.0F || settings.maxAcceleration <= 0.0F)
        return {};
    return settle(
        {settings.accelerationFactor, settings.maxAcceleration, settings.maxVelocity, varianceWithin(destinationReach)},
        settings);
}

Scatter typicalChasers(const FlightSettings& settings) noexcept
{
    constexpr double meanAgility = 2.0;
    if (settings.accelerationFactor <= 0.0F || settings.gnatAcceleration <= 0.0F)
        return {};
    auto gnats = settle({meanAgility * settings.accelerationFactor, meanAgility * settings.gnatAcceleration,
                         settings.gnatSpeed, varianceWithin(settings.spread) + varianceWithin(destinationReach) / 4.0},
                        settings);

    // The nearer the wasp flies to their own top speed, the less they keep up with its swings.
    const auto wasp = typicalWasp(settings);
    const float waspSpeed = wasp.velocity * std::sqrt(static_cast<float>(settings.dimensions));
    const float leftBehind = 0.8F * wasp.position * std::min(waspSpeed / (settings.gnatSpeed + 1.0e-3F), 1.0F);
    gnats.position = std::sqrt(gnats.position * gnats.position + leftBehind * leftBehind);
    return gnats;
}
} // namespace swarmline
