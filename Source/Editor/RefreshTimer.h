// Sets how often JUCE wakes up for a window.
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

/** While any text field exists, JUCE asks where the mouse is fifty times a second, to tell listeners that we do not
    have. This stops that until the next real mouse event. */
void stopMousePolling();
} // namespace swarmline
