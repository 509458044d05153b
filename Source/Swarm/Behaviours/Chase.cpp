// Chase: every gnat accelerates at the wasp, or at its own point near it.
#include "Swarm/Behaviours/Behaviour.h"

namespace swarmline
{
namespace
{
class Chase final : public Behaviour
{
public:
    using Behaviour::Behaviour;

    static PassCost cost(const FlightSettings& settings) noexcept
    {
        return {10.0, 3.5 + settings.dimensions * (settings.spread > 0.0F ? 0.75 : 0.6), 0.0};
    }

    /** The wasp hops and waits, and the gnats ring about it like struck springs. */
    static WaspPart characterise(const FlightSettings& asked, Swarm& swarm) noexcept
    {
        auto& flown = swarm.settings;
        flown.accelerationFactor =
            inCharacter(asked, asked.accelerationFactor, 10.0 * tamed(asked.accelerationFactor, 1.0, 0.4));
        flown.gnatAcceleration = inCharacter(asked, asked.gnatAcceleration,
                                             400.0 * tamed(asked.gnatAcceleration, 10.0, 0.6) * spanOfSpace(asked));
        flown.gnatSpeed = inCharacter(asked, asked.gnatSpeed,
                                      70.0 * tamed(asked.gnatSpeed, classicGnatSpeed, 0.95) * spanOfSpace(asked));
        flown.drag = inCharacter(asked, asked.drag, 0.5 + 1.5 * asked.drag);
        characteriseSpread(asked, swarm);

        auto part = hoppingWasp(asked, 8.0F);
        part.maxAcceleration *= 4.0F; // a hop must be quicker than the ringing, or it would not strike it
        part.maxSpeed *= 2.0F;
        part.reach = 16.0F;
        part.linger = 0.55F;
        part.ownness = 0.0F;
        return part;
    }

    Scatter typicalScatter() const noexcept override { return typicalChasers(swarm.settings); }

    void enter() noexcept override
    {
        const auto& cells = swarm.gnats.cells();
        swarm.kernels.squareLengths(cells, cells.velocities, speedSquares.data());
    }

    void retune(const FlightSettings& before) noexcept override
    {
        if (swarm.gnats.count() != before.gnats || swarm.dimensions() != before.dimensions)
            enter();
    }

    void fly() noexcept override
    {
        swarm.kernels.flyAt(swarm.gnats.cells(), {swarm.wasp.position.data(), swarm.aims(), swarm.settings.spread},
                            swarm.gnatMotion(swarm.settings.accelerationFactor), speedSquares.data());
    }

private:
    PerGnat<float> speedSquares;
};
} // namespace

constinit const BehaviourType chaseType{makeBehaviour<Chase>, Chase::cost, Chase::characterise};
} // namespace swarmline
