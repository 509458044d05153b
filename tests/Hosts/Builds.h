// The plugins as they lie in the build folder, and the names that hosts know them by.
#pragma once

#include <juce_core/juce_core.h>

#include <array>

namespace swarmline::test
{
struct Build
{
    const char* name;
    const char* format;
    const char* id; ///< A VST3's class or an LV2's URI. Projects depend on it, so it is spelt out here.
    const char* path;

    juce::File bundle() const { return {juce::String::fromUTF8(path)}; }
    bool isLv2() const { return juce::String(format) == "LV2"; }
};

inline constexpr Build instrumentVst3{"Swarmline", "VST3", "ABCDEF019182FAEB5377726D5377696E",
                                      SWARMLINE_INSTRUMENT_VST3};
inline constexpr Build effectVst3{"Swarmline FX", "VST3", "ABCDEF019182FAEB5377726D53776678", SWARMLINE_EFFECT_VST3};
inline constexpr Build effectLv2{"Swarmline FX", "LV2", "urn:swarmline:effect", SWARMLINE_EFFECT_LV2};
inline constexpr std::array everyBuild{instrumentVst3, effectVst3, effectLv2};
} // namespace swarmline::test
