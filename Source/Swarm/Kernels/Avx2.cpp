// The kernels for x86-64 processors with AVX2. Call nothing here that another file could instantiate too.
#include "Swarm/Kernels/Kernels.h"

#if defined(SWARMLINE_X86_64)
#include "Swarm/Kernels/KernelTable.h"
#include "Swarm/Kernels/VectorSet.h"

namespace swarmline
{
namespace
{
struct Avx2 : VectorSet<Avx2, xsimd::avx2>
{
    static unsigned bitsLess(Register a, Register b) noexcept
    {
        return static_cast<unsigned>(_mm256_movemask_ps(a < b));
    }

    static Register addPairs(Register a, Register b) noexcept
    {
        return _mm256_add_ps(_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)),
                             _mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1)));
    }

    static __m128 addHalves(__m256 a) noexcept
    {
        return _mm_add_ps(_mm256_castps256_ps128(a), _mm256_extractf128_ps(a, 1));
    }

    static float sum(const Register* parts) noexcept
    {
        const __m256 whole = parts[0];
        const __m256 pairs = _mm256_add_ps(whole, _mm256_movehdup_ps(whole));
        return _mm_cvtss_f32(addHalves(_mm256_add_ps(pairs, _mm256_unpackhi_ps(pairs, pairs))));
    }

    static Pack<Avx2> sums(const Pack<Avx2>* packs) noexcept;
};

Pack<Avx2> Avx2::sums(const Pack<Avx2>* packs) noexcept
{
    const __m256 low = addFours(packs[0].parts[0], packs[1].parts[0], packs[2].parts[0], packs[3].parts[0]);
    const __m256 high = addFours(packs[4].parts[0], packs[5].parts[0], packs[6].parts[0], packs[7].parts[0]);
    return {{_mm256_set_m128(addHalves(high), addHalves(low))}};
}
} // namespace

constinit const Kernels avx2Kernels = kernelTable<Avx2>;
} // namespace swarmline
#endif
