// What a Pack needs of an instruction set, from xsimd.
#pragma once

#include <xsimd/xsimd.hpp>

namespace swarmline
{
/** xsimd's own horizontal sums add in a different order on each architecture, so `Set` supplies addPairs(a, b): within
    each four floats, {a0 + a1, a2 + a3, b0 + b1, b2 + b3}. */
template <typename Set, typename Architecture>
struct VectorSet // NOLINT(bugprone-crtp-constructor-accessibility): it has only static members
{
    using Register = xsimd::batch<float, Architecture>;
    static constexpr int width = static_cast<int>(Register::size);

    static Register load(const float* source) noexcept { return Register::load_unaligned(source); }
    static void store(float* target, Register value) noexcept { value.store_unaligned(target); }
    static Register divide(Register a, Register b) noexcept { return a / b; }
    static Register squareRoot(Register a) noexcept { return xsimd::sqrt(a); }
    static Register lesser(Register a, Register b) noexcept { return xsimd::min(a, b); }
    static Register greater(Register a, Register b) noexcept { return xsimd::max(a, b); }

    static Register ifLess(Register a, Register b, Register then, Register otherwise) noexcept
    {
        return xsimd::select(a < b, then, otherwise);
    }

    static Register addFours(Register a, Register b, Register c, Register d) noexcept
    {
        return Set::addPairs(Set::addPairs(a, b), Set::addPairs(c, d));
    }
};

/** A set whose registers hold half a pack. */
template <typename Set, typename Architecture>
struct HalfPackSet : VectorSet<Set, Architecture> // NOLINT(bugprone-crtp-constructor-accessibility)
{
    using Register = xsimd::batch<float, Architecture>;

    static float sum(const Register* parts) noexcept
    {
        const Register halves = Set::addFours(parts[0], parts[1], parts[0], parts[1]);
        return Set::first(Set::addPairs(halves, halves));
    }

    template <typename Pack>
    static Pack sums(const Pack* packs) noexcept
    {
        const auto fold = [&](int pack) { return packs[pack].parts[0] + packs[pack].parts[1]; };
        return Pack::from(
            [&](int part)
            { return Set::addFours(fold(4 * part), fold(4 * part + 1), fold(4 * part + 2), fold(4 * part + 3)); });
    }
};
} // namespace swarmline
