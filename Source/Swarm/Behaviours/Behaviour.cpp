#include "Swarm/Behaviours/Behaviour.h"

namespace swarmline
{
void characteriseSpread(const FlightSettings& asked, Swarm& swarm, float extra) noexcept
{
    // The usual spread is seen and hardly heard, and a wide one is heard in full.
    constexpr float fullyHeard = 50.0F;
    constexpr double flutterSeconds = 0.3;
    const float flutter = asked.character * extra;
    const float favoured =
        asked.spread *
        exact::lerp(1.0F, std::min(asked.spread * asked.spread / (fullyHeard * fullyHeard), 1.0F), asked.character);

    swarm.settings.spread = asked.spread + flutter;
    swarm.flutter = {inCharacter(asked, std::min(asked.pointDuration, 10.0), flutterSeconds),
                     (favoured + flutter) / std::max(swarm.settings.spread, 1.0e-6F)};
}

const BehaviourType& typeOf(BehaviourKind kind) noexcept
{
    static constexpr std::array types{&chaseType, &followType, &flockType, &guardType, &forageType};
    static_assert(types.size() == behaviourCount);
    return *types[static_cast<std::size_t>(kind)];
}
} // namespace swarmline
