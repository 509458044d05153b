// Something that moves, taken a hundred times a second, and measures of how it moves.
#pragma once

#include <algorithm>
#include <vector>

namespace swarmline::test
{
/** Times are in seconds. Where a measure means nothing, as on a curve that is flat, it is NaN and keeps no promise. */
struct Curve
{
    static constexpr int pointsPerSecond = 100;

    std::vector<double> points;

    double seconds() const { return static_cast<double>(points.size()) / pointsPerSecond; }
    double at(double time) const;
    Curve between(double from, double to) const;
    Curve from(double time) const { return between(time, seconds()); }

    double mean() const;
    double lowest() const { return std::ranges::min(points); }
    double highest() const { return std::ranges::max(points); }
    double timeOfHighest() const;

    /** Its range, without the highest and the lowest twentieth of the time. */
    double swing() const;

    /** How often it goes from the lowest third of its swing to the highest. */
    double cyclesPerSecond() const;

    double shareBelow(double value) const;
    int levels() const;

    /** The share of the time in which it moves by less than so much in a second. */
    double shareSlowerThan(double perSecond) const;

    /** The share of its changes that come on a multiple of the step. */
    double shareOfChangesOn(double step) const;

    /** The correlation with another curve, so much later. */
    double likeness(const Curve& other, double later = 0.0) const;
    double likenessAfter(double period) const { return likeness(*this, period); }

    /** How late the other is, up to `longest`. */
    double leadOver(const Curve& other, double longest) const;

    /** The least that a measure gives for any whole period but the first. */
    double leastInEach(double period, const auto& measure) const
    {
        std::vector<double> results;
        for (int turn = 1; (turn + 1) * period <= seconds(); ++turn)
            results.push_back(measure(between(turn * period, (turn + 1) * period)));
        return std::ranges::min(results);
    }
};
} // namespace swarmline::test
