// The kernels for 64-bit ARM processors.
#include "Swarm/Kernels/Kernels.h"

#if defined(SWARMLINE_ARM64)
#include "Swarm/Kernels/KernelTable.h"
#include "Swarm/Kernels/VectorSet.h"

namespace swarmline
{
namespace
{
struct Neon : HalfPackSet<Neon, xsimd::neon64>
{
    static float first(Register a) noexcept { return vgetq_lane_f32(a, 0); }
    static Register addPairs(Register a, Register b) noexcept { return vpaddq_f32(a, b); }
};
} // namespace

constinit const Kernels neonKernels = kernelTable<Neon>;
} // namespace swarmline
#endif
