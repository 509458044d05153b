// The size at which a Linux desktop wants windows drawn.
#pragma once

namespace swarmline
{
/** Scales the app by X's Xft.dpi, which desktops set and JUCE does not read. Call it before any window is made.
    Linux only. */
void followDesktopScale();
} // namespace swarmline
