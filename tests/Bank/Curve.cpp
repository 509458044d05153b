#include "Bank/Curve.h"

#include <cmath>
#include <limits>
#include <numeric>
#include <set>

namespace swarmline::test
{
namespace
{
std::ptrdiff_t pointAt(double time)
{
    return std::lround(time * Curve::pointsPerSecond);
}

double share(std::ptrdiff_t part, std::ptrdiff_t whole)
{
    return whole > 0 ? static_cast<double>(part) / static_cast<double>(whole)
                     : std::numeric_limits<double>::quiet_NaN();
}

std::pair<double, double> usualEnds(std::vector<double> points)
{
    std::ranges::sort(points);
    const auto margin = points.size() / 20;
    return {points[margin], points[points.size() - 1 - margin]};
}
} // namespace

double Curve::at(double time) const
{
    return points.at(static_cast<std::size_t>(pointAt(time)));
}

Curve Curve::between(double from, double to) const
{
    return {{points.begin() + pointAt(from), points.begin() + std::min(pointAt(to), std::ssize(points))}};
}

double Curve::mean() const
{
    return std::accumulate(points.begin(), points.end(), 0.0) / static_cast<double>(points.size());
}

double Curve::timeOfHighest() const
{
    return static_cast<double>(std::ranges::max_element(points) - points.begin()) / pointsPerSecond;
}

double Curve::swing() const
{
    const auto [low, high] = usualEnds(points);
    return high - low;
}

double Curve::cyclesPerSecond() const
{
    const auto [low, high] = usualEnds(points);
    const double third = (high - low) / 3.0;
    int cycles = 0;
    bool isLow = false;
    for (const double point : points)
    {
        cycles += isLow && point > high - third ? 1 : 0;
        isLow = point < low + third || (isLow && point <= high - third);
    }
    return cycles / seconds();
}

double Curve::shareBelow(double value) const
{
    return share(std::ranges::count_if(points, [&](double point) { return point < value; }), std::ssize(points));
}

int Curve::levels() const
{
    return static_cast<int>(std::set(points.begin(), points.end()).size());
}

double Curve::shareSlowerThan(double perSecond) const
{
    constexpr std::size_t stride = pointsPerSecond / 10; // longer than a line
    Curve speeds;
    for (auto point = stride; point < points.size(); ++point)
        speeds.points.push_back(std::abs(points[point] - points[point - stride]) * pointsPerSecond / stride);
    return speeds.shareBelow(perSecond);
}

double Curve::shareOfChangesOn(double step) const
{
    std::ptrdiff_t changes = 0;
    std::ptrdiff_t onStep = 0;
    for (std::size_t point = 1; point < points.size(); ++point)
    {
        if (points[point] == points[point - 1])
            continue;
        ++changes;
        onStep += std::abs(std::remainder(static_cast<double>(point), step * pointsPerSecond)) < 1.01 ? 1 : 0;
    }
    return share(onStep, changes);
}

double Curve::likeness(const Curve& other, double later) const
{
    const auto second = other.from(later);
    const auto first = between(0.0, second.seconds());
    const auto covariance = [](const Curve& x, const Curve& y)
    {
        return std::transform_reduce(x.points.begin(), x.points.end(), y.points.begin(), 0.0, std::plus(),
                                     [meanX = x.mean(), meanY = y.mean()](double a, double b)
                                     { return (a - meanX) * (b - meanY); });
    };
    if (first.lowest() == first.highest() || second.lowest() == second.highest())
        return std::numeric_limits<double>::quiet_NaN();
    return covariance(first, second) / std::sqrt(covariance(first, first) * covariance(second, second));
}

double Curve::leadOver(const Curve& other, double longest) const
{
    Curve likenesses;
    for (int point = 0; point <= pointAt(longest); ++point)
        likenesses.points.push_back(likeness(other, static_cast<double>(point) / pointsPerSecond));
    return likenesses.timeOfHighest();
}
} // namespace swarmline::test
