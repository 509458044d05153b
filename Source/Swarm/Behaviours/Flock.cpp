// Flock: Reynolds' boids. Each gnat aligns with its neighbours, joins them, avoids them and heads for the wasp.
#include "Swarm/Behaviours/Behaviour.h"

#include <algorithm>
#include <cmath>

namespace swarmline
{
namespace
{
/** Each rule's strength at a weight of 1. */
constexpr float alignmentRate = 2.0F;
constexpr float cohesionPull = 1.0F;
constexpr float separationPull = 6.0F;
constexpr float waspPull = 0.5F;

/** Of the neighbourhood's radius: nearer than this is too close. */
constexpr float crowdedShare = 0.45F;

/** A boid cannot hover. It works toward this share of its top speed, at this rate. */
constexpr float cruisingShare = 0.4F;
constexpr float cruisingRate = 1.0F;

/** A flock that ignores the wasp turns back beyond this, so that it stays within the range of the line. */
constexpr float fence = 20.0F;
constexpr float fencePull = 1.0F;

class Flock final : public Behaviour
{
public:
    using Behaviour::Behaviour;

    static PassCost cost(const FlightSettings& settings) noexcept
    {
        const double dimensions = settings.dimensions;
        return {30.0, 12.0 + 3.0 * dimensions, 0.3 + 0.16 * dimensions};
    }

    Scatter typicalScatter() const noexcept override { return {swarm.settings.flock.neighbourhood / 3.0F, 1.0F}; }

    void fly() noexcept override
    {
        const auto& flock = swarm.settings.flock;
        const float crowded = crowdedShare * radius();
        const FlockRules rules{radius() * radius(), crowded * crowded, alignmentRate * flock.alignment,
                               cohesionPull * flock.cohesion, separationPull * flock.separation};
        auto& gnats = swarm.gnats;
        swarm.kernels.flock(gnats.cells(), rules, gnats.work(), gnats.pushes());
        const float* const aims = swarm.aims();
        for (int gnat = 0; gnat < gnats.count(); ++gnat)
            addOwnUrges(gnat, {aims + gnats.firstCell(gnat)});
        swarm.kernels.flyPushed(gnats.cells(), gnats.pushes(), swarm.gnatMotion(1.0F));
    }

    void draw(Scene& scene) const noexcept override { scene.neighbourhoodRadius = radius(); }

private:
    /** Distances grow with the root of the dimensions, so the radius does too. The setting is the radius in a plane. */
    float radius() const noexcept
    {
        return swarm.settings.flock.neighbourhood * std::sqrt(static_cast<float>(swarm.dimensions()) / 2.0F);
    }

    void addOwnUrges(int gnat, Strided<const float> aim) noexcept
    {
        const auto& settings = swarm.settings;
        const auto position = swarm.gnats.position(gnat);
        const auto velocity = swarm.gnats.velocity(gnat);
        const auto push = swarm.gnats.push(gnat);

        float speedSquared = 1.0e-6F;
        for (int dimension = 0; dimension < settings.dimensions; ++dimension)
            speedSquared += velocity[dimension] * velocity[dimension];
        const float thrust = cruisingRate * (cruisingShare * swarm.topSpeed(gnat) / std::sqrt(speedSquared) - 1.0F);
        const float toWasp =
            waspPull * settings.flock.followWasp * settings.accelerationFactor * swarm.gnats.agility(gnat);
        const float toFence = fencePull * std::max(1.0F - settings.flock.followWasp, 0.0F);

        for (int dimension = 0; dimension < settings.dimensions; ++dimension)
        {
            const float here = position[dimension];
            const float goal = swarm.wasp.position[dimension] + aim[dimension] * settings.spread;
            push[dimension] += thrust * velocity[dimension] + toWasp * (goal - here) +
                               toFence * (std::min(std::max(here, -fence), fence) - here);
        }
    }
};
} // namespace

constinit const BehaviourType flockType{makeBehaviour<Flock>, Flock::cost};
} // namespace swarmline
