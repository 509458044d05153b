// What the window remembers of itself in the DAW's project.
#pragma once

#include "Preset/Rig.h"
#include "View/Space/Options.h"

#include <string>
#include <string_view>

namespace swarmline
{
inline constexpr int defaultWindowWidth = 1180;
inline constexpr int defaultWindowHeight = 760;
inline constexpr int smallestWindowWidth = 944;
inline constexpr int smallestWindowHeight = 608;
inline constexpr int largestWindowSide = 8192;

inline constexpr int lowestKeysOctave = 1;
inline constexpr int highestKeysOctave = 7;

inline constexpr auto clipLengths =
    std::to_array<std::string_view>({"Next bar", "Next 2 bars", "Next 4 bars", "Next 8 bars", "Next 16 bars",
                                     "Next 32 bars", "Next 64 bars", "The loop"});

struct WindowState
{
    int width = 0;
    int height = 0;
    int page = 0;
    int keysOctave = 0;
    int settingsTab = 0;
    int laneTab = 0;
    int clipLength = 0; ///< Of clipLengths.
    Keeping keeping = Keeping::aimed;
    int shelf = 0;         ///< Of the preset browser.
    bool isRouted = false; ///< The user has said that the MIDI goes somewhere.
    view::Options view;

    bool operator==(const WindowState&) const = default;
};

namespace fields
{
extern const Field<WindowState> clipLength, keepsRouting;
} // namespace fields

void writeWindowState(const WindowState& state, KeyedValues& values);

/** Whatever is missing or damaged takes its default. */
WindowState readWindowState(const KeyedValues& values);
} // namespace swarmline
