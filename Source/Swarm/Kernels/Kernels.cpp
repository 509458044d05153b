#include "Swarm/Kernels/Kernels.h"

#include <xsimd/xsimd.hpp>

#include <initializer_list>

namespace swarmline
{
const Kernels* kernelsFor(InstructionSet set) noexcept
{
#if defined(SWARMLINE_X86_64)
    if (set == InstructionSet::avx2 && xsimd::available_architectures().avx2 != 0)
        return &avx2Kernels;
    if (set == InstructionSet::sse2)
        return &sse2Kernels;
#elif defined(SWARMLINE_ARM64)
    if (set == InstructionSet::neon)
        return &neonKernels;
#endif
    return set == InstructionSet::portable ? &portableKernels : nullptr;
}

InstructionSet fastestInstructionSet() noexcept
{
    for (const auto set : {InstructionSet::avx2, InstructionSet::sse2, InstructionSet::neon})
        if (kernelsFor(set) != nullptr)
            return set;
    return InstructionSet::portable;
}
} // namespace swarmline
