#include "Lanes/Smoother.h"

#include "Core/ExactMath.h"

namespace swarmline
{
namespace
{
constexpr std::size_t ringSize = 4096;
static_assert(ringSize > Smoother::maxLines + 2);

/** As fine as it can be while the longest window's sum still fits a double exactly. */
constexpr double unit = 0x1p30;
} // namespace

Smoother::Smoother() : totals(ringSize) {}

void Smoother::push(double value) noexcept
{
    newest = value;
    const auto whole = static_cast<std::uint64_t>(static_cast<std::int64_t>(value * unit));
    if (count == 0)
    {
        first = whole;
        sum = total = 0;
    }
    sum += whole - first;
    total += sum;
    totals[count++ % ringSize] = total;
}

double Smoother::read(double lines) const noexcept
{
    const auto whole = static_cast<int>(lines);
    const double shorter = readWhole(whole);
    return lines > whole ? exact::lerp(shorter, readWhole(whole + 1), lines - whole) : shorter;
}

double Smoother::readWhole(int lines) const noexcept
{
    if (lines == 0)
        return newest;
    const int one = lines / 2 + 1;
    const int other = lines + 2 - one;
    const int weight = one * other;
    const auto weighted = total - totalBefore(one) - totalBefore(other) + totalBefore(one + other) +
                          first * static_cast<std::uint64_t>(weight);
    return static_cast<double>(static_cast<std::int64_t>(weighted)) / (weight * unit);
}

std::uint64_t Smoother::totalBefore(int lines) const noexcept
{
    const auto back = static_cast<std::uint64_t>(lines) + 1;
    return back > count ? 0 : totals[(count - back) % ringSize];
}
} // namespace swarmline
