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

constinit const BehaviourType chaseType{makeBehaviour<Chase>, Chase::cost};
} // namespace swarmline
