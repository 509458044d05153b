// What a preset's name and description say that it does, as a number and the range in which that must lie.
#pragma once

#include "Bank/Trial.h"

#include <limits>

namespace swarmline::test
{
struct Bounds
{
    double least = -std::numeric_limits<double>::infinity();
    double most = std::numeric_limits<double>::infinity();

    bool hold(double value) const { return value >= least && value <= most; }
};

constexpr Bounds atLeast(double least)
{
    return {.least = least};
}

constexpr Bounds atMost(double most)
{
    return {.most = most};
}

constexpr Bounds exactly(double value)
{
    return {value, value};
}

struct Promise
{
    std::string_view preset;
    std::string_view words; ///< What is measured.
    Bounds bounds;
    double (*measure)(Trial&) = nullptr;
};

/** Spells a measure as an expression of the trial, `it`. */
#define MEASURE(...) [](Trial& it) -> double { return __VA_ARGS__; }

std::vector<Promise> lanePromises();
std::vector<Promise> notePromises();
std::vector<Promise> scenePromises();
} // namespace swarmline::test
