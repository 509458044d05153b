// Gathers the kernels for one instruction set.
#pragma once

#include "Swarm/Kernels/MotionKernels.h"
#include "Swarm/Kernels/NeighbourKernels.h"

namespace swarmline
{
template <typename Set>
inline constexpr Kernels kernelTable{.distanceSquared = kernel::distanceSquared<Pack<Set>>,
                                     .flyAlone = kernel::flyAlone<Pack<Set>>,
                                     .flyAt = kernel::flyAt<Pack<Set>>,
                                     .flyPushed = kernel::flyPushed<Pack<Set>>,
                                     .squareLengths = kernel::squareLengths<Pack<Set>>,
                                     .sumCells = kernel::sumCells<Pack<Set>>,
                                     .sumSquares = kernel::sumSquares<Pack<Set>>,
                                     .markNearer = kernel::markNearer<Pack<Set>>,
                                     .findNeighbours = kernel::findNeighbours<Pack<Set>>,
                                     .findWithin = kernel::findWithin<Pack<Set>>,
                                     .sweep = kernel::sweep<Pack<Set>>};
} // namespace swarmline
