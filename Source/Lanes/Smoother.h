// Smoothing with a finite memory, so that a take repeats bit for bit from wherever it is joined.
#pragma once

#include <cstdint>
#include <vector>

namespace swarmline
{
/** Two moving averages in a row, which turn a step into an S-curve. They are taken as differences of a twice-summed
    input, in integers that wrap, so every length costs the same and no rounding error is ever carried. */
class Smoother
{
public:
    static constexpr int maxLines = 4000;

    Smoother();

    /** The next value stands in for all those before it. */
    void forget() noexcept { count = 0; }

    /** From 0 to 1. */
    void push(double value) noexcept;

    /** The newest value, averaged with this many before it. With none it is returned as it was pushed. */
    double read(double lines) const noexcept;

private:
    double readWhole(int lines) const noexcept;
    std::uint64_t totalBefore(int lines) const noexcept;

    std::vector<std::uint64_t> totals;
    std::uint64_t count = 0;
    std::uint64_t first = 0; ///< Taken from every value, which makes the sums before the first one zero.
    std::uint64_t sum = 0;
    std::uint64_t total = 0;
    double newest = 0.0;
};
} // namespace swarmline
