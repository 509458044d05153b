// Sets how often JUCE wakes up for a window under X11.
#pragma once

namespace juce
{
class Component;
}

namespace swarmline
{
/** Under X11 a timer stands in for the display's refresh, and it wakes two threads at that rate even for a window that
    is still or hidden. This sets the timer of the component's window, until the window is next moved, resized or
    entered by the mouse. It does nothing on other systems, or with JUCE 8. */
void setRefreshTimer(const juce::Component& component, int hertz);
} // namespace swarmline
