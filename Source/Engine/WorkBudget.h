// Rations the work of catching up, by counting operations and never by a timer.
#pragma once

#include <algorithm>
#include <limits>

namespace swarmline
{
class WorkBudget
{
public:
    static WorkBudget unlimited() noexcept
    {
        WorkBudget budget;
        budget.credit = std::numeric_limits<double>::infinity();
        return budget;
    }

    /** What is not spent is kept, up to `mostSaved`. */
    void earn(double operations, double mostSaved) noexcept { credit = std::min(credit, mostSaved) + operations; }

    /** Allows anything while there is credit, so that work dearer than one block's earnings still gets done. */
    bool spend(double operations) noexcept
    {
        if (credit <= 0.0)
            return false;
        credit -= operations;
        return true;
    }

private:
    double credit = 0.0;
};
} // namespace swarmline
