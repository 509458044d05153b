#include "Swarm/Behaviours/NeighbourSums.h"

#include "Swarm/Lanewise.h"

#include <algorithm>

namespace swarmline
{
namespace
{
using Terms = NeighbourSums::Terms;

Terms plus(const Terms& a, const Terms& b) noexcept
{
    return {a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3]};
}
} // namespace

void NeighbourSums::tabulate(const GnatCells& gnats, Quantity quantity, int firstTerm) noexcept
{
    groups = gnats.groups;
    const int termCount = std::min(termsAtOnce, gnats.dimensions + 1 - firstTerm);
    for (int first = 0; first < groups * groupSize; first += groupSize)
    {
        std::array<Lanewise, termsAtOnce> rows{};
        for (int term = 0; term < termCount; ++term)
        {
            const int cell = first * gnats.dimensions + (firstTerm + term - 1) * groupSize;
            rows[toSize(term)] = firstTerm + term == 0
                                     ? eachLane([&](int lane) { return first + lane < gnats.count ? 1.0F : 0.0F; })
                                     : eachLane([&](int lane) { return quantity.at(gnats, cell + lane); });
        }

        for (int lane = 0; lane < groupSize; lane += gnatsInTable)
        {
            auto& table = tables[toSize((first + lane) / gnatsInTable)];
            const auto of = [&](int gnat)
            { return Terms{rows[0][lane + gnat], rows[1][lane + gnat], rows[2][lane + gnat], rows[3][lane + gnat]}; };
            const std::array low{Terms{}, of(0), of(1), plus(of(0), of(1))};
            const std::array high{Terms{}, of(2), of(3), plus(of(2), of(3))};
            for (std::size_t upper = 0; upper < high.size(); ++upper)
                for (std::size_t lower = 0; lower < low.size(); ++lower)
                    table[upper * low.size() + lower] = plus(low[lower], high[upper]);
        }
    }
}

std::array<Terms, groupSize> NeighbourSums::sum(const Reach& reach, int group) const noexcept
{
    std::array<Terms, groupSize> totals{};
    const Table* table = tables.data();
    for (int other = 0; other < groups; ++other, table += 2)
    {
        std::uint64_t bits = reach.blocks[group * groups + other];
        for (auto& total : totals)
        {
            total = plus(total, plus(table[0][bits & 15U], table[1][(bits >> 4U) & 15U]));
            bits >>= 8U;
        }
    }
    return totals;
}
} // namespace swarmline
