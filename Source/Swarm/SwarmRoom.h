// The size of swarm for which a flight reserves its storage.
#pragma once

#include "Core/Limits.h"

#include <algorithm>

namespace swarmline
{
/** The most gnats times dimensions that are ever flown in real time. */
inline constexpr int maxLiveCells = 65536;

struct SwarmRoom
{
    int cells = maxLiveCells; ///< Gnats times dimensions.
    int gnats = maxGnats;

    constexpr int mostGnats(int dimensions) const noexcept { return std::min(gnats, cells / dimensions); }
};
} // namespace swarmline
