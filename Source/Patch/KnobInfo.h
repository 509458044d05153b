// A knob that can be mapped or captured, of a hosted plugin or of the built-in sound.
#pragma once

#include "Patch/Parameters.h"

#include <cmath>
#include <string>
#include <vector>

namespace swarmline
{

/** Between a plugin's normalised value and the knob's travel. They differ only for an LV2, whose values are always
    normalised along a straight line. */
struct KnobTaper
{
    double ratio = 1.0; ///< Of the top of the range to its bottom, or 1 for a straight line.

    double travelOf(double value) const noexcept
    {
        return ratio > 1.0 ? std::log1p(value * (ratio - 1.0)) / std::log(ratio) : value;
    }
    double valueAt(double travel) const noexcept
    {
        return ratio > 1.0 ? (std::pow(ratio, travel) - 1.0) / (ratio - 1.0) : travel;
    }
};

struct KnobInfo
{
    static constexpr double usualDepth = 0.25;

    std::string id;
    std::string name;
    double ownValue = 0.0; ///< Normalised, and without modulation.
    KnobTaper taper{};
    double firstDepth = usualDepth; ///< Of a new mapping.
    bool isStepped = false;         ///< A switch or a choice.

    double ownTravel() const noexcept { return taper.travelOf(ownValue); }
};

/** A setting of the built-in voice or effects. */
KnobInfo builtInKnob(ParameterId id, const ParameterValues& values);
std::vector<KnobInfo> builtInKnobs(const ParameterValues& values);

} // namespace swarmline
