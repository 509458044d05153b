// Paints a few pixels of a row at once, with the vector instructions that every processor of the target has.
#pragma once

#include "View/Paint/Canvas.h"

#include <cmath>

// JUCE 7 needs clang to parse templates late, and xsimd would then find its own sincos in place of the C library's.
#if defined(__clang__) && defined(__GLIBC__)
namespace xsimd::detail
{
using ::sincos; // NOLINT(misc-unused-using-decls)
} // namespace xsimd::detail
#endif

#include <xsimd/xsimd.hpp>

#include <array>
#include <bit>

namespace swarmline::view
{
using PixelRun = xsimd::batch<Pixel>;
using FloatRun = xsimd::batch<float>; ///< A number for each pixel of a run.
inline constexpr int runLength = PixelRun::size;
static_assert(runLength <= Canvas::sparePixels);

/** Rounds down into 0 to `limit`, whatever the number. */
inline int within(float position, int limit) noexcept
{
    return static_cast<int>(std::min(std::max(0.0F, position), static_cast<float>(limit)));
}

inline FloatRun unitClamp(FloatRun values) noexcept
{
    return xsimd::min(xsimd::max(values, FloatRun(0.0F)), FloatRun(1.0F));
}

inline FloatRun ease(FloatRun shares) noexcept
{
    const auto t = unitClamp(shares);
    return t * t * (3.0F - 2.0F * t);
}

inline PixelRun weightsOf(FloatRun shares) noexcept
{
    return std::bit_cast<PixelRun>(xsimd::to_int(shares * 256.0F));
}

/** Each pixel goes its own weight, in 256ths, of the way from one to the other. */
forcedinline PixelRun mix(PixelRun from, PixelRun to, PixelRun weights) noexcept
{
    // Every other channel at a time, so that each has a spare byte above it.
    using Pairs = xsimd::batch<std::uint16_t>;
    const Pairs lowBytes(std::uint16_t{0xFF});
    const auto weight = std::bit_cast<Pairs>(weights | weights << 16);
    const auto rest = Pairs(std::uint16_t{256}) - weight;
    const auto a = std::bit_cast<Pairs>(from);
    const auto b = std::bit_cast<Pairs>(to);
    const auto low = ((a & lowBytes) * rest + (b & lowBytes) * weight) >> 8;
    const auto high = ((a >> 8) * rest + (b >> 8) * weight) & ~lowBytes;
    return std::bit_cast<PixelRun>(low | high);
}

/** 0, 1, 2 and so on. */
template <typename Number>
xsimd::batch<Number> countAlongRun() noexcept
{
    static constexpr auto counts = []
    {
        std::array<Number, runLength> numbers{};
        for (std::size_t i = 0; i < numbers.size(); ++i)
            numbers[i] = static_cast<Number>(i);
        return numbers;
    }();
    return xsimd::batch<Number>::load_unaligned(counts.data());
}

struct InkRun
{
    PixelRun colours;
    FloatRun opacities; ///< From 0 to 1.
};

/** Inks a row from column `first` up to `end`. `inkAt` is given the x of the centres of a run's pixels. */
inline void paintRow(Canvas& canvas, int y, int first, int end, const auto& inkAt) noexcept
{
    auto* const row = canvas.row(y).data();
    const FloatRun limit(static_cast<float>(end));
    auto centres = countAlongRun<float>() + (static_cast<float>(first) + 0.5F);

    // The last run goes past the end, and puts back there what it found.
    for (int x = first; x < end; x += runLength, centres += FloatRun(static_cast<float>(runLength)))
    {
        const InkRun ink = inkAt(centres);
        const auto opacities = xsimd::select(centres < limit, ink.opacities, FloatRun(0.0F));
        mix(PixelRun::load_unaligned(row + x), ink.colours, weightsOf(opacities)).store_unaligned(row + x);
    }
}
} // namespace swarmline::view
