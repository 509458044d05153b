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
    /** GCC does not always clear the registers' upper halves, and Intel's processors then run the host's SSE slowly. */
    struct Visit
    {
        ~Visit() { _mm256_zeroupper(); }
    };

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
    const auto fold = [&](int pack) -> Register
    { return _mm256_set_m128(addHalves(packs[pack + 4].parts[0]), addHalves(packs[pack].parts[0])); };
    return {{addFours(fold(0), fold(1), fold(2), fold(3))}};
}
} // namespace

constinit const Kernels avx2Kernels = kernelTable<Avx2>;
} // namespace swarmline
#endif
