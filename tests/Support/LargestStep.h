// The measure of a click, or of a jump in a lane.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace swarmline::test
{
inline float largestStep(const std::vector<float>& values)
{
    float largest = 0.0F;
    for (std::size_t i = 1; i < values.size(); ++i)
        largest = std::max(largest, std::abs(values[i] - values[i - 1]));
    return largest;
}
} // namespace swarmline::test
