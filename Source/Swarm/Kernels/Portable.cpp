// The kernels in plain C++: for any other processor, and the standard that the vector sets must match.
#include "Swarm/Kernels/KernelTable.h"

#include <cmath>

namespace swarmline
{
namespace
{
struct Portable
{
    using Register = float;
    static constexpr int width = 1;

    static float load(const float* source) noexcept { return *source; }
    static void store(float* target, float value) noexcept { *target = value; }
    static float divide(float a, float b) noexcept { return a / b; }
    static float squareRoot(float a) noexcept { return std::sqrt(a); }
    static float lesser(float a, float b) noexcept { return a < b ? a : b; }
    static float greater(float a, float b) noexcept { return a > b ? a : b; }
    static unsigned bitsLess(float a, float b) noexcept { return a < b ? 1U : 0U; }
    static float ifLess(float a, float b, float then, float otherwise) noexcept { return a < b ? then : otherwise; }

    static float sum(const float* parts) noexcept
    {
        return ((parts[0] + parts[1]) + (parts[2] + parts[3])) + ((parts[4] + parts[5]) + (parts[6] + parts[7]));
    }

    template <typename Pack>
    static Pack sums(const Pack* packs) noexcept
    {
        const auto sumOf = [&](int pack)
        {
            const float* parts = packs[pack].parts;
            return ((parts[0] + parts[4]) + (parts[1] + parts[5])) + ((parts[2] + parts[6]) + (parts[3] + parts[7]));
        };
        return Pack::from(sumOf);
    }
};
} // namespace

constinit const Kernels portableKernels = kernelTable<Portable>;
} // namespace swarmline
