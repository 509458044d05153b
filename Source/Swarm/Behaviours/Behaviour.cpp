#include "Swarm/Behaviours/Behaviour.h"

namespace swarmline
{
const BehaviourType& typeOf(BehaviourKind kind) noexcept
{
    static constexpr std::array types{&chaseType, &followType, &flockType, &guardType, &forageType};
    static_assert(types.size() == behaviourCount);
    return *types[static_cast<std::size_t>(kind)];
}
} // namespace swarmline
