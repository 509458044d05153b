// Gathers the kernels for one instruction set.
#pragma once

#include "Swarm/Kernels/MotionKernels.h"
#include "Swarm/Kernels/NeighbourKernels.h"

namespace swarmline
{
/** A set that has something to put back afterwards does so in the destructor of its `Visit`. */
template <typename Set, auto function, typename Result, typename... Arguments>
Result runKernel(Arguments... arguments) noexcept
{
    if constexpr (requires { typename Set::Visit; })
    {
        const typename Set::Visit visit;
        return function(arguments...);
    }
    else
        return function(arguments...);
}

template <typename Set>
inline constexpr Kernels kernelTable{.distanceSquared = runKernel<Set, kernel::distanceSquared<Pack<Set>>>,
                                     .flyAlone = runKernel<Set, kernel::flyAlone<Pack<Set>>>,
                                     .flyAt = runKernel<Set, kernel::flyAt<Pack<Set>>>,
                                     .flyPushed = runKernel<Set, kernel::flyPushed<Pack<Set>>>,
                                     .squareLengths = runKernel<Set, kernel::squareLengths<Pack<Set>>>,
                                     .sumCells = runKernel<Set, kernel::sumCells<Pack<Set>>>,
                                     .sumSquares = runKernel<Set, kernel::sumSquares<Pack<Set>>>,
                                     .markNearer = runKernel<Set, kernel::markNearer<Pack<Set>>>,
                                     .findNeighbours = runKernel<Set, kernel::findNeighbours<Pack<Set>>>,
                                     .findWithin = runKernel<Set, kernel::findWithin<Pack<Set>>>,
                                     .sweep = runKernel<Set, kernel::sweep<Pack<Set>>>};
} // namespace swarmline
