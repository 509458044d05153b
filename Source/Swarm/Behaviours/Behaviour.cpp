#include "Swarm/Behaviours/Behaviour.h"

namespace swarmline
{
const BehaviourType& typeOf(BehaviourKind kind) noexcept
{
    static constexpr std::array<const BehaviourType*, behaviourCount> types{&chaseType, &chaseType, &chaseType,
                                                                            &chaseType, &chaseType};
    return *types[static_cast<std::size_t>(kind)];
}
} // namespace swarmline
