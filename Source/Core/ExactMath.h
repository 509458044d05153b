// Elementary functions made of exactly rounded operations, so that they give the same bits on every system.
// Each is within a few units in the last place of a double for the arguments that Swarmline uses.
#pragma once

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace swarmline::exact
{
/** Saturates outside -700 to 700. */
inline double exp(double x) noexcept
{
    // ln 2 in two parts, the first short enough that multiplying it by a whole number is exact.
    constexpr double ln2High = 0x1.62e42fee00000p-1;
    constexpr double ln2Low = 0x1.a39ef35793c76p-33;

    x = std::clamp(x, -700.0, 700.0);
    const double doublings = std::floor(x * std::numbers::log2e + 0.5);
    const double rest = (x - doublings * ln2High) - doublings * ln2Low;
    double series = 1.0;
    for (int term = 13; term > 0; --term)
        series = 1.0 + series * rest * (1.0 / term);
    return series * std::bit_cast<double>(static_cast<std::uint64_t>(doublings + 1023.0) << 52U);
}

/** For positive, normal x. */
inline double log(double x) noexcept
{
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2.0)
    {
        mantissa *= 2.0;
        --exponent;
    }
    const double ratio = (mantissa - 1.0) / (mantissa + 1.0);
    double series = 0.0;
    for (int odd = 21; odd > 0; odd -= 2)
        series = 1.0 / odd + series * ratio * ratio;
    return 2.0 * ratio * series + exponent * std::numbers::ln2;
}

/** For a positive exponent. A base of zero or less gives zero. */
inline double pow(double base, double exponent) noexcept
{
    return base > 0.0 ? exp(exponent * log(base)) : 0.0;
}

/** The sine of an angle in whole turns, which can be reduced without error. */
inline double sinTurns(double turns) noexcept
{
    double quarter = turns - std::floor(turns + 0.5);
    if (std::abs(quarter) > 0.25)
        quarter = std::copysign(0.5, quarter) - quarter;
    const double angle = quarter * (2.0 * std::numbers::pi);
    double series = 1.0;
    for (int even = 20; even > 0; even -= 2)
        series = 1.0 - series * angle * angle * (1.0 / (even * (even + 1)));
    return angle * series;
}

inline double cosTurns(double turns) noexcept
{
    return sinTurns(turns + 0.25);
}

/** Rises from 0 to 1 as x does, level at both ends. */
template <typename Real>
constexpr Real smoothStep(Real x) noexcept
{
    x = std::clamp(x, Real{0}, Real{1});
    return x * x * (Real{3} - Real{2} * x);
}

/** Unlike std::lerp, one formula in every standard library. */
template <typename Real>
constexpr Real lerp(Real from, Real to, Real share) noexcept
{
    return from + (to - from) * share;
}

/** Division that rounds down, for a positive divisor. */
constexpr std::int64_t floorDivide(std::int64_t value, std::int64_t divisor) noexcept
{
    return value / divisor - (value % divisor < 0 ? 1 : 0);
}

/** Never negative, as a place in a ring must be. */
constexpr std::int64_t floorModulo(std::int64_t value, std::int64_t divisor) noexcept
{
    return value - floorDivide(value, divisor) * divisor;
}
} // namespace swarmline::exact
