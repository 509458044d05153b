// The words that a hosted plugin has for its values.
#pragma once

#include <juce_core/juce_core.h>

namespace swarmline
{
/** JUCE reads the UTF-8 of an LV2's scale points as one character a byte. This undoes that, and leaves alone text
    that was not so read. */
juce::String mendLabel(const juce::String& label);
} // namespace swarmline
