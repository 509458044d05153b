// What the window remembers of itself in the DAW's project.
#pragma once

#include <string>
#include <string_view>

namespace swarmline
{
inline constexpr int defaultWindowWidth = 1180;
inline constexpr int defaultWindowHeight = 760;
inline constexpr int smallestWindowWidth = 944;
inline constexpr int smallestWindowHeight = 608;
inline constexpr int largestWindowSide = 8192;

struct WindowState
{
    int width = defaultWindowWidth;
    int height = defaultWindowHeight;
    int settingsTab = 0;
    int laneTab = 0;
    int clipLength = 2; ///< Of the choices for a MIDI clip.
    bool keepsRouting = false;
    std::string view; ///< In the swarm view's own words.

    bool operator==(const WindowState&) const = default;
};

std::string writeWindowState(const WindowState& state);

/** Whatever is missing or damaged takes its default. */
WindowState readWindowState(std::string_view text);
} // namespace swarmline
