// The kernels for any x86-64 processor.
#include "Swarm/Kernels/Kernels.h"

#if defined(SWARMLINE_X86_64)
#include "Swarm/Kernels/KernelTable.h"
#include "Swarm/Kernels/VectorSet.h"

namespace swarmline
{
namespace
{
struct Sse2 : HalfPackSet<Sse2, xsimd::sse2>
{
    static float first(Register a) noexcept { return _mm_cvtss_f32(a); }

    static unsigned bitsLess(Register a, Register b) noexcept { return static_cast<unsigned>(_mm_movemask_ps(a < b)); }

    static Register addPairs(Register a, Register b) noexcept
    {
        return _mm_add_ps(_mm_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)), _mm_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1)));
    }
};
} // namespace

constinit const Kernels sse2Kernels = kernelTable<Sse2>;
} // namespace swarmline
#endif
