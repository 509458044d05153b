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
    // xsimd 8 only estimates these two on ARM.
    static Register divide(Register a, Register b) noexcept { return vdivq_f32(a, b); }
    static Register squareRoot(Register a) noexcept { return vsqrtq_f32(a); }

    static float first(Register a) noexcept { return vgetq_lane_f32(a, 0); }
    static Register addPairs(Register a, Register b) noexcept { return vpaddq_f32(a, b); }

    static unsigned bitsLess(Register a, Register b) noexcept
    {
        static constexpr std::uint32_t laneBits[] = {1, 2, 4, 8};
        return vaddvq_u32(vandq_u32(vcltq_f32(a, b), vld1q_u32(laneBits)));
    }
};
} // namespace

constinit const Kernels neonKernels = kernelTable<Neon>;
} // namespace swarmline
#endif
