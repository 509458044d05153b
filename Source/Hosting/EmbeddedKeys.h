// Lets the keyboard reach a plugin's view that lies inside one of our windows under X11.
#pragma once

#include <juce_gui_basics/juce_gui_basics.h>

namespace swarmline
{
/** JUCE keeps the keyboard for the window, and a view that does not take it, as Qt's do not, would never get a key.
    This presses and releases the key there. It does nothing on other systems, or with no such view. */
void typeIntoEmbeddedView(const juce::Component& window, const juce::KeyPress& key);
} // namespace swarmline
